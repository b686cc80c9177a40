package mat

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// PenColor is that of a line.
func PenColor(m view.Mark) color.NRGBA { return ink.Parse(m.Color, ink.RGB(0xe03a3e)) }

// PenWidth is that of a line, in inches.
func PenWidth(m view.Mark) float64 {
	switch m.Size {
	case "small":
		return 0.05
	case "large":
		return 0.2
	}
	return 0.1
}

func pointsOf(m view.Mark) []ink.Pt {
	points := make([]ink.Pt, len(m.Points))
	for i, p := range m.Points {
		points[i] = ink.Pt(p)
	}
	return points
}

func lineBounds(m view.Mark) ink.Bounds { return ink.Around(pointsOf(m)...).Grown(0.5) }

// drawPen draws the lines, but not the labels. Those that are the GM's alone are dashed.
func (m *Mat) drawPen(c *ink.Canvas) {
	for _, mark := range m.source.Marks {
		if mark.Text != "" || !lineBounds(mark).Meets(c.Seen()) {
			continue
		}
		paint, width, lines := PenColor(mark), max(PenWidth(mark), c.Px(2.1)), [][]ink.Pt{pointsOf(mark)}
		if mark.Hidden {
			lines = ink.Dashes(lines[0], 0.2, 0.12+PenWidth(mark))
		}
		halo := ink.Fade(white, 0.75)
		if ink.Light(paint) {
			halo = ink.Fade(black, 0.75)
		}
		c.Stroke(halo, width+1.5*nib(c), lines...)
		c.Stroke(paint, width, lines...)
	}
}

func changedLines(marks, old []view.Mark) (places []ink.Bounds) {
	for _, pair := range [][2][]view.Mark{{marks, old}, {old, marks}} {
		for _, m := range pair[0] {
			same := func(o view.Mark) bool {
				return slices.Equal(m.Points, o.Points) && o.Text == "" && m.Color == o.Color && m.Size == o.Size &&
					m.Hidden == o.Hidden
			}
			if m.Text == "" && !slices.ContainsFunc(pair[1], same) {
				places = append(places, lineBounds(m))
			}
		}
	}
	return places
}
