package battle

import (
	"image"

	"knockback/game"
	"knockback/render/internal/stage"
)

// A pointer says what the mouse or the keyboard's cursor is on, and so what is to be drawn over the map.
type pointer struct {
	seat
	panels   *panels
	follower *follower
	mouse    *mouse
}

// pixel is where on the screen the sitting's pointer is.
func (p *pointer) pixel() (at image.Point, onMap bool) {
	spot, byKeyboard := p.sitting.Pointer()
	if byKeyboard {
		return p.stage.Position(spot.Cell), spot.OnMap
	}
	return p.window.Pixel(), spot.OnMap
}

// zoomPoint is what a zoom keeps still: the pointer, or without one the middle of the map.
func (p *pointer) zoomPoint() image.Point {
	if at, onMap := p.pixel(); onMap {
		return at
	}
	return p.stage.Middle()
}

// describe says what the pointer is on.
func (p *pointer) describe() (heading, text string) {
	pixel, onMap := p.pixel()
	if !onMap || p.sitting.Throw() != nil || !p.panels.forecast.Box().Empty() {
		return "", ""
	}
	heading, text = p.stage.Describe(pixel)
	if heading == "" {
		return "", ""
	}
	at, _ := p.sitting.Pointer()
	return heading + " · " + at.Cell.String(), text
}

// overlay is all that is drawn over the map.
func (p *pointer) overlay() stage.Overlay {
	if p.follower.acting() {
		return stage.Overlay{}
	}
	overlay := p.planned()
	overlay.Ghost = p.ghost()
	if p.tutor != nil {
		p.tutor.PointOut(&overlay)
	}
	if _, advised := p.sitting.Advice(); advised || p.panels.rerun.Running() { // The map is left to the bot's command.
		overlay.Reach, overlay.Hover, overlay.Cursor = nil, nil, nil
	}
	return overlay
}

// previewed is what a click would do or, with the pointer off the map, the attack that it was last on.
func (p *pointer) previewed() game.Plan {
	plan := p.sitting.Plan()
	if at, _ := p.sitting.Pointer(); !at.OnMap && plan.Command == "" && !p.window.Covered() {
		plan, _ = p.sitting.Forecast()
	}
	return plan
}

// planned is what the player is pointing at and planning.
func (p *pointer) planned() stage.Overlay {
	s := p.sitting
	at, byKeyboard := s.Pointer()
	plan := p.previewed()
	overlay := stage.Overlay{
		Active:    game.OrderOfPlay(p.follower.moment.Table.Clock, s.Actor()).Now,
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
		card, carded := p.panels.forecast.Plan(p.window.Mouse())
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

func (p *pointer) ghost() *stage.Ghost {
	who := p.mouse.carried()
	if at, onMap := p.pixel(); onMap && who != "" {
		return &stage.Ghost{Who: who, At: at}
	}
	return nil
}
