package fight

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// Blind reports whether a character has lost their sight, and has nothing in its place.
func (c *Character) Blind() bool { return c.Is(table.Blinded) && !c.OtherSense }

// Unseen reports whether someone must be fought as if invisible: they are, or one of the two is in darkness.
func (f *Fight) Unseen(c, by *Character) bool {
	dark := f.Board.Has(board.Darkness) && (f.TerrainOf(c.Counter)|f.TerrainOf(by.Counter))&board.Darkness != 0
	return dark && c.ID != by.ID && !by.OtherSense || sight.Eludes(f.Table, c.Counter, by.Counter)
}
