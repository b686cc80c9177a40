package marker

import (
	"image"
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

var colours = []widget.Well{
	{Name: "Violet", Hex: "#7a3ce0"}, {Name: "Yellow", Hex: "#ffd23f"}, {Name: "Green", Hex: "#1c8b51"},
	{Name: "Blue", Hex: "#2273e8"}, {Name: "Black", Hex: "#14172b"}, {Name: "White", Hex: "#ffffff"},
}

// Sketch shows over the map what letting go would do.
func (m *Marker) Sketch(c ui.Canvas) {
	trail := m.trail
	if trail == nil && m.pointer != nil && !m.grip.Held() {
		trail = []image.Point{*m.pointer}
	}
	if trail == nil || m.window.Covered() || c.Image == nil {
		return
	}
	t, at := m.stage.Tracing(c), trail[len(trail)-1]
	old, onLabel := m.labelAt(at)
	switch {
	case m.Tool == Pen:
		points := make([]ink.Pt, len(trail))
		for i, p := range trail {
			points[i] = pixel(p)
		}
		drawLine(t, points, mat.PenWidth(m.ink), mat.PenColor(m.ink))
	case m.Tool == Rubber:
		for _, mark := range m.touched(trail) {
			m.ring(t, mark, paint.Crimson)
		}
	case onLabel:
		m.ring(t, old, paint.Cobalt)
	default:
		label := m.next(m.spot(at))
		label.Text = "Label"
		t.Sign(label)
	}
}

func drawLine(t stage.Tracing, points []ink.Pt, inches float64, colour color.NRGBA) {
	width := max(inches*t.Zoom, 2)
	for i, p := range points {
		paint.Circle(t.Image, p, width/2, colour)
		if i > 0 && p != points[i-1] {
			paint.Line(t.Image, points[i-1], p, width, colour)
		}
	}
}

// ring picks a mark out.
func (m *Marker) ring(t stage.Tracing, mark view.Mark, colour color.NRGBA) {
	if mark.Text != "" {
		paint.RoundRectOutline(t.Image, m.stage.SignBox(mark).Inset(-4), 5*t.Scale, 2.5*t.Scale, colour)
		return
	}
	points := make([]ink.Pt, len(mark.Points))
	for i, p := range mark.Points {
		points[i] = t.At(p)
	}
	drawLine(t, points, mat.PenWidth(mark)+0.16, colour)
	drawLine(t, points, mat.PenWidth(mark), paint.White)
}

// Options lays out the tools and their settings.
func (m *Marker) Options(c ui.Canvas, column *ui.Box) {
	row := func() ui.Box { return column.CutTop(32).Inset(-3, 2) }
	widget.Buttons(c, row(), choice("Pen", &m.Tool, Pen), choice("Label", &m.Tool, Label), choice("Rub out", &m.Tool, Rubber))
	if m.Tool == Rubber {
		return
	}
	usual := mat.PenColor(view.Mark{})
	if m.Tool == Label {
		usual = paint.Slate
	}
	widget.Wells(c, row(), usual, colours, m.ink.Color, func(hex string) { m.ink.Color = hex })
	size := &m.ink.Size
	widget.Buttons(c, row(), choice("Small", size, "small"), choice("Medium", size, "medium"), choice("Large", size, "large"))
	if m.Tool == Label {
		widget.Buttons(c, row(), choice("Lettering", &m.ink.Sign, false), choice("Sign", &m.ink.Sign, true))
	}
	if !m.public() {
		secret := choice("GM only", &m.ink.Hidden, true)
		secret.Tip.Text = "The table view and the players’ window leave it out. Its lines are dashed."
		widget.Buttons(c, row(), choice("Everyone", &m.ink.Hidden, false), secret)
	}
}

func choice[T comparable](label string, setting *T, value T) widget.Button {
	button := widget.Button{Label: label, Click: func() { *setting = value }}
	if *setting == value {
		button.Look = widget.Chosen
	}
	return button
}
