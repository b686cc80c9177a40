package sim

import (
	"fmt"
	"math"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// The colours of falls and of broken walls, strong enough to show on paper.
var fallInk, breakInk = paint.Crimson, paint.Violet

func (s *Screen) moveCamera(in *ui.Input, overMap bool) {
	for _, button := range in.Buttons() {
		if overMap && button.Pressed {
			s.grip.Take(in, button)
		}
	}
	s.grip.Pull(in, s.stage)
	if overMap && in.Wheel != 0 {
		s.stage.Wheel(in)
	}
	s.stage.ZoomKeys(in, s.stage.Middle())
}

func (s *Screen) drawMap(c ui.Canvas) {
	s.stage.KeepClear(c.Pixels(s.mapBox))
	s.stage.ShowIn(s.mapBox, c.Scale, s.result().Opening)
	if s.marked != s.revision {
		s.marked = s.revision
		s.stage.Spoil()
	}
	if !s.fitted {
		s.fitted = true
		s.stage.Fit()
	}
	s.stage.Draw(c.Image, stage.Overlay{})
}

// drawMarks shows where people fall and walls break. Size says how often. It is a layer of the borrowed stage,
// so that counters and names lie over it.
func (s *Screen) drawMarks(t stage.Tracing, _ *view.Table) {
	if s.window.Screen() != s {
		return
	}
	r := s.result()
	for i, section := range r.Opening.Map.Sections {
		if r.Breaks[i] == 0 {
			continue
		}
		weight := math.Sqrt(r.Share(r.Breaks[i]))
		colour := paint.Fade(breakInk, 0.35+0.6*weight)
		if section.Block || section.Floor {
			paint.Ring(t.Image, t.Centre(section.Cell), 0.42*t.Zoom, max(0.3*weight*t.Zoom, t.Scale), colour)
		} else {
			paint.Line(t.Image, t.At(section.From), t.At(section.To), (0.1+0.4*weight)*t.Zoom, colour)
		}
	}
	most := 1
	for _, falls := range r.Falls {
		most = max(most, falls)
	}
	for cell, falls := range r.Falls {
		if weight := math.Pow(float64(falls)/float64(most), 0.4); t.InView(cell) {
			radius := math.Round(max(0.6*weight*t.Zoom, 1.5*t.Scale))
			paint.Circle(t.Image, t.Centre(cell), radius, paint.Fade(fallInk, 0.65))
		}
	}
}

func (s *Screen) drawLegend(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Backdrop)
	box = box.Inset(10, 4)
	tip := ui.Tip{Title: "Fit the map · F", Text: "The wheel zooms, and a drag pans."}
	widget.Button{Icon: "fit", Tip: tip, Click: s.stage.Fit}.Draw(c, box.CutRight(28).Centred(28, 28))
	row := box.CutTop(20)
	c.Fill(row.CutLeft(16).Centred(12, 12), 6, fallInk)
	c.Run(ui.Body, " Where people fall     ", &row)
	broken := paint.Mix(breakInk, paint.White, 0.25)
	c.Fill(row.CutLeft(20).Centred(18, 6), 0, broken)
	c.Outline(row.CutLeft(18).Centred(14, 14), 7, 3, broken)
	c.Run(ui.Body, " Where walls and floors break", &row)
	if pointed := s.pointed(); pointed != "" {
		c.Fitted(ui.Body.In(paint.Accent), pointed, box)
	} else {
		c.Text(ui.Small, "A bigger mark is more often. Point at one for its figure.", box)
	}
}

func (s *Screen) pointed() string {
	r, at := s.result(), s.window.Pixel()
	breaks := func(i int) string {
		wall := ui.Capital(r.Opening.Map.Sections[i].Wall)
		return wall + " breaks here in " + view.Percent(r.Share(r.Breaks[i])) + " of battles"
	}
	if i, onWall := s.stage.SectionAt(at); onWall && r.Breaks[i] > 0 {
		return breaks(i)
	}
	cell, onMap := s.stage.CellAt(at)
	if onMap && r.Falls[cell] > 0 {
		return fmt.Sprintf("Knock-outs at %s: %d in %d battles", cell, r.Falls[cell], r.Battles)
	}
	for i, section := range r.Opening.Map.Sections {
		if onMap && section.Floor && section.Cell == cell && r.Breaks[i] > 0 {
			return breaks(i)
		}
	}
	return ""
}
