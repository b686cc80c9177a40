package ui

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"knockback/render/internal/ui/device"
)

// An Input is the mouse and keyboard in one tick.
type Input struct {
	// Mouse is in logical units, and Pixel the same place in pixels.
	Mouse, Pixel        image.Point
	Moved               bool
	Left, Right, Middle MouseButton
	// Wheel is the notches turned, up being positive. A trackpad gives fractions, which suit zooming and scrolling.
	Wheel float64
	// Steps is the same turning in whole steps, for changing a number or an option.
	Steps int
	// Ctrl is also the Command key of a Mac.
	Ctrl, Shift, Alt bool

	keys   device.Keys
	reader *device.Reader
	// composed is set when text that is not yet settled has changed.
	composed bool
	// box is the text box that has the keyboard, until it has gone unheard for boxTicks.
	box      device.TextBox
	boxTicks int
}

// A MouseButton may be both Pressed and Released in one tick.
type MouseButton struct{ Pressed, Held, Released bool }

// Read takes this tick's input.
func (in *Input) Read(scale float64) {
	pixel := image.Pt(ebiten.CursorPosition())
	in.Moved, in.Pixel = pixel != in.Pixel, pixel
	in.Mouse = image.Pt(int(float64(pixel.X)/scale), int(float64(pixel.Y)/scale))
	in.Left = read(ebiten.MouseButtonLeft)
	in.Right = read(ebiten.MouseButtonRight)
	in.Middle = read(ebiten.MouseButtonMiddle)
	if in.reader == nil {
		in.reader = &device.Reader{}
	}
	var box *device.TextBox
	if in.boxTicks > 0 {
		box = &in.box
		in.boxTicks--
	}
	composing := in.keys.Composing
	in.keys = in.reader.Keys(box)
	in.composed = in.keys.Composing != composing
	in.box.Copied = ""
	in.Ctrl, in.Shift, in.Alt = in.keys.Ctrl, in.keys.Shift, in.keys.Alt
	in.Wheel, in.Steps = in.reader.Wheel()
}

// editing says that a text box has the keyboard. It lasts over the tick in which Tab goes to the next.
func (in *Input) editing(box device.TextBox) { in.box, in.boxTicks = box, 3 }

func read(button ebiten.MouseButton) MouseButton {
	return MouseButton{
		Pressed:  inpututil.IsMouseButtonJustPressed(button),
		Held:     ebiten.IsMouseButtonPressed(button),
		Released: inpututil.IsMouseButtonJustReleased(button),
	}
}

// Pressed reports whether any of the keys has just gone down. KeyA to KeyZ are the keys that bear those
// letters, on whatever layout.
func (in *Input) Pressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return slices.Contains(in.keys.Pressed, key) })
}

// Held reports whether any of the keys is down.
func (in *Input) Held(keys ...ebiten.Key) bool {
	held := func(key ebiten.Key) bool { return slices.Contains(in.keys.Held, key) }
	return in.Pressed(keys...) || slices.ContainsFunc(keys, held)
}

// KeyPressed reports whether any key but a modifier has just gone down, or typed something.
func (in *Input) KeyPressed() bool {
	return in.keys.Text != "" || slices.ContainsFunc(in.keys.Pressed, plain)
}

// SetKeys gives this tick's keys by hand: what they typed, and those that went down.
func (in *Input) SetKeys(typed string, pressed ...ebiten.Key) {
	in.keys = device.Keys{Text: typed, Signs: strings.ToLower(typed), Pressed: pressed}
}

// DropKeys forgets this tick's keys.
func (in *Input) DropKeys() { in.keys = device.Keys{} }

// KeyHeld reports whether any key but a modifier is down.
func (in *Input) KeyHeld() bool { return slices.ContainsFunc(in.keys.Held, plain) }

func plain(key ebiten.Key) bool { return !slices.Contains(modifiers, key) }

var modifiers = []ebiten.Key{
	ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight,
	ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
	ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight,
	ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight, ebiten.KeyCapsLock,
}

// Repeated is Pressed, and again and again while the key is held.
func (in *Input) Repeated(key ebiten.Key) bool {
	return in.Pressed(key) || slices.Contains(in.keys.Repeated, key)
}

// Axis is −1 or 1 when one of two keys repeats, and otherwise 0.
func (in *Input) Axis(less, more ebiten.Key) int {
	switch {
	case in.Repeated(less):
		return -1
	case in.Repeated(more):
		return 1
	}
	return 0
}

// Pan is the way that W, A, S and D are held, with right and down positive. The arrows count too if they are free.
func (in *Input) Pan(arrows bool) image.Point {
	push := func(letter, arrow ebiten.Key) int {
		if in.Held(letter) || arrows && in.Held(arrow) && !in.Shift {
			return 1
		}
		return 0
	}
	return image.Pt(
		push(ebiten.KeyD, ebiten.KeyArrowRight)-push(ebiten.KeyA, ebiten.KeyArrowLeft),
		push(ebiten.KeyS, ebiten.KeyArrowDown)-push(ebiten.KeyW, ebiten.KeyArrowUp),
	)
}

// Enter reports whether either Enter key has just gone down.
func (in *Input) Enter() bool { return in.Pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter) }

// Digit is the number key that has just gone down, or −1.
func (in *Input) Digit() int {
	for n := range 10 {
		if in.Pressed(ebiten.KeyDigit0+ebiten.Key(n), ebiten.KeyNumpad0+ebiten.Key(n)) {
			return n
		}
	}
	return -1
}

// Way is 1, or −1 with Shift: which way Tab and its like go.
func (in *Input) Way() int {
	if in.Shift {
		return -1
	}
	return 1
}

// Buttons are the mouse's three.
func (in *Input) Buttons() [3]*MouseButton { return [...]*MouseButton{&in.Left, &in.Right, &in.Middle} }

// DragAfter is how far, in logical units, a press must travel to be a drag and not a click.
const DragAfter = 6

// TwoClicks is the longest between the halves of a double click.
const TwoClicks = 400 * time.Millisecond

// Text is what was typed or pasted in this tick.
func (in *Input) Text() string { return in.keys.Text }

// Typed reports whether any of those signs, digits or small letters was given as an order, on whatever layout.
func (in *Input) Typed(signs string) bool { return strings.ContainsAny(in.keys.Signs, signs) }

// Shortcut reports whether a letter was pressed with Ctrl. AltGr, which Windows sends as Ctrl and Alt, is not that.
func (in *Input) Shortcut(letter string) bool {
	named := func(key ebiten.Key) bool { return strings.EqualFold(key.String(), letter) }
	return in.Ctrl && !in.Alt && slices.ContainsFunc(in.keys.Pressed, named)
}

// Acted reports whether a key or a button has just gone down, or the wheel turned.
func (in *Input) Acted() bool {
	return in.Left.Pressed || in.Right.Pressed || in.Middle.Pressed || in.Wheel != 0 ||
		len(in.keys.Pressed) > 0 || in.keys.Text != ""
}

// Any reports whether there is any input at all.
func (in *Input) Any() bool {
	var still MouseButton
	return in.Acted() || in.Moved || len(in.keys.Held) > 0 || in.composed ||
		in.Left != still || in.Right != still || in.Middle != still
}
