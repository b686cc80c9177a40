package render

import (
	"fmt"
	"image"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// The colours of falls and of broken walls, strong enough to show on paper.
var fallInk, breakInk = ink.RGB(0xe5362b), ink.RGB(0x8425b8)

func (s *simulation) moveCamera(in *ui.Input, overMap bool) {
	mat, middle := s.battle.mat, ui.Canvas{Scale: s.window.scale}.Pixels(s.mat.Centred(0, 0)).Min
	if !in.Left.Held && !in.Right.Held && !in.Middle.Held {
		s.panning = false
	}
	switch {
	case s.panning:
		mat.Pan(float64(in.Pixel.X-s.last.X), float64(in.Pixel.Y-s.last.Y))
	case overMap && (in.Left.Pressed || in.Right.Pressed || in.Middle.Pressed):
		s.panning = true
	case overMap && in.Wheel != 0:
		mat.Zoom(in.Pixel, math.Pow(zoomPerNotch, max(min(in.Wheel, 3), -3)))
	case in.Typed("+="):
		mat.Zoom(middle, zoomPerNotch)
	case in.Typed("-_"):
		mat.Zoom(middle, 1/zoomPerNotch)
	case in.Typed("f"):
		mat.Fit()
	}
	s.last = in.Pixel
}

// drawMap marks the opening with where people fall and walls break. Size says how often.
func (s *simulation) drawMap(c ui.Canvas) {
	mat, r := s.battle.mat, s.result()
	if mat.Show(c.Pixels(s.mat), c.Scale, r.Opening); !s.fitted {
		s.fitted = true
		mat.Fit()
	}
	mat.Draw(c.Image, stage.Overlay{})
	t := tracing{Canvas: c.Clipped(s.mat), grid: r.Opening.Map.Grid, zoom: mat.CellSize()}
	t.origin = paint.Pt(mat.Inches(image.Point{})).Mul(-t.zoom)
	for i, section := range r.Opening.Map.Sections {
		if r.Breaks[i] == 0 {
			continue
		}
		weight := math.Sqrt(r.Share(r.Breaks[i]))
		colour := paint.Fade(breakInk, 0.35+0.6*weight)
		if section.Block {
			paint.Ring(t.Image, t.at(t.grid.Centre(section.Cell)), 0.42*t.zoom, max(0.3*weight*t.zoom, c.Scale), colour)
		} else {
			paint.Line(t.Image, t.at(section.From), t.at(section.To), (0.1+0.4*weight)*t.zoom, colour)
		}
	}
	most := 1
	for _, falls := range r.Falls {
		most = max(most, falls)
	}
	for cell, falls := range r.Falls {
		if weight := math.Pow(float64(falls)/float64(most), 0.4); t.inView(cell) {
			paint.Circle(t.Image, t.at(t.grid.Centre(cell)), math.Round(max(0.5*weight*t.zoom, 1.5*c.Scale)), paint.Fade(fallInk, 0.65))
		}
	}
	// The counters go back on top, smaller, so that both they and the marks can be read.
	counters := paint.Counters(r.Opening)
	for _, who := range r.Opening.Characters {
		if r.Falls[who.At] > 0 && t.inView(who.At) {
			counters[who.Name].Draw(t.Image, t.at(t.grid.Centre(who.At)), 0.34*t.zoom)
		}
	}
}

func (s *simulation) drawLegend(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	box = box.Inset(10, 4)
	c.Button(box.CutRight(28).Centred(28, 28), ui.Button{Icon: "fit", Tip: ui.Tip{Title: "Fit the map · F", Text: "The wheel zooms, and a drag pans."}, Click: s.battle.mat.Fit})
	row := box.CutTop(20)
	c.Fill(row.CutLeft(16).Centred(12, 12), 6, fallInk)
	c.Run(ui.Body, " Where people fall     ", &row)
	c.Fill(row.CutLeft(20).Centred(18, 6), 0, paint.Mix(breakInk, paint.White, 0.25))
	c.Run(ui.Body, " Where walls break", &row)
	if pointed := s.pointed(); pointed != "" {
		c.Text(c.Shrunk(ui.Body.In(paint.Accent), pointed, box.W), pointed, box)
	} else {
		c.Text(ui.Small, "A bigger mark is more often. Point at one for its figure.", box)
	}
}

func (s *simulation) pointed() string {
	mat, r, at := s.battle.mat, s.result(), s.window.input.Pixel
	if i, onWall := mat.SectionAt(at); onWall && r.Breaks[i] > 0 {
		return capital(r.Opening.Map.Sections[i].Wall) + " breaks here in " + view.Percent(r.Share(r.Breaks[i])) + " of battles"
	}
	if cell, onMap := mat.CellAt(at); onMap && r.Falls[cell] > 0 {
		return fmt.Sprintf("Knock-outs at %s: %d in %d battles", cell, r.Falls[cell], r.Battles)
	}
	return ""
}
