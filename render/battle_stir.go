package render

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
)

// A lastClick is where a mouse button last went down, on whatever screen.
type lastClick struct {
	at image.Point
	// left says that the mouse has been elsewhere since.
	left bool
}

// stir puts this tick's input as a Sitting hears it.
func (c *lastClick) stir(in *ui.Input) game.Stir {
	way := in.Mouse.Sub(c.at)
	c.left = c.left || math.Hypot(float64(way.X), float64(way.Y)) > dragAfter
	stir := game.Stir{Click: in.Left.Pressed, Moved: c.left, Key: kindOfKey(in), Held: in.Left.Held || in.KeyHeld()}
	if stir.Click {
		*c = lastClick{at: in.Mouse}
	}
	return stir
}

func kindOfKey(in *ui.Input) game.Key {
	switch {
	case !in.KeyPressed():
		return game.NoKey
	case in.Ctrl && !in.Alt:
		return game.OtherKey
	case in.Enter():
		return game.EnterKey
	case in.Typed("0123456789") || pressedDigit(in) >= 0:
		return game.DigitKey
	case in.Typed("/, "), in.Pressed(ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeySlash,
		ebiten.KeyComma, ebiten.KeyNumpadDivide):
		return game.SeparatorKey
	}
	return game.OtherKey
}

// pressedDigit is the number key that has just gone down, or −1.
func pressedDigit(in *ui.Input) int {
	for n := range 10 {
		if in.Pressed(ebiten.KeyDigit0+ebiten.Key(n), ebiten.KeyNumpad0+ebiten.Key(n)) && !in.Typed("+-=") {
			return n
		}
	}
	return -1
}

// hear tells the battle on screen of the players' hands, and reports whether the input is to be left alone.
func (w *window) hear(elapsed time.Duration) (stray bool) {
	stir := w.lastClick.stir(&w.input)
	b, playing := w.screen.(*battle)
	if !playing {
		return false
	}
	stir.Animating = b.acting()
	if w.top() != b && stir.Key != game.NoKey {
		stir.Key = game.OtherKey // It is the dialog's.
	}
	return b.sitting.Hear(elapsed, stir)
}
