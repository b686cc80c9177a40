package board

import (
	"iter"
	"slices"

	"knockback/rules/grid"
)

// A Shape is the room that a large body takes. Nil is the shape of whatever fills one place.
type Shape struct {
	// Span is the cells across, which is odd, and Tall the altitudes filled.
	Span int `json:"span"`
	Tall int `json:"tall"`
	// Tail is the steps from the head of a long body to its last cell.
	Tail []grid.Heading `json:"tail,omitempty"`
}

// The limits of a shape.
const (
	WidestSpan = 7
	Tallest    = 20
	Longest    = 30
)

// ShapeOf gives a shape. An even span is the next odd one, and whatever has a tail is one cell wide.
func ShapeOf(span, tall int, tail []grid.Heading) *Shape {
	if len(tail) > 0 {
		span = 1
	}
	if span <= 1 && tall <= 1 && len(tail) == 0 {
		return nil
	}
	return &Shape{Span: max(1, min(span|1, WidestSpan)), Tall: max(1, min(tall, Tallest)), Tail: tail}
}

// Sound reports whether a shape from a save is within the limits.
func (s *Shape) Sound() bool {
	return s == nil || s.Span >= 1 && s.Span <= WidestSpan && s.Tall >= 1 && s.Tall <= Tallest && len(s.Tail) < Longest
}

// Straight is the tail of a body of that length, which faces that way.
func Straight(facing grid.Heading, length int) []grid.Heading {
	if length <= 1 {
		return nil
	}
	return slices.Repeat([]grid.Heading{Opposite(facing)}, length-1)
}

// Driven is the shape after its head has taken some steps, and its tail has followed.
func (s *Shape) Driven(steps []grid.Heading) *Shape {
	if s == nil || len(s.Tail) == 0 {
		return s
	}
	var tail []grid.Heading
	for _, h := range slices.Backward(steps) {
		tail = append(tail, Opposite(h))
	}
	return &Shape{Span: 1, Tall: s.Tall, Tail: append(tail, s.Tail...)[:len(s.Tail)]}
}

// Head is the shape without its tail.
func (s *Shape) Head() *Shape {
	if s == nil || len(s.Tail) == 0 {
		return s
	}
	return ShapeOf(1, s.Tall, nil)
}

// Extent is the most steps from the body's own cell to any other.
func (s *Shape) Extent() int {
	if s == nil {
		return 0
	}
	return s.Span/2 + len(s.Tail)
}

// A Footprint is the places that a body fills. Only this package may rely on which those are.
type Footprint struct {
	Place
	Shape *Shape
}

// Footprint is that of something which fills just this place.
func (p Place) Footprint() Footprint { return Footprint{Place: p} }

// At is the same body at another place.
func (f Footprint) At(p Place) Footprint { return Footprint{p, f.Shape} }

// Top is the highest altitude that the body fills.
func (f Footprint) Top() int {
	if f.Shape == nil {
		return f.Altitude
	}
	return f.Altitude + f.Shape.Tall - 1
}

// Cells yields those that a body covers, its own first. Some may lie off the map.
func (m *Mat) Cells(f Footprint) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		if !yield(f.Cell) || f.Shape == nil {
			return
		}
		at, reach := f.Cell, f.Shape.Span/2
		for _, h := range f.Shape.Tail {
			at = m.Grid.Step(at, h)
			if !yield(at) {
				return
			}
		}
		for at.Row = f.Cell.Row - reach; at.Row <= f.Cell.Row+reach; at.Row++ {
			for at.Column = f.Cell.Column - reach; at.Column <= f.Cell.Column+reach; at.Column++ {
				if steps, _ := m.Grid.Steps(f.Cell, at); steps > 0 && steps <= reach && !yield(at) {
					return
				}
			}
		}
	}
}

// Places yields those that a body fills on the map, its own first.
func (m *Mat) Places(f Footprint) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for cell := range m.Cells(f) {
			for altitude := f.Altitude; altitude <= f.Top() && m.Grid.Contains(cell); altitude++ {
				if !yield(Place{cell, altitude}) {
					return
				}
			}
		}
	}
}

// AnyPlace reports whether something is true of any place that a body fills.
func (m *Mat) AnyPlace(f Footprint, is func(Place) bool) bool {
	if f.Shape == nil {
		return is(f.Place)
	}
	for p := range m.Places(f) {
		if is(p) {
			return true
		}
	}
	return false
}

func (m *Mat) anyCell(f Footprint, is func(grid.Cell) bool) bool {
	for cell := range m.Cells(f) {
		if is(cell) {
			return true
		}
	}
	return false
}

// covers reports whether a body is in or over a cell.
func (m *Mat) covers(f Footprint, cell grid.Cell) bool {
	if f.Shape == nil {
		return f.Cell == cell
	}
	steps, _ := m.Grid.Steps(f.Cell, cell)
	return steps <= f.Shape.Span/2 ||
		steps <= len(f.Shape.Tail) && m.anyCell(f, func(own grid.Cell) bool { return own == cell })
}

// joins reports whether a body runs on from one of its cells into a neighbour. A tail may bend round a corner.
func (m *Mat) joins(f Footprint, cell, next grid.Cell) bool {
	at := f.Cell
	for _, h := range f.Shape.Tail {
		behind := m.Grid.Step(at, h)
		if at == cell && behind == next {
			return true
		}
		at = behind
	}
	return len(f.Shape.Tail) == 0 && m.covers(f, next)
}

// Overlap reports whether two bodies would share a place.
func (m *Mat) Overlap(f, other Footprint) bool {
	if f.Shape == nil && other.Shape == nil {
		return f.Place == other.Place
	}
	return f.Altitude <= other.Top() && other.Altitude <= f.Top() && m.shareACell(f, other)
}

func (m *Mat) shareACell(f, other Footprint) bool {
	steps, _ := m.Grid.Steps(f.Cell, other.Cell)
	return steps <= f.Shape.Extent()+other.Shape.Extent() &&
		m.anyCell(f, func(cell grid.Cell) bool { return m.covers(other, cell) })
}

// Sweeps reports whether a body would touch another on its way straight up or down to an altitude.
func (m *Mat) Sweeps(f Footprint, altitude int, other Footprint) bool {
	low, high := f.Top()+1, f.Top()+altitude-f.Altitude
	if altitude < f.Altitude {
		low, high = altitude, f.Altitude-1
	}
	return low <= high && low <= other.Top() && other.Altitude <= high && m.shareACell(f, other)
}

// OnMap reports whether all of a body is.
func (m *Mat) OnMap(f Footprint) bool {
	if f.Shape == nil {
		return m.Grid.Contains(f.Cell)
	}
	return !m.anyCell(f, func(cell grid.Cell) bool { return !m.Grid.Contains(cell) })
}

// Gap measures between the nearest places of two bodies: across, and how far the other is above the first.
func (m *Mat) Gap(f, other Footprint) (flat, rise int) {
	flat = m.Grid.Distance(f.Cell, other.Cell)
	if f.Shape.Extent()+other.Shape.Extent() > 0 {
		for cell := range m.Cells(f) {
			for theirs := range m.Cells(other) {
				flat = min(flat, m.Grid.Distance(cell, theirs))
			}
		}
	}
	return flat, max(0, other.Altitude-f.Top()) - max(0, f.Altitude-other.Top())
}

// Apart is the distance between the nearest places of two bodies.
func (m *Mat) Apart(f, other Footprint) int {
	if f.Shape == nil && other.Shape == nil {
		return m.Distance(f.Place, other.Place)
	}
	return Slant(m.Gap(f, other))
}

// AtEdge reports whether a step could take some of a body off the map.
func (m *Mat) AtEdge(f Footprint) bool {
	return slices.ContainsFunc(m.Grid.Headings(), func(h grid.Heading) bool {
		return !m.OnMap(f.At(m.Step(f.Place, h)))
	})
}
