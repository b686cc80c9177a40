package battle

import (
	"image"

	"knockback/game"
	"knockback/render/internal/stage"
)

// pointerPixel is where on the screen the sitting's pointer is.
func (b *Screen) pointerPixel() (p image.Point, onMap bool) {
	at, byKeyboard := b.sitting.Pointer()
	if byKeyboard {
		return b.stage.Position(at.Cell), at.OnMap
	}
	return b.window.Pixel(), at.OnMap
}

// zoomPoint is what a zoom keeps still: the pointer, or without one the middle of the map.
func (b *Screen) zoomPoint() image.Point {
	if at, onMap := b.pointerPixel(); onMap {
		return at
	}
	return b.stage.Middle()
}

// describe says what the pointer is on.
func (b *Screen) describe() (heading, text string) {
	p, onMap := b.pointerPixel()
	if !onMap || b.sitting.Throw() != nil || !b.forecast.Box().Empty() {
		return "", ""
	}
	heading, text = b.stage.Describe(p)
	if heading == "" {
		return "", ""
	}
	at, _ := b.sitting.Pointer()
	return heading + " · " + at.Cell.String(), text
}

// overlay is all that is drawn over the map.
func (b *Screen) overlay() stage.Overlay {
	if b.Acting() {
		return stage.Overlay{}
	}
	overlay := b.planned()
	overlay.Ghost = b.ghost()
	if b.tutor != nil {
		b.tutor.PointOut(&overlay)
	}
	if _, advised := b.sitting.Advice(); advised || b.rerun.Running() { // The map is left to the bot's command.
		overlay.Reach, overlay.Hover, overlay.Cursor = nil, nil, nil
	}
	return overlay
}

// previewed is what a click would do or, with the pointer off the map, the attack that it was last on.
func (b *Screen) previewed() game.Plan {
	plan := b.sitting.Plan()
	if at, _ := b.sitting.Pointer(); !at.OnMap && plan.Command == "" && !b.window.Covered() {
		plan, _ = b.sitting.Forecast()
	}
	return plan
}

// planned is what the player is pointing at and planning.
func (b *Screen) planned() stage.Overlay {
	s := b.sitting
	at, byKeyboard := s.Pointer()
	plan := b.previewed()
	overlay := stage.Overlay{
		Active:    game.OrderOfPlay(b.moment.Table.Clock, s.Actor()).Now,
		Selected:  s.Selected(),
		Target:    plan.Target.Who,
		Reach:     s.Reach(),
		Waypoints: s.Waypoints(),
		Threat:    s.Threat(),
		Lit:       append(s.Picked(), s.NextCells()...),
	}
	if from, to, lines := s.Measured(); len(lines) > 0 {
		overlay.Ruler = &stage.Ruler{From: from, To: to, Heading: lines[0], Notes: lines[1:]}
	}
	if plan.Command != "" {
		card, carded := b.forecast.Plan(b.window.Mouse())
		overlay.Preview, overlay.Carded = &plan.Preview, carded && card.Command == plan.Command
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
	return overlay
}

func (b *Screen) ghost() *stage.Ghost {
	who := b.mouse.carried()
	if at, onMap := b.pointerPixel(); onMap && who != "" {
		return &stage.Ghost{Who: who, At: at}
	}
	return nil
}
