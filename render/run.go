// Package render is the window: input in, pictures out. It decides nothing.
package render

import (
	"errors"

	"knockback/game"
)

// Run opens the window on a game, or on the start screen if g is nil.
func Run(g *game.Game) error {
	_ = g
	return errors.New("there is no display to open a window on; `knockback run` plays without one")
}
