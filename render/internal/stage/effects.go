package stage

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/fx"
	"knockback/render/internal/stage/motion"
	"knockback/rules/event"
)

func (f *frame) pen() fx.Pen {
	return fx.Pen{Dst: f.dst, Inch: f.inch(1, 36), Line: min(f.px(2.4), f.inch(0.034, 1.2))}
}

func (f *frame) playing() []motion.Effect {
	if f.timeline == nil {
		return nil
	}
	return f.timeline.Effects()
}

func (f *frame) pieceOf(name string) (p piece, ok bool) {
	if i := slices.IndexFunc(f.everyone, func(p piece) bool { return p.Name == name }); i >= 0 {
		return f.everyone[i], true
	}
	return p, false
}

// drawEffectsUnder draws what a hurled body flies out of.
func (f *frame) drawEffectsUnder() {
	pen := f.pen()
	for _, e := range f.playing() {
		at := f.eye.toScreen(e.Spot)
		switch {
		case e.Crashes:
			pen.Breach(at, 0.7*e.Force, min(1, 1.6*e.Progress))
		case e.Motion == event.Burst && len(e.Sections) > 0:
			pen.Bang(at, e.Force, min(1, 1.6*e.Progress))
		case e.Motion == event.Thud:
			pen.Dust(at, e.Way.Mul(-1), e.Force, e.Progress)
			if e.Force > 0.3 || len(e.Sections) > 0 {
				pen.Bang(at, 0.6*e.Force, e.Progress)
			}
		}
	}
	const longestWake = 4.5
	for _, p := range f.everyone {
		if length := p.Wake.Len(); length > 0.3 {
			pen.Wake(p.centre.Sub(p.Wake.Mul(f.eye.zoom*min(1, longestWake/length))), p.centre, p.radius)
		}
		if p.Plunge != 0 {
			pen.Plunge(p.centre, p.radius, p.Plunge)
		}
		if p.Line != nil {
			hook := f.eye.toScreen(*p.Line)
			f.ribbon([]ink.Pt{hook, p.centre}, f.inch(0.04, 1.5), paint.Cream)
			pen.Spark(hook, -0.6, 0.3)
		}
	}
}

func (f *frame) drawEffectsOver() {
	effects := f.playing()
	for i := range effects {
		f.drawEffect(&effects[i])
	}
	f.drawWord()
	for _, e := range effects {
		who, ok := f.pieceOf(e.Who)
		if !ok {
			who = piece{centre: f.eye.toScreen(e.Spot), radius: f.eye.counterRadius()}
		}
		if e.Label != "" && (ok || len(e.Path)+len(e.Sections) > 0) {
			f.drawFloating(e, &who)
		}
	}
}

func (f *frame) drawEffect(e *motion.Effect) {
	pen, path := f.pen(), f.path(e.Path)
	switch {
	case e.Motion == event.Burst:
		f.drawDebris(e)
	case len(path) == 0:
	case e.Motion == event.Blast:
		cells := slices.DeleteFunc(path, func(at ink.Pt) bool { return !f.sees(at, f.eye.zoom) })
		var own paint.Counter
		if e.Spreads {
			own = f.counterOf(f.attacker)
		}
		pen.Blast(e, f.eye.toScreen(e.Spot), cells, f.eye.zoom, own.Color)
	case e.Motion == event.Blink:
		pen.Blink(path[0], path[len(path)-1], e.Progress)
	case e.Motion == event.Shoot || e.Motion == event.Strike:
		f.attacker = e.Who
		if !e.Spreads {
			f.drawAttack(e, path[0], path[len(path)-1])
		}
	}
}

func (f *frame) drawAttack(e *motion.Effect, from, to ink.Pt) {
	pen, radius := f.pen(), f.eye.counterRadius()
	if who, ok := f.pieceOf(e.Who); ok && !who.Moving {
		from = from.Add(who.centre.Sub(who.ground))
	}
	way := to.Sub(from).Unit().Mul(radius)
	if load, long := f.longLoad(e.Load); long && e.Flight < 1 {
		const spin = 2.5
		end, rest := to, way.Angle()
		if placed, _ := mat.Placed(f.grid(), load); !load.Gone {
			end, rest = f.eye.toScreen(placed.Centre), placed.Angle
		}
		DrawProp(f.dst, load, from.Lerp(end, e.Flight), f.eye.zoom, rest-spin*(1-e.Flight))
	} else if e.Motion == event.Shoot && !long {
		pen.Shot(e, from.Add(way), to.Sub(way.Mul(0.6)), f.counterOf(e.Who).Color)
	}
	if e.Lands && e.After > 0 && e.Manner != motion.Mental {
		pen.Spark(to.Sub(way.Mul(0.8)), e.Force, e.After)
	}
}

// drawDebris shares the pieces out among the sections, so that a long wall costs no more than a short one.
func (f *frame) drawDebris(e *motion.Effect) {
	for _, index := range e.Sections {
		s, ok := f.section(index)
		if !ok {
			continue
		}
		b := fx.Breakage{Look: e.Look, At: f.eye.toScreen(middle(f.grid(), s)), Color: mat.Color(s), Seed: index}
		b.Stuff, b.Count = motion.StuffOf(s), max(4, int(12+16*e.Force)/len(e.Sections))
		if f.sees(b.At, 4*f.eye.zoom) {
			f.pen().Debris(b, e.Progress)
		}
	}
}

// drawWord letters a big impact, beside the way that things are flying and inside the clear room.
func (f *frame) drawWord() {
	if f.timeline == nil || !f.effects.Lettering {
		return
	}
	word, showing := f.timeline.Word()
	at, room := f.eye.toScreen(word.Spot), f.eye.room()
	if !showing || !f.sees(at, 0) {
		return
	}
	size := min(f.lettered(50), f.inch(0.7+0.5*word.Force, 34))
	half := paint.LetteringExtent(word.Text, size).Mul(0.5)
	half.Y += 0.17 * half.X // It leans.
	gap := f.inch(0.5+0.9*word.Force, 20)
	off := ink.P(0.7*half.X*word.Way.X, -gap-half.Y)
	if math.Abs(word.Way.Y) > 0.8 {
		off = ink.P(math.Copysign(gap+half.X, paint.Middle(room).X-at.X), -0.5*half.Y)
	} else if word.Way.Y < -0.2 && at.Y+gap+2*half.Y < float64(room.Max.Y) || at.Y+off.Y-half.Y < float64(room.Min.Y) {
		off.Y = -off.Y
	}
	centre := ink.Around(fromPixel(room.Min).Add(half), fromPixel(room.Max).Sub(half)).Clamp(at.Add(off))
	p := word.Progress
	pose := paint.Pose{Turn: -0.17, Fade: max(0, 6*p-5), Grow: min(0, 9*p-0.6) + 0.04*p}
	paint.Lettering(f.dst, word.Text, centre, size, pose)
	f.floating = append(f.floating, boxAround(centre, half))
}
