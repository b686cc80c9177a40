package edition

import "knockback/rules/internal/board"

// A Material is what a wall is made of.
type Material struct {
	Def  int `toml:"def" limit:"0,1000"`
	Body int `toml:"body" limit:"1,1000"`
	// ED is 0 where it is the same as Def.
	ED int `toml:"ed" limit:"0,1000"`
}

// MaterialNames lists the Materials in order. The slice is shared.
func (e *Edition) MaterialNames() []string { return e.materialNames }

// Strengthen gives a wall its DEF and BODY, and the toughness that knockback must beat.
func (e *Edition) Strengthen(w *board.Wall, def, body int) {
	w.Def, w.Body, w.Toughness = def, body, body
	if e.Walls.DefAddsToToughness {
		w.Toughness += def
	}
}

// ToughnessName says which of a wall's figures make its toughness.
func (e *Edition) ToughnessName() string {
	if e.Walls.DefAddsToToughness {
		return "DEF and BODY"
	}
	return "BODY"
}
