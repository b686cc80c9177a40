package render

import (
	"image"
	"image/color"
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// The colours of a sketch, strong enough to show on paper.
var buildInk, eraseInk = ink.RGB(0x1668d8), ink.RGB(0xd8281c)

// A tracing draws over the map, in its inches.
type tracing struct {
	ui.Canvas
	grid   grid.Grid
	origin paint.Pt
	zoom   float64
}

func (t tracing) at(p grid.Inches) paint.Pt { return paint.Pt(p).Mul(t.zoom).Add(t.origin) }

func (t tracing) inView(c grid.Cell) bool {
	p := t.at(t.grid.Centre(c))
	return image.Pt(int(p.X), int(p.Y)).In(t.Image.Bounds().Inset(-int(t.zoom)))
}

func (t tracing) cell(c grid.Cell, colour color.NRGBA) {
	if !t.inView(c) {
		return
	}
	var corners []paint.Pt
	for _, corner := range t.grid.Corners(c) {
		corners = append(corners, t.at(corner))
	}
	paint.Polygon(t.Image, corners, paint.Fade(colour, 0.3))
	paint.Outline(t.Image, corners, 1.5*t.Scale, colour)
}

func (t tracing) sketch(sketch editor.Sketch) {
	colour := buildInk
	if sketch.Erasing {
		colour = eraseInk
	}
	for _, c := range sketch.Cells {
		t.cell(c, colour)
	}
	for _, section := range sketch.Sections {
		if section.Block {
			t.cell(section.Cell, colour)
		} else {
			paint.Line(t.Image, t.at(section.From), t.at(section.To), max(0.2*t.zoom, 4*t.Scale), colour)
		}
	}
	for _, dot := range sketch.Dots {
		paint.Circle(t.Image, t.at(dot), 6*t.Scale, paint.White)
		paint.Circle(t.Image, t.at(dot), 4*t.Scale, colour)
	}
}

// warn marks a cell that a wall spoils.
func (t tracing) warn(c grid.Cell) {
	if centre, radius := t.at(t.grid.Centre(c)), min(0.3*t.zoom, 10*t.Scale); t.inView(c) {
		paint.Circle(t.Image, centre, radius, paint.Accent)
		paint.Icon(t.Image, "surprised", centre, 1.3*radius, paint.Dark)
	}
}

func (s *workshop) drawMap(c ui.Canvas) {
	mat := s.battle.mat
	mat.Draw(c.Image, stage.Overlay{})
	t := tracing{Canvas: c.Clipped(s.mat), grid: s.editor.Table().Map.Grid, zoom: mat.CellSize()}
	t.origin = paint.Pt(mat.Inches(image.Point{})).Mul(-t.zoom)
	var sketch editor.Sketch
	if p, asked := s.window.top().(*pointing); asked {
		sketch = p.sketch
	} else if s.window.top() == s && s.panning == nil {
		sketch = s.editor.Sketch()
	}
	t.sketch(sketch)
	for _, cell := range slices.Concat(s.editor.Spoilt(), sketch.Spoilt) {
		t.warn(cell)
	}
	s.drawZoom(c)
	if sketch.Label != "" {
		mouse := s.window.input.Mouse
		box := ui.Box{X: mouse.X + 16, Y: mouse.Y + 20, W: min(c.Width(ui.Label, sketch.Label)+18, s.mat.W), H: 24}.Within(s.mat)
		c.Fill(box, 6, paint.Fade(paint.Backdrop, 0.9))
		c.Text(ui.Label.Centred(), sketch.Label, box)
	}
}

func (s *workshop) drawZoom(c ui.Canvas) {
	mat, row := s.battle.mat, s.mat.Inset(8, 8)
	row = row.CutBottom(26)
	middle := c.Pixels(s.mat.Centred(0, 0)).Min
	for _, button := range []ui.Button{
		{Icon: "fit", Tip: ui.Tip{Title: "Fit the map", Text: "F"}, Click: mat.Fit},
		{Icon: "plus", Tip: ui.Tip{Title: "Zoom in", Text: "The wheel, or +"}, Click: func() { mat.Zoom(middle, zoomPerNotch) }},
		{Icon: "minus", Tip: ui.Tip{Title: "Zoom out", Text: "The wheel, or −"}, Click: func() { mat.Zoom(middle, 1/zoomPerNotch) }},
	} {
		c.Button(row.CutRight(26), button)
		row.CutRight(4)
	}
}
