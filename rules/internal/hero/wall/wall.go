// Package wall gives walls their DEF and BODY, and wears them down.
package wall

import (
	"cmp"
	"fmt"
	"strconv"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/words"
)

// Read works out a wall's DEF and BODY from its material and its keys.
func Read(f *fight.Fight, w *board.Wall, keys *form.Form) {
	usual := cmp.Or(w.Material, "interior")
	if keys.Has("body") {
		usual = ""
	}
	w.Material = keys.Choice("material", usual, f.MaterialNames()...)
	stuff := f.Materials[w.Material]
	w.Hardness = keys.Int("def", stuff.Def, 0, sheet.Largest)
	if !f.Walls.MaterialsHaveDef {
		stuff = edition.Material{Body: stuff.Def + stuff.Body}
	}
	f.Strengthen(w, keys.Int("def", stuff.Def, 0, sheet.Largest), keys.Int("body", stuff.Body, 0, sheet.Largest))
	if !f.Walls.HaveED {
		// It is kept for another edition.
		keys.Has("ed")
		return
	}
	if keys.Has("def") || stuff.ED == 0 {
		stuff.ED = w.Def
	}
	if ed := keys.Int("ed", stuff.ED, 0, sheet.Largest); ed != w.Def {
		w.ED = &ed
	}
}

// Defence is a wall's DEF against a physical or an energy attack.
func Defence(w *board.Wall, energy bool) int {
	if energy && w.ED != nil {
		return *w.ED
	}
	return w.Def
}

// Describe gives a section's toughness.
func Describe(f *fight.Fight, section int) (mark, summary string) {
	w := f.Board.Section(section)
	summary = fmt.Sprintf("%s · %d BODY", f.Board.Section(section).Stuff(), w.Body-f.Board.State(section).Damage)
	if w.Def > 0 {
		summary += fmt.Sprint(", DEF ", w.Def)
	}
	if w.ED != nil {
		summary += fmt.Sprintf(" (%d against energy)", *w.ED)
	}
	return strconv.Itoa(f.Board.Toughness(section)), summary
}

// Dent is the BODY that a harm takes off an obstacle.
func Dent(f *fight.Fight, o board.Obstacle, h *damage.Harm) int {
	if w := f.Board.Section(o.Toughest); !w.Unbreakable {
		return h.Dent(Defence(w.Wall, h.Energy))
	}
	return 0
}

// BodyLeft is the BODY that an obstacle's toughest section has yet to lose.
func BodyLeft(f *fight.Fight, o board.Obstacle) int {
	return f.Board.Section(o.Toughest).Body - f.Board.State(o.Toughest).Damage
}

// Breaks reports whether a harm would break an obstacle.
func Breaks(f *fight.Fight, o board.Obstacle, h *damage.Harm) bool {
	return o.Toughness != board.Unlimited && Dent(f, o, h) >= BodyLeft(f, o)
}

// Wear takes a harm off an obstacle, and reports whether it broke.
func Wear(f *fight.Fight, o board.Obstacle, h *damage.Harm) bool {
	broke, dent := Breaks(f, o, h), Dent(f, o, h)
	if broke {
		rebuild.Break(f.Table, o.Sections)
	} else if dent > 0 {
		f.Board = f.Board.WithStates([]int{o.Toughest}, func(_ int, state *board.State) { state.Damage += dent })
	}
	return broke
}

// Wreck wears an obstacle down, and tells of it if it breaks.
func Wreck(f *fight.Fight, o board.Obstacle, h *damage.Harm) {
	if Wear(f, o, h) {
		f.Note(event.Wall, nil, "%s breaks.", words.Capital(f.WallName(o.Toughest))).Public()
		f.Cue(event.Cue{Motion: event.Burst, Sections: o.Sections})
	}
}

// ChanceToBreak is the chance that so many rolls of a harm break an obstacle between them.
func ChanceToBreak(f *fight.Fight, o board.Obstacle, h damage.Harm, times int) (chance float64) {
	if o.Toughness == board.Unlimited {
		return 0
	}
	var dents []float64
	count := func(h *damage.Harm, odds float64) { dents = damage.Tally(dents, Dent(f, o, h), odds) }
	if h.StandardEffect || h.Killing {
		h.EachRoll(f.Edition, count)
	} else {
		for _, roll := range h.Dice.Bodies() {
			h.Body = roll.Total
			count(&h, roll.Odds)
		}
	}
	// standing is the chance of each loss that it has survived.
	standing, left := []float64{1}, BodyLeft(f, o)
	for range times {
		var next []float64
		for lost, before := range standing {
			for dent, odds := range dents {
				if lost+dent >= left {
					chance += before * odds
				} else {
					next = damage.Tally(next, lost+dent, before*odds)
				}
			}
		}
		standing = next
	}
	return chance
}
