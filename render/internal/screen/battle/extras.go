package battle

import (
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

// An extra is a feature that may take the mouse and the map for itself, as the pen does. Any of its parts may be nil.
type extra struct {
	// items are its lines in the main menu, and rail its buttons on the rail. Both are asked for afresh each time.
	items func(beside ui.Box) []ui.Item
	rail  func() []tools.Button
	// keys and mouse come before the screen's own, and report whether they have used this tick's input.
	keys  func(in *ui.Input) (used bool)
	mouse func(in *ui.Input, overMap bool) (used bool)
	// overlay changes what the stage draws, and draw draws over the map but under the panels.
	overlay func(*stage.Overlay)
	draw    func(c ui.Canvas, floor *panel.Floor)
	// hint says what a click will do while the extra has the mouse, and is otherwise empty.
	hint func() string
	// tick is called at every tick, once the screen has followed the sitting.
	tick func()
}

// extras are those of one screen.
type extras []extra

func (all extras) items(beside ui.Box) (items []ui.Item) {
	for _, e := range all {
		if e.items != nil {
			items = append(items, e.items(beside)...)
		}
	}
	return items
}

func (all extras) rail() (buttons []tools.Button) {
	for _, e := range all {
		if e.rail != nil {
			buttons = append(buttons, e.rail()...)
		}
	}
	return buttons
}

func (all extras) keys(in *ui.Input) (used bool) {
	for _, e := range all {
		if e.keys != nil && e.keys(in) {
			return true
		}
	}
	return false
}

func (all extras) mouse(in *ui.Input, overMap bool) (used bool) {
	for _, e := range all {
		if e.mouse != nil && e.mouse(in, overMap) {
			return true
		}
	}
	return false
}

func (all extras) overlay(overlay stage.Overlay) stage.Overlay {
	for _, e := range all {
		if e.overlay != nil {
			e.overlay(&overlay)
		}
	}
	return overlay
}

func (all extras) draw(c ui.Canvas, _ *ui.Box, shown panel.Shown) {
	for _, e := range all {
		if e.draw != nil {
			e.draw(c, shown.Floor)
		}
	}
}

func (all extras) hint() string {
	for _, e := range all {
		if e.hint != nil && e.hint() != "" {
			return e.hint()
		}
	}
	return ""
}

func (all extras) tick() {
	for _, e := range all {
		if e.tick != nil {
			e.tick()
		}
	}
}
