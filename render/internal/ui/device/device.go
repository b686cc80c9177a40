// Package device turns what keyboards, mice and trackpads send into what their users mean,
// alike on every layout, on the desktop and in a browser.
package device

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Modifiers are the keys that change others. Ctrl is also a Mac's Command, and Alt is also AltGr.
type Modifiers struct{ Ctrl, Shift, Alt bool }

// A key is a place on the keyboard, by its American name, and what the user's layout has there.
type key struct {
	place ebiten.Key
	label rune
}

// A report is the keyboard as a system tells of it.
type report struct {
	Modifiers
	pressed []key
	held    []ebiten.Key
	text    string
}

// Keys are what was meant by the keyboard in one tick. KeyA to KeyZ are the keys that bear those letters.
type Keys struct {
	Modifiers
	Pressed, Held, Repeated []ebiten.Key
	// Signs are the small letters, digits and signs that give orders. No key repeats a letter or a digit.
	Signs string
	// Text is for a text box: all that was typed or pasted. Composing is what is not yet settled, as after a dead key.
	Text, Composing string
}

// A TextBox tells the system of the text that is being edited.
type TextBox struct {
	// Caret is in pixels.
	Caret image.Point
	// Copied is to go to the clipboard.
	Copied string
}

// A Reader follows the devices from tick to tick.
type Reader struct {
	backlog  backlog
	keyboard keyboard
	wheel    wheel
	system   system
}

// Keys reads this tick's keys. Box is nil unless text is being edited.
func (r *Reader) Keys(box *TextBox) Keys {
	keys := r.keyboard.mean(r.backlog.pace(r.system.report(), box != nil))
	r.system.edit(box, &keys)
	return keys
}

// Wheel reads this tick's turning, up being positive: in notches, and in whole steps.
func (r *Reader) Wheel() (notches float64, steps int) {
	notches = r.system.notches()
	return notches, r.wheel.steps(notches, time.Now())
}
