package mat

import (
	"maps"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A division shares part of the mat out among zones, such as floors, by the zone of each cell.
// All that it decides is decided from the cells close by, so neighbouring canvases agree.
type division struct {
	walls  wallIndex
	canvas *ink.Canvas
	zoneOf func(grid.Cell) int
	// curve gives the share of a box by which the corners between two zones are rounded.
	curve func(a, b int) float64

	// fills are each zone's polygons. Those that wind anticlockwise take ground away.
	fills   map[int][][]ink.Pt
	borders []border

	// cuts are how far each rounded corner reaches, by the box whose top left corner it is.
	cuts    map[grid.Cell]float64
	offcuts map[grid.Cell][]offcut
}

// A border is a piece of the line between two zones.
type border struct {
	line []ink.Pt
	a, b int
}

// An offcut is a part of a box that a wall keeps from its own cell, and so goes with a neighbour.
type offcut struct {
	polygon []ink.Pt
	zone    int
}

// gentle is the curve of ground that has grown or flowed, and was not laid.
const gentle = 0.5

func sharp(int, int) float64 { return 0 }

// divide works out the zones within some bounds. It asks about cells off the map too.
func (d division) divide(within ink.Bounds) *division {
	d.fills, d.cuts, d.offcuts = map[int][][]ink.Pt{}, map[grid.Cell]float64{}, map[grid.Cell][]offcut{}
	within = within.Grown(1.5)
	d.fillRows(within)
	if d.canvas.Scale < fine {
		return &d
	}
	for box := range d.walls.boxes(within) {
		d.roundCorner(box)
		d.stopAtWalls(box)
	}
	for box := range d.walls.boxes(within) {
		d.addBorder(box, off(box, 0, -1), off(box, 1, 0))
		d.addBorder(box, off(box, -1, 0), off(box, 0, 1))
	}
	return &d
}

// zones lists those that have any ground, in order.
func (d *division) zones() []int { return slices.Sorted(maps.Keys(d.fills)) }

// edgesOf gives the borders that a zone has with those that count.
func (d *division) edgesOf(zone int, counts func(other int) bool) (lines [][]ink.Pt) {
	for _, b := range d.borders {
		if b.a == zone && counts(b.b) || b.b == zone && counts(b.a) {
			lines = append(lines, b.line)
		}
	}
	return lines
}

func every(int) bool { return true }

// corner falls on a whole pixel, so that zones meet without a seam.
func (d *division) corner(box grid.Cell) ink.Pt { return snap(d.canvas, d.walls.corner(box), 0) }

func (d *division) fillRows(within ink.Bounds) {
	first, last := d.walls.boxAt(within.Min), d.walls.boxAt(within.Max)
	for from := first; from.Row <= last.Row; from = (grid.Cell{Column: first.Column, Row: from.Row + 1}) {
		for from.Column <= last.Column {
			zone, to := d.zoneOf(from), off(from, 1, 0)
			for to.Column <= last.Column && d.zoneOf(to) == zone {
				to.Column++
			}
			d.fills[zone] = append(d.fills[zone], corners(ink.Around(d.corner(from), d.corner(off(to, 0, 1)))))
			from = to
		}
	}
}

// loner finds, of the four boxes at a box's top left corner, the one that differs from the three others.
// The way to it is −1 or 1 each way, and 0 if there is none.
func (d *division) loner(box grid.Cell) (dx, dy, zone, others int) {
	nw, ne := d.zoneOf(off(box, -1, -1)), d.zoneOf(off(box, 0, -1))
	sw, se := d.zoneOf(off(box, -1, 0)), d.zoneOf(box)
	switch {
	case nw == se && ne == sw:
	case ne == sw && sw == se:
		return -1, -1, nw, se
	case nw == sw && sw == se:
		return 1, -1, ne, se
	case nw == ne && ne == se:
		return -1, 1, sw, se
	case nw == ne && ne == sw:
		return 1, 1, se, nw
	}
	return 0, 0, 0, 0
}

// roundCorner makes a slope of a flight of steps, and rounds other corners by their curve.
func (d *division) roundCorner(box grid.Cell) {
	dx, dy, zone, others := d.loner(box)
	if dx == 0 || d.walls.nearest(d.corner(box), 0.55) != nil {
		return
	}
	turnsBack := func(next grid.Cell) bool {
		x, y, _, _ := d.loner(next)
		return x == -dx && y == -dy
	}
	cut, slope := d.curve(zone, others), turnsBack(off(box, dx, 0)) && turnsBack(off(box, 0, dy))
	if slope {
		cut = gentle
	}
	if cut == 0 {
		return
	}
	at := d.corner(box)
	a, b := at.Lerp(d.corner(off(box, dx, 0)), cut), at.Lerp(d.corner(off(box, 0, dy)), cut)
	line := []ink.Pt{a}
	for t := 1.0 / 6; t < 0.9 && !slope; t += 1.0 / 6 {
		line = append(line, a.Lerp(at, t).Lerp(at.Lerp(b, t), t))
	}
	line = append(line, b)
	d.hand(append([]ink.Pt{at}, line...), zone, others)
	d.cuts[box], d.borders = cut, append(d.borders, border{line, zone, others})
}

// hand gives some ground from one zone to another.
func (d *division) hand(polygon []ink.Pt, from, to int) {
	polygon = ink.Clockwise(polygon)
	d.fills[from], d.fills[to] = append(d.fills[from], ink.Reversed(polygon)), append(d.fills[to], polygon)
}

func (d *division) stopAtWalls(box grid.Cell) {
	const mostPieces = 32
	zone, alike := d.zoneOf(box), true
	for i := range 9 {
		alike = alike && d.zoneOf(off(box, i%3-1, i/3-1)) == zone
	}
	if alike || !d.walls.Contains(box) {
		return
	}
	whole := ink.Around(d.corner(box), d.corner(off(box, 1, 1)))
	pieces := [][]ink.Pt{corners(whole)}
	for _, s := range d.walls.near(whole) {
		from, to := ink.Pt(s.From), ink.Pt(s.To)
		if len(pieces) < mostPieces && ink.Around(from, to).Meets(whole.Grown(-0.05)) {
			pieces = splitAll(pieces, from, to)
		}
	}
	for _, piece := range pieces {
		if owner := d.zoneOf(d.owner(middleOf(piece), box)); owner != zone {
			d.hand(piece, zone, owner)
			d.offcuts[box] = append(d.offcuts[box], offcut{piece, owner})
		}
	}
}

// owner is a box's own cell if no wall parts it from the spot, and otherwise the nearest from which none does.
func (d *division) owner(p ink.Pt, box grid.Cell) grid.Cell {
	if !d.walls.between(p, d.walls.centre(box)) {
		return box
	}
	owner, least := box, math.Inf(1)
	for i := range 9 {
		c := off(box, i%3-1, i/3-1)
		if far := p.Sub(d.walls.centre(c)).Len(); far < least && !d.walls.between(p, d.walls.centre(c)) {
			owner, least = c, far
		}
	}
	return owner
}

// splitAll cuts convex polygons along a line.
func splitAll(polygons [][]ink.Pt, from, to ink.Pt) (pieces [][]ink.Pt) {
	for _, polygon := range polygons {
		for _, sign := range []float64{-1, 1} {
			var piece []ink.Pt
			for i, p := range polygon {
				q := polygon[(i+1)%len(polygon)]
				here, there := sign*side(p, from, to), sign*side(q, from, to)
				if here >= 0 {
					piece = append(piece, p)
				}
				if here*there < 0 {
					piece = append(piece, p.Lerp(q, here/(here-there)))
				}
			}
			if ink.Area(piece) > 1e-6 {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

func middleOf(points []ink.Pt) (middle ink.Pt) {
	for _, p := range points {
		middle = middle.Add(p.Mul(1 / float64(len(points))))
	}
	return middle
}

// addBorder adds the side that a box shares with another, from its own corner to end's.
func (d *division) addBorder(box, other, end grid.Cell) {
	a, b := d.zoneOf(box), d.zoneOf(other)
	if a == b {
		return
	}
	from, to := d.corner(box), d.corner(end)
	from, to = from.Lerp(to, d.cuts[box]), to.Lerp(from, d.cuts[end])
	if len(d.offcuts[box])+len(d.offcuts[other]) == 0 {
		d.borders = append(d.borders, border{[]ink.Pt{from, to}, a, b})
		return
	}
	// Where the border has moved to a wall, the wall is all the edge that it needs.
	const part = 1.0 / 8
	for t := 0.0; t < 1; t += part {
		middle := from.Lerp(to, t+part/2)
		if d.zoneBeside(middle, box) != d.zoneBeside(middle, other) {
			d.borders = append(d.borders, border{[]ink.Pt{from.Lerp(to, t), from.Lerp(to, t+part)}, a, b})
		}
	}
}

// zoneBeside is the zone just inside a box from a spot on its side.
func (d *division) zoneBeside(p ink.Pt, box grid.Cell) int {
	p = p.Lerp(d.corner(box).Lerp(d.corner(off(box, 1, 1)), 0.5), 0.05)
	for _, cut := range d.offcuts[box] {
		inside := true
		for i, corner := range cut.polygon {
			inside = inside && side(p, corner, cut.polygon[(i+1)%len(cut.polygon)]) <= 0
		}
		if inside {
			return cut.zone
		}
	}
	return d.zoneOf(box)
}

func (m *Mat) coverWithin(c *ink.Canvas, b ink.Bounds, curve float64, in func(grid.Cell) bool) (
	fill, edges [][]ink.Pt,
) {
	zoneOf := func(cell grid.Cell) int {
		if in(m.walls.onMap(cell)) {
			return 1
		}
		return 0
	}
	d := division{walls: m.walls, canvas: c, zoneOf: zoneOf, curve: func(int, int) float64 { return curve }}.divide(b)
	return d.fills[1], d.edgesOf(1, every)
}
