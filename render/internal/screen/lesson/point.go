package lesson

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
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

func (t *tutor) Height(c ui.Canvas) int { return t.narrator.Height(c) }

// Draw marks what the step points at, and then gives its words.
func (t *tutor) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if region, marked := regions[t.narrator.Page().Panel]; marked {
		c.Outline(t.screen.Region(region).Inset(1, 1), 6, 3, paint.Blue)
	}
	if t.lesson.Progress() != game.Done && !shown.Acting {
		t.drawRings(c.Clipped(t.screen.Region(battle.Map)))
	}
	t.narrator.Draw(c, room, shown)
}

// drawRings rings the cells that a step points at, to be seen from across a room. A whole patch is only lit.
func (t *tutor) drawRings(c ui.Canvas) {
	const most = 8
	cells, view := t.lesson.Cells(), t.screen.Stage()
	if len(cells) > most {
		return
	}
	for _, cell := range cells {
		at := view.Position(cell)
		centre, radius := paint.P(at.X, at.Y), 0.62*view.CellSize()+4*c.Scale
		paint.Ring(c.Image, centre, radius, 6*c.Scale, paint.White)
		paint.Ring(c.Image, centre, radius, 3.5*c.Scale, paint.Mix(paint.Blue, paint.Chosen, 0.45))
	}
}

// PointOut adds the cells that the step points at. A preview of its own is shown without the learner's choices.
func (t *tutor) PointOut(overlay *stage.Overlay) {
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
