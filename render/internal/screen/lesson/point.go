package lesson

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// regions are those that a lesson's file may name, to have them marked.
var regions = map[string]battle.Region{
	"chart":   battle.Chart,
	"menu":    battle.Menus,
	"order":   battle.Order,
	"roster":  battle.Left,
	"actions": battle.Bar,
	"log":     battle.Right,
	"tools":   battle.Rail,
}

// pointer is the colour of whatever a step points at.
var pointer = paint.Mix(paint.Blue, paint.Chosen, 0.45)

func (t *tutor) Height(c ui.Canvas) int { return t.narrator.Height(c) }

// Draw marks what the step points at, and then gives its words.
func (t *tutor) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if region, marked := regions[t.narrator.Page().Panel]; marked {
		box := t.screen.Region(region)
		c.Outline(box.Inset(-4, -4), 10, 3, paint.White)
		c.Outline(box.Inset(-1, -1), 7, 4, pointer)
	}
	t.narrator.Draw(c, room, shown)
}

// ring chooses the cells to be ringed. A whole patch is only lit.
func (t *tutor) ring() {
	const most = 8
	cells := t.lesson.Cells()
	if len(cells) > most || t.lesson.Progress() == game.Done {
		cells = nil
	}
	if !slices.Equal(cells, t.ringed) {
		t.ringed = cells
		t.screen.Stage().Spoil()
	}
}

// drawRings marks what a step points at, to be seen from across a room. It is a layer, so that names lie over it.
func (t *tutor) drawRings(on stage.Tracing, _ *view.Table) {
	if t.screen.Acting() {
		return
	}
	for _, cell := range t.ringed {
		centre, radius := on.Centre(cell), 0.68*on.Zoom+4*on.Scale
		paint.Ring(on.Image, centre, radius, 6*on.Scale, paint.White)
		paint.Ring(on.Image, centre, radius, 3.5*on.Scale, pointer)
	}
}

// PointOut adds the cells that the step points at. A preview of its own is shown without the learner's choices.
func (t *tutor) PointOut(overlay *stage.Overlay) {
	t.ring()
	if len(overlay.Lit) == 0 {
		overlay.Lit = t.lesson.Cells()
	}
	if t.lesson.Previewing() {
		overlay.Hover, overlay.Cursor = nil, nil
	}
	// The next character's reach would only draw the eye from what has just been shown.
	if !t.learnersTurn() && overlay.Hover == nil && overlay.Cursor == nil {
		overlay.Reach = nil
	}
}
