package editor

import (
	"image/color"
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/grid"
)

// The colours of a sketch, strong enough to show on paper.
var buildInk, eraseInk = ink.RGB(0x1668d8), ink.RGB(0xd8281c)

// A tracing draws a tool's sketch over the map.
type tracing struct {
	stage.Tracing
	// plots shows cells as the ground that terrain would cover, which on hexes is not their own shape.
	plots bool
}

func (t tracing) cell(c grid.Cell, colour color.NRGBA) {
	if !t.InView(c) {
		return
	}
	outline := t.Grid.Corners(c)
	if t.plots {
		outline = outline[:0]
		for _, corner := range mat.Plot(t.Grid, c) {
			outline = append(outline, grid.Inches(corner))
		}
	}
	var corners []paint.Pt
	for _, corner := range outline {
		corners = append(corners, t.At(corner))
	}
	paint.Polygon(t.Image, corners, paint.Fade(colour, 0.3))
	paint.Outline(t.Image, corners, 1.5*t.Scale, colour)
}

func (t tracing) sketch(sketch editor.Sketch, tool editor.Tool) {
	colour := buildInk
	if sketch.Erasing {
		colour = eraseInk
	}
	for _, c := range sketch.Cells {
		t.cell(c, colour)
	}
	for _, section := range sketch.Sections {
		if section.Block {
			for _, c := range section.Cells(t.Grid) {
				t.cell(c, colour)
			}
			if section.Look != "" && tool == editor.Prop {
				t.Prop(section)
			}
		} else {
			paint.Line(t.Image, t.At(section.From), t.At(section.To), max(0.2*t.Zoom, 4*t.Scale), colour)
		}
	}
	for _, dot := range sketch.Dots {
		paint.Circle(t.Image, t.At(dot), 6*t.Scale, paint.White)
		paint.Circle(t.Image, t.At(dot), 4*t.Scale, colour)
	}
}

// warn marks a cell that a wall spoils.
func (t tracing) warn(c grid.Cell) {
	if centre, radius := t.Centre(c), min(0.3*t.Zoom, 10*t.Scale); t.InView(c) {
		paint.Circle(t.Image, centre, radius, paint.Accent)
		paint.Icon(t.Image, "surprised", centre, 1.3*radius, paint.Ink)
	}
}

// sketch is what a click would do just now, with the tool or for a form that is put aside.
func (s *Screen) sketch() editor.Sketch {
	if p, asked := s.window.Top().(*pointing); asked {
		return p.sketch
	}
	if s.window.Covered() || s.grip.Held() {
		return editor.Sketch{}
	}
	return s.editor.Sketch()
}

func (s *Screen) drawTracing(c ui.Canvas, sketch editor.Sketch) {
	grounds := []editor.Tool{editor.Terrain, editor.Floor, editor.Building}
	t := tracing{s.stage.Tracing(c), !s.window.Covered() && slices.Contains(grounds, s.editor.Tool())}
	t.sketch(sketch, s.editor.Tool())
	for _, cell := range slices.Concat(s.editor.Spoilt(), sketch.Spoilt) {
		t.warn(cell)
	}
	if s.marking {
		s.marker.Sketch(c)
	}
}

// drawLabel sets a sketch's words beside the mouse.
func (s *Screen) drawLabel(c ui.Canvas, label string) {
	if label != "" {
		mouse := s.window.Mouse()
		width := min(c.Width(ui.Label, label)+18, s.clearBox.W)
		box := ui.Box{X: mouse.X + 16, Y: mouse.Y + 20, W: width, H: 24}.Within(s.clearBox)
		c.Fill(box, 6, paint.Ink)
		c.Text(ui.Label.Centred(), label, box)
	}
}

func (s *Screen) drawZoom(c ui.Canvas, row ui.Box) (card ui.Box) {
	card = row.CutRight(98)
	c.Float(card, paint.Panel)
	row = card.Inset(6, 5)
	zoom := func(factor float64) func() { return func() { s.stage.Zoom(s.stage.Middle(), factor) } }
	for _, button := range []widget.Button{
		{Icon: "fit", Tip: ui.Tip{Title: "Fit the map", Text: "F"}, Click: s.stage.Fit},
		{Icon: "plus", Tip: ui.Tip{Title: "Zoom in", Text: "The wheel, or +"}, Click: zoom(stage.Notch)},
		{Icon: "minus", Tip: ui.Tip{Title: "Zoom out", Text: "The wheel, or −"}, Click: zoom(1 / stage.Notch)},
	} {
		button.Look = widget.Bare
		button.Draw(c, row.CutRight(26))
		row.CutRight(4)
	}
	return card
}
