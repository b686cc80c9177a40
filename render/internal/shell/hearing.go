package shell

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
)

// A Listener is a screen that tells one gesture from the next, so that a double click is one action.
type Listener interface {
	// Hear is told what the players did in each tick, and reports whether its keys are strays, to be dropped.
	Hear(elapsed time.Duration, did game.Stir) (stray bool)
}

// hear drops from the input what is left over from the last gesture.
func (w *Window) hear(elapsed time.Duration) {
	in := &w.input
	w.lastClick.follow(in, elapsed)
	did := game.Stir{
		Click: in.Left.Pressed,
		Moved: w.lastClick.left,
		Key:   kindOfKey(in),
		Held:  in.Left.Held || in.KeyHeld(),
	}
	if w.Covered() && did.Key != game.NoKey {
		did.Key = game.OtherKey // It is the dialog's.
	}
	if listener, listens := w.screen.(Listener); listens && listener.Hear(elapsed, did) {
		in.DropKeys()
	}
	if w.lastClick.echoed(in, w.Top()) {
		in.Left.Pressed = false
	} else if in.Left.Pressed {
		zone, _ := w.zones.At(in.Mouse)
		w.lastClick = lastClick{at: in.Mouse, on: w.Top(), once: zone.Once}
	}
}

// A lastClick is where a mouse button last went down, on whatever screen.
type lastClick struct {
	at   image.Point
	left bool
	// on is the layer that it was meant for.
	on   ui.Layer
	once bool
	age  time.Duration
}

// echoed reports whether a press is the second half of a double click, whose first has put something else there.
func (c *lastClick) echoed(in *ui.Input, top ui.Layer) bool {
	return in.Left.Pressed && !c.left && c.age < ui.TwoClicks && (c.once || c.on != nil && c.on != top)
}

// follow notes whether the mouse has been elsewhere since.
func (c *lastClick) follow(in *ui.Input, elapsed time.Duration) {
	way := in.Mouse.Sub(c.at)
	c.left = c.left || math.Hypot(float64(way.X), float64(way.Y)) > ui.DragAfter
	c.age += min(elapsed, longestStep)
}

var separators = []ebiten.Key{
	ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeySlash, ebiten.KeyComma, ebiten.KeyNumpadDivide,
}

func kindOfKey(in *ui.Input) game.Key {
	switch {
	case !in.KeyPressed():
		return game.NoKey
	case in.Ctrl && !in.Alt:
		return game.OtherKey
	case in.Enter():
		return game.EnterKey
	case in.Typed("0123456789") || in.Digit() >= 0:
		return game.DigitKey
	case in.Typed("/, "), in.Pressed(separators...):
		return game.SeparatorKey
	}
	return game.OtherKey
}
