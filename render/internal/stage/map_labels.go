package stage

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/view"
)

// A signwriter letters the map's labels, which grow with the map but never shrink beyond reading.
type signwriter struct {
	dst         *ebiten.Image
	zoom, scale float64
}

const gmOnly = "GM only"

// drawMapLabels comes after the fog and the outlines of reach, which would cut through the words.
func (f *frame) drawMapLabels(marks []view.Mark) (covered []image.Rectangle) {
	// From further off they would hide the map.
	const legible = 12
	if f.eye.zoom < legible*f.eye.scale {
		return nil
	}
	w := signwriter{f.dst, f.eye.zoom, f.lettered(1)}
	at := func(m view.Mark) ink.Pt { return f.eye.toScreen(pt(m.Points[0])) }
	marks = slices.DeleteFunc(slices.Clone(marks), func(m view.Mark) bool { return m.Text == "" || !f.markShows(m) })
	for _, m := range w.fitting(marks, at) {
		w.write(m, at(m))
		covered = append(covered, w.box(m, at(m)))
	}
	return covered
}

// fitting leaves out a label that has stopped shrinking and so runs into another. The larger is kept.
func (w signwriter) fitting(marks []view.Mark, at func(view.Mark) ink.Pt) (fit []view.Mark) {
	labels := slices.DeleteFunc(slices.Clone(marks), func(m view.Mark) bool { return m.Text == "" })
	slices.SortStableFunc(labels, func(a, b view.Mark) int { return cmp.Compare(sizeOf(b).inches, sizeOf(a).inches) })
	var taken []image.Rectangle
	for _, m := range labels {
		box, size := w.box(m, at(m)), sizeOf(m)
		if size.inches*w.zoom >= size.least*w.scale || !slices.ContainsFunc(taken, box.Overlaps) {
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

func (w signwriter) font(m view.Mark) paint.Font {
	return paint.Black(float64(int(max(sizeOf(m).inches*w.zoom, sizeOf(m).least*w.scale))))
}

func (w signwriter) box(m view.Mark, at ink.Pt) image.Rectangle {
	font := w.font(m)
	half := paint.P(font.Width(m.Text)+font.Height(), font.Height()*13/10).Mul(0.5)
	return image.Rectangle{Min: toPixel(at.Sub(half)), Max: toPixel(at.Add(half))}
}

func (w signwriter) write(m view.Mark, at ink.Pt) {
	font, box := w.font(m), w.box(m, at)
	if !box.Inset(-font.Height()).Overlaps(w.dst.Bounds()) {
		return
	}
	line := max(1.5, 0.03*w.zoom)
	if m.Sign {
		board, letters := ink.Parse(m.Color, ink.RGB(0x1f4a44)), ink.RGB(0xf8e7a8)
		if ink.Light(board) {
			letters = paint.Ink
		}
		paint.RoundRect(w.dst, box.Inset(-int(line+0.5)), 3*line, paint.Ink)
		paint.RoundRect(w.dst, box, 2*line, board)
		font.DrawCentred(w.dst, m.Text, at, letters)
	} else {
		letters, edge := ink.Parse(m.Color, paint.Slate), paint.Cream
		if ink.Light(letters) {
			edge = paint.Ink
		}
		font.DrawEdged(w.dst, m.Text, at, letters, edge, 0.8*line)
	}
	if m.Hidden {
		under := ink.P(at.X, float64(box.Max.Y)+5*w.scale)
		paint.Bold(9*w.scale).DrawEdged(w.dst, gmOnly, under, paint.Cream, paint.Ink, 1.3*w.scale)
	}
}

// Sign draws a label as the map would.
func (t Tracing) Sign(m view.Mark) { signwriter{t.Image, t.Zoom, t.Scale}.write(m, t.At(m.Points[0])) }

// SignBox is the pixels that a label covers.
func (v *View) SignBox(m view.Mark) image.Rectangle {
	w := signwriter{zoom: v.camera.zoom, scale: v.camera.scale * v.style.growth()}
	return w.box(m, v.camera.toScreen(pt(m.Points[0])))
}
