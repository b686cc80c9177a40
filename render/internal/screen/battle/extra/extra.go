// Package extra is the features of a battle that take the mouse and the map for themselves: the pen, the fog's brush,
// and the frame of the players' screen.
package extra

import (
	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/tv"
	"knockback/render/internal/ui"
)

// A Host is the battle's screen, as far as the extras need it.
type Host struct {
	Window  *shell.Window
	Sitting *game.Sitting
	Stage   *stage.View
	Screen  ui.Layer
	Lesson  bool
	// Private keeps something from opening in the table view.
	Private func(open func()) func()
	// Dragging reports whether the screen's own mouse is pressed, and Room is the part of the map that is clear.
	Dragging func() bool
	Room     func() ui.Box
}

// New makes a screen's extras. The set may be nil.
func New(h *Host, set *tv.Set) All { return All{newMarking(h), newBroadcast(h, set)} }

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

// All are those of one screen.
type All []extra

// Items are their lines in the main menu.
func (all All) Items(beside ui.Box) (items []ui.Item) {
	for _, e := range all {
		if e.items != nil {
			items = append(items, e.items(beside)...)
		}
	}
	return items
}

// Rail is their buttons on the rail.
func (all All) Rail() (buttons []tools.Button) {
	for _, e := range all {
		if e.rail != nil {
			buttons = append(buttons, e.rail()...)
		}
	}
	return buttons
}

// Keys reports whether one has used this tick's keys.
func (all All) Keys(in *ui.Input) (used bool) {
	for _, e := range all {
		if e.keys != nil && e.keys(in) {
			return true
		}
	}
	return false
}

// Mouse reports whether one has used this tick's mouse.
func (all All) Mouse(in *ui.Input, overMap bool) (used bool) {
	for _, e := range all {
		if e.mouse != nil && e.mouse(in, overMap) {
			return true
		}
	}
	return false
}

// Overlay takes out of an overlay what one has no use for.
func (all All) Overlay(overlay stage.Overlay) stage.Overlay {
	for _, e := range all {
		if e.overlay != nil {
			e.overlay(&overlay)
		}
	}
	return overlay
}

// Draw draws over the map, before any panel.
func (all All) Draw(c ui.Canvas, _ *ui.Box, shown panel.Shown) {
	for _, e := range all {
		if e.draw != nil {
			e.draw(c, shown.Floor)
		}
	}
}

// Hint says what a click will do while one has the mouse.
func (all All) Hint() string {
	for _, e := range all {
		if e.hint != nil && e.hint() != "" {
			return e.hint()
		}
	}
	return ""
}

// Tick is for when the screen has followed the sitting.
func (all All) Tick() {
	for _, e := range all {
		if e.tick != nil {
			e.tick()
		}
	}
}
