package stage

import (
	"image/color"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
	"knockback/rules/event"
)

var dust = ink.RGB(0xcfc4b0)

func (f *frame) drawEffects(pieces []piece) {
	var labels []func()
	for _, e := range f.timeline.Effects() {
		who := piece{radius: f.eye.counterRadius()}
		path := f.path(e.Path)
		if i := slices.IndexFunc(pieces, func(p piece) bool { return p.Name == e.Who }); i >= 0 {
			who = pieces[i]
		} else if len(path) > 0 {
			who.centre = path[len(path)-1]
		} else if at, ok := f.sectionSpot(e.Sections); ok {
			who.centre = at
		} else {
			continue
		}
		if len(path) == 0 {
			path = []ink.Pt{who.centre}
		}
		if e.Label != "" {
			labels = append(labels, func() { f.drawFloating(e, &who) })
		}
		f.drawEffect(e, who.centre, path[0], path[len(path)-1])
	}
	for _, draw := range labels {
		draw()
	}
}

func (f *frame) drawEffect(e motion.Effect, who, from, to ink.Pt) {
	p := e.Progress
	switch e.Motion {
	case event.Shoot:
		f.drawBolt(from, to, p, f.counters[e.Who].Color)
	case event.Strike:
		if p > 0.45 {
			f.drawImpact(to.Add(who.Sub(to).Unit().Mul(0.3*f.eye.zoom)), (p-0.45)/0.55)
		}
	case event.Blast:
		for _, cell := range e.Path {
			if f.sees(f.at(cell), f.eye.zoom) {
				paint.Polygon(f.dst, f.outline(cell, min(1, 0.3+5*p)),
					ink.Fade(ink.Mix(ink.RGB(0xfff2a8), flame, min(1, 2*p)), 0.9*(1-p*p)))
			}
		}
	case event.Burst:
		for _, index := range e.Sections {
			f.drawBurst(index, to.Sub(from).Unit(), p)
		}
	case event.Thud:
		if at, ok := f.sectionSpot(e.Sections); ok {
			who = at
		}
		f.drawDust(who, ink.Pt{}, 0, p)
		f.drawImpact(who, p)
	case event.Blink:
		paint.Ring(f.dst, from, f.inch(0.9*(1-p), 1), f.px(3), ink.Fade(knockback, 1-p))
		paint.Ring(f.dst, to, f.inch(0.9*p, 1), f.px(3), ink.Fade(knockback, 4*p*(1-p)))
	default:
	}
}

func (f *frame) sectionSpot(indexes []int) (ink.Pt, bool) {
	if len(indexes) == 0 || indexes[0] < 0 || indexes[0] >= len(f.table.Map.Sections) {
		return ink.Pt{}, false
	}
	return f.eye.toScreen(middle(f.grid(), f.table.Map.Sections[indexes[0]])), true
}

func (f *frame) drawBolt(from, to ink.Pt, p float64, c color.NRGBA) {
	if c.A == 0 {
		c = flame
	}
	head, tail := from.Lerp(to, min(1, 1.2*p)), from.Lerp(to, max(0, 1.6*p-0.7))
	for i, layer := range []color.NRGBA{ink.Fade(c, 0.35), c, paint.White} {
		radius := f.inch(0.26, 8) * (1 - 0.33*float64(i))
		side := to.Sub(from).Unit().Left().Mul(radius)
		paint.Polygon(f.dst, []ink.Pt{tail, head.Add(side), head.Sub(side)}, layer)
		paint.Circle(f.dst, head, radius, layer)
	}
}

// drawImpact draws a comic-book star.
func (f *frame) drawImpact(at ink.Pt, p float64) {
	radius := f.inch(0.6, 15) * (0.5 + 0.7*math.Sqrt(p))
	star, opacity := ink.Star(at, radius, 0.55*radius, 9), 1-p*p
	paint.Outline(f.dst, star, f.px(3), ink.Fade(illegal, opacity))
	paint.Polygon(f.dst, star, ink.Fade(paint.Accent, opacity))
	paint.Polygon(f.dst, ink.Star(at, 0.55*radius, 0.3*radius, 9), ink.Fade(paint.White, opacity))
}

// slowing turns steady progress into that of something thrown along the ground.
func slowing(p float64) float64 { return 1 - (1-p)*(1-p)*(1-p) }

func (f *frame) drawDust(at, way ink.Pt, seed int, p float64) {
	spread := slowing(p)
	for i := range 8 {
		off := ink.Polar(0.4+0.5*ink.Noise(seed, i, 1), float64(i)*math.Pi/4).Add(way.Mul(0.5))
		paint.Circle(f.dst, at.Add(off.Mul(spread*f.inch(1, 20))), f.inch(0.3, 6)*(0.4+spread),
			ink.Fade(dust, 0.6*(1-p)))
	}
}

// drawBurst throws a section's shards, mostly the way that it was struck.
func (f *frame) drawBurst(index int, way ink.Pt, p float64) {
	at, ok := f.sectionSpot([]int{index})
	if !ok {
		return
	}
	f.drawDust(at, way, index, p)
	c, flown, inch := mat.Color(f.table.Map.Sections[index]), slowing(p), f.inch(1, 26)
	for i := range 22 {
		noise := func(k int) float64 { return ink.Noise(index, i, k) }
		throw := ink.Polar(0.3+1.1*noise(2), 2*math.Pi*noise(3)).Add(way.Mul(2.2 * noise(4)))
		centre := at.Add(throw.Mul(inch * (0.1 + 0.9*flown)))
		shard := ink.Regular(centre, inch*(0.06+0.11*noise(5))*(1+0.5*math.Sin(math.Pi*flown)), 3+i%2,
			14*flown*(noise(6)-0.5))
		opacity := min(1, 3*(1-p))
		paint.Outline(f.dst, shard, f.px(1.5), ink.Fade(ink.Shade(c, -0.6), opacity))
		paint.Polygon(f.dst, shard, ink.Fade(ink.Shade(c, 0.4*noise(7)-0.15), opacity))
	}
	if p < 0.25 {
		f.drawImpact(at, 4*p)
	}
}

// drawWake draws speed lines behind someone who is being hurled.
func (f *frame) drawWake(p *piece) {
	if p.Wake == (ink.Pt{}) {
		return
	}
	way, length := p.Wake.Unit(), min(2.6, p.Wake.Len()+0.6)*f.eye.zoom
	for _, across := range []float64{-0.65, 0, 0.65} {
		root, side := p.centre.Add(way.Left().Mul(across*p.radius)), way.Left().Mul(0.2*p.radius)
		tail := root.Sub(way.Mul(length * (1 - 0.4*math.Abs(across))))
		paint.Polygon(f.dst, []ink.Pt{tail, root.Add(side), root.Sub(side)}, ink.Fade(knockback, 0.55))
	}
}
