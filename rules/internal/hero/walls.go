package hero

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
)

// ReadWall works out a wall's DEF and BODY from its material and its keys.
func (f *Fight) ReadWall(w *board.Wall, keys *form.Form) {
	usual := "interior"
	if keys.Has("body") {
		usual = ""
	}
	w.Material = keys.Choice("material", usual, slices.Sorted(maps.Keys(f.Materials))...)
	stuff := f.Materials[w.Material]
	w.Hardness = keys.Int("def", stuff.Def, 0, largest)
	if !f.Walls.MaterialsHaveDef {
		stuff = material{Body: stuff.Def + stuff.Body}
	}
	f.strengthen(w, keys.Int("def", stuff.Def, 0, largest), keys.Int("body", stuff.Body, 0, largest))
	if !f.Walls.HaveED {
		// It is kept for another edition.
		keys.Has("ed")
		return
	}
	if keys.Has("def") || stuff.ED == 0 {
		stuff.ED = w.Def
	}
	if ed := keys.Int("ed", stuff.ED, 0, largest); ed != w.Def {
		w.ED = &ed
	}
}

func wallDefence(w *board.Wall, energy bool) int {
	if energy && w.ED != nil {
		return *w.ED
	}
	return w.Def
}

func (e *Edition) strengthen(w *board.Wall, def, body int) {
	w.Def, w.Body, w.Toughness = def, body, body
	if e.Walls.DefAddsToToughness {
		w.Toughness += def
	}
}

// Describe gives a section's toughness.
func (f *Fight) Describe(section int) (mark, summary string) {
	wall := f.Board.Section(section)
	summary = fmt.Sprintf("%s · %d BODY", f.MaterialOf(section), wall.Body-f.Board.State(section).Damage)
	if wall.Def > 0 {
		summary += fmt.Sprint(", DEF ", wall.Def)
	}
	if wall.ED != nil {
		summary += fmt.Sprintf(" (%d against energy)", *wall.ED)
	}
	return strconv.Itoa(f.Board.Toughness(section)), summary
}

// dent is the BODY that a harm takes off an obstacle.
func (f *Fight) dent(o board.Obstacle, h *harm) int {
	if wall := f.Board.Section(o.Toughest); !wall.Unbreakable {
		return max(0, h.body-h.pierced(wallDefence(wall.Wall, h.energy)))
	}
	return 0
}

func (f *Fight) bodyLeft(o board.Obstacle) int {
	return f.Board.Section(o.Toughest).Body - f.Board.State(o.Toughest).Damage
}

func (f *Fight) breaks(o board.Obstacle, h *harm) bool {
	return o.Toughness != board.Unlimited && f.dent(o, h) >= f.bodyLeft(o)
}

// wear takes a harm off an obstacle, and reports whether it broke.
func (f *Fight) wear(o board.Obstacle, h *harm) bool {
	broke, dent := f.breaks(o, h), f.dent(o, h)
	if broke {
		f.Break(o.Sections)
	} else if dent > 0 {
		f.Board = f.Board.WithStates([]int{o.Toughest}, func(_ int, state *board.State) { state.Damage += dent })
	}
	return broke
}
