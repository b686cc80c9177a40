package fight

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
)

// Weightless reports whether a character is in zero-g, with no flight to get about by.
func (f *Fight) Weightless(c *Character) bool {
	return c.Flight == 0 && f.TerrainOf(c.Counter)&board.ZeroG != 0
}

// Floundering reports whether a character is under water, and cannot breathe there.
func (f *Fight) Floundering(c *Character) bool {
	return f.TerrainOf(c.Counter)&board.Underwater != 0 && !c.CanBreathe(board.Underwater)
}

// Breathless reports whether a character is holding their breath.
func (f *Fight) Breathless(c *Character) bool {
	if c.Vehicle {
		return false
	}
	terrain := f.TerrainOf(c.Counter)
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

// HardGround reports whether someone hurled to a place would hit the ground there.
func (f *Fight) HardGround(c *Character, p board.Place) bool {
	const soft = board.Wet | board.Pit | board.ZeroG
	return f.Board.Supports(c.FootprintAt(p)) && f.Board.TerrainOf(c.FootprintAt(p))&soft == 0
}

// CellsTo is the distance from a character to a place.
func (f *Fight) CellsTo(c *Character, p board.Place) int {
	return f.DistanceTo(c.Counter, table.Spot(p))
}

// Supposing is the fight as it would be with some sections broken, for a forecast.
func (f *Fight) Supposing(broken []int) *Fight {
	t := rebuild.Supposing(f.Table, broken)
	if t == f.Table {
		return f
	}
	supposed := *f
	supposed.Table = t
	return &supposed
}
