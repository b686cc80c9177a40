// Package acting draws the effects of the command that is being acted out, where motion has them and as fx shapes them.
package acting

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/fx"
	"knockback/render/internal/stage/loose"
	"knockback/render/internal/stage/motion"
	"knockback/render/internal/stage/piece"
	"knockback/rules/event"
)

// An actor draws one frame's effects.
type actor struct {
	*easel.Easel
	pen fx.Pen
	// attacker is whoever made the last attack drawn.
	attacker string
	// floating are the places of the words drawn so far.
	floating []image.Rectangle
}

func penFor(on *easel.Easel) fx.Pen {
	return fx.Pen{Dst: on.Dst, Inch: on.Inch(1, 36), Line: min(on.Px(2.4), on.Inch(0.034, 1.2))}
}

func playing(on *easel.Easel) []motion.Effect {
	if on.Timeline == nil {
		return nil
	}
	return on.Timeline.Effects()
}

// DrawUnder draws what a hurled body flies out oon.
func DrawUnder(on *easel.Easel) {
	pen := penFor(on)
	for _, e := range playing(on) {
		at := on.ToScreen(e.Spot)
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
	for _, p := range on.Everyone {
		if length := p.Wake.Len(); length > 0.3 {
			pen.Wake(p.Centre.Sub(p.Wake.Mul(on.Zoom*min(1, longestWake/length))), p.Centre, p.Radius)
		}
		if p.Plunge != 0 {
			pen.Plunge(p.Centre, p.Radius, p.Plunge)
		}
		if p.Line != nil {
			hook := on.ToScreen(*p.Line)
			on.Ribbon([]ink.Pt{hook, p.Centre}, on.Inch(0.04, 1.5), paint.Cream)
			pen.Spark(hook, -0.6, 0.3)
		}
	}
}

// DrawOver draws attacks, debris and the figures that rise from the hurt, and spells a big impact out if it may.
func DrawOver(on *easel.Easel, lettering bool) {
	a, effects := &actor{Easel: on, pen: penFor(on)}, playing(on)
	for i := range effects {
		a.drawEffect(&effects[i])
	}
	if lettering {
		a.drawWord()
	}
	for _, e := range effects {
		who, ok := a.Piece(e.Who)
		if !ok {
			who = piece.Piece{Centre: a.ToScreen(e.Spot), Radius: a.CounterRadius()}
		}
		if e.Label != "" && (ok || len(e.Path)+len(e.Sections) > 0) {
			a.drawFloating(e, &who)
		}
	}
}

func (a *actor) drawEffect(e *motion.Effect) {
	pen, path := a.pen, a.Path(e.Path)
	switch {
	case e.Motion == event.Burst:
		a.drawDebris(e)
	case len(path) == 0:
	case e.Motion == event.Blast:
		cells := slices.DeleteFunc(path, func(at ink.Pt) bool { return !a.Sees(at, a.Zoom) })
		var own paint.Counter
		if e.Spreads {
			own = a.Counter(a.attacker)
		}
		pen.Blast(e, a.ToScreen(e.Spot), cells, a.Zoom, own.Color)
	case e.Motion == event.Blink:
		pen.Blink(path[0], path[len(path)-1], e.Progress)
	case e.Motion == event.Shoot || e.Motion == event.Strike:
		a.attacker = e.Who
		if !e.Spreads {
			a.drawAttack(e, path[0], path[len(path)-1])
		}
	}
}

func (a *actor) drawAttack(e *motion.Effect, from, to ink.Pt) {
	pen, radius := a.pen, a.CounterRadius()
	if who, ok := a.Piece(e.Who); ok && !who.Moving {
		from = from.Add(who.Centre.Sub(who.Ground))
	}
	way := to.Sub(from).Unit().Mul(radius)
	if load, long := a.LongLoad(e.Load); long && e.Flight < 1 {
		const spin = 2.5
		end, rest := to, way.Angle()
		if placed, _ := mat.Placed(a.Grid(), load); !load.Gone {
			end, rest = a.ToScreen(placed.Centre), placed.Angle
		}
		loose.Draw(a.Dst, load, from.Lerp(end, e.Flight), a.Zoom, rest-spin*(1-e.Flight))
	} else if e.Motion == event.Shoot && !long {
		pen.Shot(e, from.Add(way), to.Sub(way.Mul(0.6)), a.Counter(e.Who).Color)
	}
	if e.Lands && e.After > 0 && e.Manner != motion.Mental {
		pen.Spark(to.Sub(way.Mul(0.8)), e.Force, e.After)
	}
}

// drawDebris shares the pieces out among the sections, so that a long wall costs no more than a short one.
func (a *actor) drawDebris(e *motion.Effect) {
	for _, index := range e.Sections {
		s, ok := a.Section(index)
		if !ok {
			continue
		}
		b := fx.Breakage{Look: e.Look, At: a.ToScreen(a.Middle(s)), Color: mat.Color(s), Seed: index}
		b.Stuff, b.Count = motion.StuffOf(s), max(4, int(12+16*e.Force)/len(e.Sections))
		if a.Sees(b.At, 4*a.Zoom) {
			a.pen.Debris(b, e.Progress)
		}
	}
}
