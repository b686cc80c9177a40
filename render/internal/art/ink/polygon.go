package ink

import (
	"image/color"
	"slices"
)

// Area is a polygon's, and is negative if it winds anticlockwise.
func Area(polygon []Pt) (area float64) {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		area += p.X*q.Y - q.X*p.Y
	}
	return area / 2
}

// Clockwise gives a polygon that adds to a shape.
func Clockwise(polygon []Pt) []Pt {
	if Area(polygon) < 0 {
		return Reversed(polygon)
	}
	return polygon
}

// Reversed gives a copy that winds the other way.
func Reversed(polygon []Pt) []Pt {
	polygon = slices.Clone(polygon)
	slices.Reverse(polygon)
	return polygon
}

// Swollen moves the sides of a clockwise polygon outward, or by a negative amount inward.
func Swollen(polygon []Pt, by float64) []Pt {
	n := len(polygon)
	points := make([]Pt, n)
	for i, p := range polygon {
		in, out := p.Sub(polygon[(i+n-1)%n]).Unit().Left(), polygon[(i+1)%n].Sub(p).Unit().Left()
		points[i] = p.Add(in.Add(out).Mul(by / max(0.5, 1+in.Dot(out))))
	}
	return points
}

// Moved gives copies of polygons, shifted.
func Moved(polygons [][]Pt, by Pt) [][]Pt {
	all := make([][]Pt, len(polygons))
	for i, polygon := range polygons {
		all[i] = make([]Pt, len(polygon))
		for k, p := range polygon {
			all[i][k] = p.Add(by)
		}
	}
	return all
}

// Swept is the ground that clockwise polygons pass over as they slide: a shadow that stays joined to them.
func Swept(polygons [][]Pt, by Pt) [][]Pt {
	all := Moved(polygons, by)
	for _, polygon := range polygons {
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			all = append(all, Clockwise([]Pt{p, q, q.Add(by), p.Add(by)}))
		}
	}
	return all
}

// Dashes cuts a line into pieces of that length, with gaps between.
func Dashes(line []Pt, dash, gap float64) (dashes [][]Pt) {
	left, down := dash, true
	piece := []Pt{line[0]}
	for i, at := 1, line[0]; i < len(line); {
		way := line[i].Sub(at).Len()
		if way <= left {
			left, at = left-way, line[i]
			piece = append(piece, at)
			i++
			continue
		}
		at = at.Lerp(line[i], left/way)
		if down {
			dashes, left = append(dashes, append(piece, at)), gap
		} else {
			left = dash
		}
		piece, down = []Pt{at}, !down
	}
	if down {
		dashes = append(dashes, piece)
	}
	return dashes
}

// Inked fills clockwise polygons as one shape, with a line of that width round it.
func (c *Canvas) Inked(paint, line color.NRGBA, width float64, polygons ...[]Pt) {
	outer, inner := make([][]Pt, len(polygons)), make([][]Pt, len(polygons))
	for i, polygon := range polygons {
		outer[i], inner[i] = Swollen(polygon, 0.6*width), Swollen(polygon, -0.4*width)
	}
	c.Fill(line, outer...)
	c.Fill(paint, inner...)
}

// Cloud is Inked for a paint that lets the ground show: the line is only round the outside.
func (c *Canvas) Cloud(paint, line color.NRGBA, width float64, polygons ...[]Pt) {
	outer := make([][]Pt, len(polygons))
	for i, polygon := range polygons {
		outer[i] = Swollen(polygon, width)
	}
	c.Within(outer, func() {
		// The clip is this call's own, so the cloud can be taken out of it to leave a ring.
		inner := c.cover(polygons)
		for y := range inner.Dy() {
			ring := c.clip.Pix[c.clip.PixOffset(inner.Min.X, inner.Min.Y+y):][:inner.Dx()]
			for x, share := range c.mask[y*inner.Dx():][:inner.Dx()] {
				ring[x] -= min(share, ring[x])
			}
		}
		c.Fill(line, outer...)
	})
	c.Fill(paint, polygons...)
}
