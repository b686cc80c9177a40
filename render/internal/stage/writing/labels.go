// Package writing letters the mat itself: its coordinates, and the labels that the GM has put on it.
package writing

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/view"
)

// A Signwriter letters the map's labels, which grow with the map but never shrink beyond reading.
type Signwriter struct {
	Dst *ebiten.Image
	// Zoom is the pixels to an inch, and Scale those to a logical unit of lettering.
	Zoom, Scale float64
}

const gmOnly = "GM only"

// Labels gives the pixels that they cover. It comes after the fog and the outlines of reach, which would cut through the words.
func Labels(e *easel.Easel) (covered []image.Rectangle) {
	// From further off they would hide the map.
	const legible = 12
	if e.Zoom < legible*e.Scale {
		return nil
	}
	w := Signwriter{e.Dst, e.Zoom, e.Lettered(1)}
	at := func(m view.Mark) ink.Pt { return e.ToScreen(ink.Pt(m.Points[0])) }
	marks := slices.DeleteFunc(slices.Clone(e.Plan().Marks), func(m view.Mark) bool { return m.Text == "" || !e.MarkShows(m) })
	for _, m := range w.fitting(marks, at) {
		w.Write(m, at(m))
		covered = append(covered, w.Box(m, at(m)))
	}
	return covered
}

// fitting leaves out a label that has stopped shrinking and so runs into another. The larger is kept.
func (w Signwriter) fitting(marks []view.Mark, at func(view.Mark) ink.Pt) (fit []view.Mark) {
	labels := slices.DeleteFunc(slices.Clone(marks), func(m view.Mark) bool { return m.Text == "" })
	slices.SortStableFunc(labels, func(a, b view.Mark) int { return cmp.Compare(sizeOf(b).inches, sizeOf(a).inches) })
	var taken []image.Rectangle
	for _, m := range labels {
		box, size := w.Box(m, at(m)), sizeOf(m)
		if size.inches*w.Zoom >= size.least*w.Scale || !slices.ContainsFunc(taken, box.Overlaps) {
			fit, taken = append(fit, m), append(taken, box)
		}
	}
	return fit
}

// A labelSize is the height of the type on the mat, and the least that it is on the screen.
type labelSize struct{ inches, least float64 }

func sizeOf(m view.Mark) labelSize {
	switch m.Size {
	case "small":
		return labelSize{0.21, 9}
	case "large":
		return labelSize{0.52, 14}
	}
	return labelSize{0.3, 11}
}

func (w Signwriter) font(m view.Mark) paint.Font {
	return paint.Black(float64(int(max(sizeOf(m).inches*w.Zoom, sizeOf(m).least*w.Scale))))
}

// Box is the pixels that a label covers.
func (w Signwriter) Box(m view.Mark, at ink.Pt) image.Rectangle {
	font := w.font(m)
	half := paint.P(font.Width(m.Text)+font.Height(), font.Height()*13/10).Mul(0.5)
	return pixel.Around(at, half)
}

// Write draws a label round a point.
func (w Signwriter) Write(m view.Mark, at ink.Pt) {
	font, box := w.font(m), w.Box(m, at)
	if !box.Inset(-font.Height()).Overlaps(w.Dst.Bounds()) {
		return
	}
	line := max(1.5, 0.03*w.Zoom)
	if m.Sign {
		board, letters := ink.Parse(m.Color, ink.RGB(0x1f4a44)), ink.RGB(0xf8e7a8)
		if ink.Light(board) {
			letters = paint.Ink
		}
		paint.RoundRect(w.Dst, box.Inset(-int(line+0.5)), 3*line, paint.Ink)
		paint.RoundRect(w.Dst, box, 2*line, board)
		font.DrawCentred(w.Dst, m.Text, at, letters)
	} else {
		letters, edge := ink.Parse(m.Color, paint.Slate), paint.Cream
		if ink.Light(letters) {
			edge = paint.Ink
		}
		font.DrawEdged(w.Dst, m.Text, at, letters, edge, 0.8*line)
	}
	if m.Hidden {
		under := ink.P(at.X, float64(box.Max.Y)+5*w.Scale)
		paint.Bold(9*w.Scale).DrawEdged(w.Dst, gmOnly, under, paint.Cream, paint.Ink, 1.3*w.Scale)
	}
}
