package render

import (
	"image"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

func (b *battle) drawMap(c ui.Canvas) {
	b.mat.Draw(c.Image, b.withAdvice(b.overlay()))
}

// pointerPixel is where on the screen the sitting's pointer is.
func (b *battle) pointerPixel() (p image.Point, onMap bool) {
	at, byKeyboard := b.sitting.Pointer()
	if byKeyboard {
		return b.mat.Position(at.Cell), at.OnMap
	}
	return b.window.input.Pixel, at.OnMap
}

// zoom keeps the pointer still, or without one the middle of the map.
func (b *battle) zoom(factor float64) {
	at, onMap := b.pointerPixel()
	if !onMap {
		middle := b.layout.mat.Middle()
		at = image.Pt(int(float64(middle.X)*b.window.scale), int(float64(middle.Y)*b.window.scale))
	}
	b.mat.Zoom(at, factor)
}

func (b *battle) overlay() stage.Overlay {
	s := b.sitting
	if b.acting() {
		return stage.Overlay{}
	}
	at, byKeyboard := s.Pointer()
	plan := s.Plan()
	if !at.OnMap && plan.Command == "" && b.window.top() == b {
		plan, _ = s.Forecast()
	}
	overlay := stage.Overlay{
		Active: game.OrderOfPlay(b.shown.Clock, s.Actor()).Now, Selected: s.Selected(), Target: plan.Target.Who,
		Reach: s.Reach(), Waypoints: s.Waypoints(), Lit: s.NextCells(),
	}
	if from, to, lines := s.Measured(); len(lines) > 0 {
		overlay.Ruler = &stage.Ruler{From: from, To: to, Label: strings.Join(lines, "\n")}
	}
	if plan.Command != "" {
		overlay.Preview = &plan.Preview
	}
	if at.OnMap && plan.Preview.Forecast != nil && plan.Preview.Route == nil {
		overlay.Reach = nil // it would only clutter an attack made on the spot
	}
	if plan.Target.OnWall {
		overlay.Sections = []int{plan.Target.Section}
	}
	switch {
	case s.Throw() != nil:
	case byKeyboard:
		overlay.Cursor = &at.Cell
	case at.OnMap && s.Knockback() == 0:
		overlay.Hover = &at.Cell
	}
	overlay.Ghost = b.ghost()
	b.pointOut(&overlay)
	return overlay
}

func (b *battle) ghost() *stage.Ghost {
	who := b.sitting.Lifted()
	if who == "" && b.gesture.dragged {
		who = b.gesture.counter
	}
	if at, onMap := b.pointerPixel(); onMap && who != "" {
		return &stage.Ghost{Who: who, At: at}
	}
	return nil
}

// drawLegend describes what is under the pointer. It lies over the foot of the log, so as to hide none of the map.
func (b *battle) drawLegend(c ui.Canvas, box ui.Box) {
	p, onMap := b.pointerPixel()
	if !onMap || b.acting() || b.window.top() != b || b.sitting.Throw() != nil {
		return
	}
	at, _ := b.sitting.Pointer()
	title, text, _ := strings.Cut(b.mat.Tooltip(p), "\n")
	if title == "" {
		return
	}
	title += " · " + at.Cell.String()
	flow := func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Label, title, column)
		c.Paragraph(ui.Small, text, column)
	}
	card := c.CardBox(&ui.Box{X: box.X + 8, W: box.W - 16}, flow)
	card.Y = box.Bottom() - 7 - card.H
	c.Sheet(card, paint.Backdrop)
	c.Card(card, paint.Fade(paint.Backdrop, 0), flow)
}
