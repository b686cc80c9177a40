// Package rebuild is the one way to change a board's sections in play, as it brings down whatever they held up.
package rebuild

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// Sections moves on to a board on which some sections have changed. What lay on those that no longer stand vanishes
// or drops, and whoever they held up is Undermined.
func Sections(t *table.Table, sections []int, change func(section int, state *board.State)) {
	var held []*table.Counter
	for _, c := range t.Counters {
		if c.Altitude > 0 && c.Rides == 0 && t.HeldUp(c) {
			held = append(held, c)
		}
	}
	old := t.Board
	t.Board = old.WithStates(sections, change)
	for _, c := range held {
		if !t.HeldUp(c) && !slices.Contains(t.Undermined, c) {
			t.Undermined = append(t.Undermined, c)
		}
	}
	if old.Storeyed() {
		sweepAway(t, sections)
		dropObjects(t, old)
	}
}

// Break leaves a hole where sections stood.
func Break(t *table.Table, sections []int) {
	Sections(t, sections, breakIt)
	meetTriggers(t, sections)
}

func breakIt(_ int, state *board.State) { state.Broken = true }

func meetTriggers(t *table.Table, sections []int) {
	var last *board.Wall
	for _, i := range sections {
		if wall := t.Board.Section(i).Wall; wall != last && len(t.Triggers) > 0 {
			last = wall
			name := scenario.Fold(wall.Name)
			t.Meet(func(trigger *table.Trigger) bool {
				return trigger.When == table.WhenBroken && scenario.Fold(trigger.Name) == name
			})
		}
	}
}

// Supposing is the table as it would be with some sections broken, for a forecast. It shares the counters.
func Supposing(t *table.Table, broken []int) *table.Table {
	if len(broken) == 0 || !t.Board.Storeyed() {
		return t
	}
	supposed := &table.Table{State: t.State}
	supposed.Quiet = true
	Sections(supposed, broken, breakIt)
	return supposed
}

// sweepAway takes the terrain off those of some sections that could be stood on, and no longer stand.
func sweepAway(t *table.Table, sections []int) {
	var holes []board.Place
	for _, i := range sections {
		switch section := t.Board.Section(i); {
		case t.Board.State(i).Stands():
		case section.Floor:
			holes = append(holes, board.Place{Cell: section.Cell, Altitude: section.Base})
		case section.Walkable && section.Height > 0:
			for _, cell := range section.Cells(t.Board.Grid) {
				if top := (board.Place{Cell: cell, Altitude: section.Top()}); t.Board.Aloft(top) {
					holes = append(holes, top)
				}
			}
		}
	}
	t.Board = t.Board.WithoutTerrainAt(holes, func(p *board.Patch) bool { return !p.Rises() })
}

// dropObjects brings down, unharmed, those that an older board held up and this one does not.
func dropObjects(t *table.Table, old *board.Board) {
	for _, i := range old.Objects() {
		body := t.Board.Section(i).Room()
		if body.Altitude > 0 && t.Board.State(i).Stands() && old.Supports(body) && !t.Board.Supports(body) {
			Lift(t, i)
			landed := t.Board.Section(SetDown(t, i, body.Place))
			t.Note(event.Dropped, nil, "%s drops to %s.",
				words.Capital(t.WallName(i)), t.Where(board.Place{Cell: landed.Cell, Altitude: landed.Base})).Public()
			t.Cue(table.CueOf(event.Thud, "", t.Board.Section(t.Board.SectionCount()-1).Room().Place))
		}
	}
}

// Lift takes an object off the board.
func Lift(t *table.Table, section int) {
	Sections(t, []int{section}, func(_ int, state *board.State) { state.Gone = true })
}

// SetDown builds a lifted object again, with its damage, as near to a place as there is room. It gives the new section.
func SetDown(t *table.Table, old int, near board.Place) int {
	object, piece, at := *t.Board.Section(old).Wall, t.Board.Section(old).Piece, space.ForObject(t, old, near)
	piece.Cell = at.Cell
	object.Pieces, object.Base = []board.Piece{piece}, at.Altitude
	damage, section := t.Board.State(old).Damage, t.Board.SectionCount()
	keepDamage := func(_ int, state *board.State) { state.Damage = damage }
	t.Board = t.Board.WithWalls(&object).WithStates([]int{section}, keepDamage)
	return section
}
