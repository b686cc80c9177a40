package marker

import (
	"image"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// mostPoints is the rules' limit for one line.
const mostPoints = 200

func pixel(p image.Point) ink.Pt { return ink.P(float64(p.X), float64(p.Y)) }

// spot is a pixel's place on the map, to a hundredth of an inch.
func (m *Marker) spot(p image.Point) grid.Inches {
	at := m.stage.Inches(p)
	return grid.Inches{X: math.Round(100*at.X) / 100, Y: math.Round(100*at.Y) / 100}
}

// simplified drops the points of a trail that add least, until it is within the limit.
func simplified(trail []image.Point) []image.Point {
	for slack := 0.9; ; slack *= 1.5 {
		if kept := within(trail, slack); len(kept) <= mostPoints {
			return kept
		}
	}
}

// within keeps enough points that none of the others is further than slack from the line.
func within(trail []image.Point, slack float64) []image.Point {
	last, furthest := len(trail)-1, 0
	if last < 2 {
		return trail
	}
	most := slack
	for i, p := range trail {
		if far := pixel(p).DistanceTo(pixel(trail[0]), pixel(trail[last])); far > most {
			furthest, most = i, far
		}
	}
	if furthest == 0 {
		return []image.Point{trail[0], trail[last]}
	}
	return slices.Concat(within(trail[:furthest+1], slack), within(trail[furthest:], slack)[1:])
}

// touched lists the marks that a trail passes over, with any that begin at the same spot, since they go together.
func (m *Marker) touched(trail []image.Point) (marks []view.Mark) {
	const stride = 5
	steps := []image.Point{trail[0]}
	for _, to := range trail[1:] {
		from := steps[len(steps)-1]
		count := int(pixel(to.Sub(from)).Len()) / stride
		for i := 1; i <= count; i++ {
			steps = append(steps, from.Add(to.Sub(from).Mul(i).Div(count)))
		}
	}
	type start struct {
		at     grid.Inches
		hidden bool
	}
	starts := map[start]bool{}
	for _, mark := range m.inView() {
		if m.passesOver(steps, mark) {
			starts[start{mark.Points[0], mark.Hidden}] = true
		}
	}
	for _, mark := range m.inView() {
		if starts[start{mark.Points[0], mark.Hidden}] {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (m *Marker) passesOver(steps []image.Point, mark view.Mark) bool {
	if mark.Text != "" {
		box := m.stage.SignBox(mark)
		return slices.ContainsFunc(steps, func(p image.Point) bool { return p.In(box) })
	}
	reach := mat.PenWidth(mark)/2 + 6*m.window.Scale()/m.stage.CellSize()
	var bounds ink.Bounds
	for _, p := range mark.Points {
		bounds = bounds.With(ink.Pt(p))
	}
	return slices.ContainsFunc(steps, func(step image.Point) bool {
		p := ink.Pt(m.stage.Inches(step))
		for i := 0; i < len(mark.Points) && bounds.Grown(reach).Holds(p); i++ {
			if p.DistanceTo(ink.Pt(mark.Points[max(0, i-1)]), ink.Pt(mark.Points[i])) <= reach {
				return true
			}
		}
		return false
	})
}
