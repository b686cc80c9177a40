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

func (w *Window) hear(elapsed time.Duration) (stray bool) {
	in := &w.input
	did := game.Stir{
		Click: in.Left.Pressed,
		Moved: w.lastClick.follow(in),
		Key:   kindOfKey(in),
		Held:  in.Left.Held || in.KeyHeld(),
	}
	if w.Covered() && did.Key != game.NoKey {
		did.Key = game.OtherKey // It is the dialog's.
	}
	listener, listens := w.screen.(Listener)
	return listens && listener.Hear(elapsed, did)
}

// A lastClick is where a mouse button last went down, on whatever screen.
type lastClick struct {
	at   image.Point
	left bool
}

// follow reports whether the mouse has been elsewhere since the last click.
func (c *lastClick) follow(in *ui.Input) bool {
	way := in.Mouse.Sub(c.at)
	left := c.left || math.Hypot(float64(way.X), float64(way.Y)) > ui.DragAfter
	c.left = left
	if in.Left.Pressed {
		*c = lastClick{at: in.Mouse}
	}
	return left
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
