package fight

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// Weightless reports whether a character is in zero-g, with no flight to get about by.
func (f *Fight) Weightless(c *Character) bool {
	return c.Flight == 0 && f.Board.Terrain(c.Place())&board.ZeroG != 0
}

// Floundering reports whether a character is under water, and cannot breathe there.
func (f *Fight) Floundering(c *Character) bool {
	return f.Board.Terrain(c.Place())&board.Underwater != 0 && !c.CanBreathe(board.Underwater)
}

// Breathless reports whether a character is holding their breath.
func (f *Fight) Breathless(c *Character) bool {
	terrain := f.Board.Terrain(c.Place())
	for _, kind := range []board.Kind{board.Underwater, board.Smoke, board.Vacuum} {
		if terrain&kind != 0 && !c.CanBreathe(kind) {
			return true
		}
	}
	return c.Is(table.Breathless)
}

// Helpless reports whether a Recovery has left a character at OCV and DCV 0.
func (f *Fight) Helpless(c *Character) bool {
	return c.Is(table.Recovering) && f.Recovery.LeavesHelpless
}

// Soft is where a hurled body hits no ground.
const Soft = board.Wet | board.Pit | board.ZeroG
