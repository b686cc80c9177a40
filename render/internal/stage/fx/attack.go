package fx

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
)

// colors gives an attack's body and its heart. A plain beam is in the colour of whoever fires it.
func colors(manner motion.Manner, own color.NRGBA) (body, heart color.NRGBA) {
	switch manner {
	case motion.Lightning:
		return paint.Blue, paint.White
	case motion.Fire:
		return ink.RGB(0xff7a26), paint.Accent
	case motion.Ice:
		return ink.RGB(0xa8e6f5), paint.White
	case motion.Sonic:
		return paint.Cream, paint.White
	case motion.Mental:
		return ink.RGB(0xe98bff), paint.White
	case motion.Gas:
		return ink.RGB(0x9ccf5a), ink.RGB(0xd3efa2)
	case motion.Bullet:
		return paint.Accent, paint.White
	default:
	}
	if own.A == 0 {
		return paint.Orange, paint.Accent
	}
	return ink.Shade(own, 0.3), paint.White
}

// Shot draws an attack on its way from one point to another.
func (pen Pen) Shot(e *motion.Effect, from, to ink.Pt, own color.NRGBA) {
	body, heart := colors(e.Manner, own)
	head, left := from.Lerp(to, e.Flight), min(1, 2.2*(1-e.After))
	switch {
	case e.Shots > 1 || e.Manner == motion.Bullet:
		pen.tracers(from, to, min(8, max(1, e.Shots)), e.Flight, paint.Accent)
	case e.Manner == motion.Mental || e.Manner == motion.Sonic:
		pen.waves(from, to, e, body)
	case e.Manner == motion.Fire || e.Manner == motion.Gas:
		pen.plume(from, head, e, body, heart)
	case e.Manner == motion.Lightning:
		pen.stroke(pen.zigzag(from, head, int(9*e.Progress)), 0.19*pen.Inch*left, body, heart)
	default:
		pen.beam(from.Lerp(to, e.After*e.After), head, 0.22*pen.Inch*left, body, heart)
	}
}

func (pen Pen) stroke(line []ink.Pt, width float64, body, heart color.NRGBA) {
	paint.Polyline(pen.Dst, line, width+2*pen.Line, paint.Ink)
	paint.Polyline(pen.Dst, line, width, body)
	paint.Polyline(pen.Dst, line, 0.3*width, heart)
}

func (pen Pen) zigzag(from, to ink.Pt, seed int) []ink.Pt {
	way := to.Sub(from)
	along, side, kinks := way.Unit().Mul(pen.Inch), way.Unit().Left().Mul(pen.Inch), int(way.Len()/pen.Inch/1.2)
	line := []ink.Pt{from}
	for i := 1; i <= kinks; i++ {
		at, swing := from.Lerp(to, float64(i)/float64(kinks+1)), 0.13+0.12*ink.Noise(seed, i, 0)
		line = append(line, at.Add(side.Mul(swing)).Add(along.Mul(0.05)), at.Sub(side.Mul(swing)).Sub(along.Mul(0.05)))
	}
	return append(line, to)
}

// beam widens from its tail to a round head.
func (pen Pen) beam(tail, head ink.Pt, radius float64, body, heart color.NRGBA) {
	if head.Sub(tail).Len() < radius || radius < 1 {
		return
	}
	angle := head.Sub(tail).Angle()
	shape := func(radius float64) []ink.Pt {
		side := ink.Polar(0.3*radius, angle).Left()
		return append(ink.Arc(head, radius, angle-math.Pi/2, angle+math.Pi/2, 6), tail.Sub(side), tail.Add(side))
	}
	pen.inked(shape(radius), body)
	paint.Polygon(pen.Dst, shape(0.42*radius), heart)
}

// tracers fly one after another, a little apart.
func (pen Pen) tracers(from, to ink.Pt, count int, flight float64, c color.NRGBA) {
	way, stagger := to.Sub(from).Unit(), 0.55/float64(count)
	for i := range count {
		p := (flight - stagger*float64(i)) / (1 - stagger*float64(count-1))
		if p <= 0 || p >= 1 {
			continue
		}
		end := to.Add(way.Left().Mul(0.6 * pen.Inch * (ink.Noise(5, i, 0) - 0.5) * min(1, float64(count-1))))
		head := from.Lerp(end, p)
		pen.beam(head.Sub(way.Mul(min(1.1*pen.Inch, head.Sub(from).Len()))), head, 0.11*pen.Inch, c, paint.White)
		if p < 0.3 {
			pen.inked(jagged(from.Add(way.Mul(0.2*pen.Inch)), 0.3*pen.Inch, 0.45, 6, i), paint.Accent)
		}
	}
}

// waves are arcs that widen as they go.
func (pen Pen) waves(from, to ink.Pt, e *motion.Effect, c color.NRGBA) {
	way := to.Sub(from)
	count := min(24, 2+int(way.Len()/pen.Inch*1.8))
	for i := range count {
		share := (float64(i) + math.Mod(3*e.Progress, 1)) / float64(count)
		if share > e.Flight || share < e.After {
			continue
		}
		radius := pen.Inch * (0.25 + 0.45*share)
		centre := from.Lerp(to, share).Sub(way.Unit().Mul(radius))
		arc := ink.Arc(centre, radius, way.Angle()-0.9, way.Angle()+0.9, 8)
		paint.Polyline(pen.Dst, arc, 0.1*pen.Inch+2*pen.Line, paint.Ink)
		paint.Polyline(pen.Dst, arc, 0.1*pen.Inch, c)
	}
	if e.Manner == motion.Mental && e.After > 0 {
		for i := range 2 {
			pen.ring(to, pen.Inch*(0.5+0.25*float64(i)+0.3*e.After), 1-e.After, c)
		}
	}
}

// plume is puffs that swell toward the head.
func (pen Pen) plume(from, head ink.Pt, e *motion.Effect, body, heart color.NRGBA) {
	way := head.Sub(from)
	puffs := make([]puff, min(60, 2+int(way.Len()/pen.Inch*4)))
	for i := range puffs {
		share, flicker := float64(i+1)/float64(len(puffs)), ink.Noise(int(10*e.Progress), i, 0)
		puffs[i].at = from.Lerp(head, share).Add(way.Unit().Left().Mul(0.22 * pen.Inch * share * (flicker - 0.5)))
		puffs[i].radius = pen.Inch * (0.1 + 0.22*share + 0.06*flicker) * max(0, min(1, 3*(share+0.3-1.3*e.After)))
	}
	pen.cloud(puffs, body, heart)
}

// Blast fills an area outward from where it starts. Cells are the middles of those in view, and cell is their size.
func (pen Pen) Blast(e *motion.Effect, start ink.Pt, cells []ink.Pt, cell float64, own color.NRGBA) {
	body, heart := colors(e.Manner, own)
	furthest := cell
	for _, at := range cells {
		furthest = max(furthest, at.Sub(start).Len())
	}
	puffs := make([]puff, len(cells))
	for i, at := range cells {
		p := (e.Progress - 0.35*at.Sub(start).Len()/furthest) / 0.65
		if p > 0 && p < 1 {
			jitter := ink.Polar(0.16*cell, 2*math.Pi*ink.Noise(6, i, 0))
			puffs[i] = puff{at.Add(jitter), cell * (0.5 + 0.2*ink.Noise(6, i, 1)) * popping(p)}
		}
	}
	if e.Manner == motion.Mental || e.Manner == motion.Sonic {
		for _, ball := range puffs {
			pen.ring(ball.at, 0.65*ball.radius, ball.radius/cell, body)
		}
		return
	}
	pen.cloud(puffs, body, heart)
	if e.Manner != motion.Gas && !e.Spreads {
		pen.Bang(start, min(e.Force, furthest/pen.Inch/2), min(1, 1.5*e.Progress))
	}
}
