package setup

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

const mostStairs = 2000

func readStairs(t *table.Table, tables []*form.Form) {
	var all []board.Stairs
	for _, keys := range tables {
		end := func(key, example string) (board.Place, bool) {
			text := keys.Text(key, "")
			if !keys.Need(key, example) {
				return board.Place{}, false
			}
			at, _ := keys.Get(key)
			cell, altitude, onMap := keys.PlaceIn(at, text, t.Board.Grid)
			return board.Place{Cell: cell, Altitude: max(0, altitude)}, onMap
		}
		from, begins := end("from", `"D4@0"`)
		to, ends := end("to", `"D5@2"`)
		if stairs := (board.Stairs{From: from, To: to}); begins && ends && checkStairs(t, keys, stairs) {
			all = append(all, stairs)
		}
		keys.Close()
	}
	t.Board = t.Board.WithStairs(all)
}

func checkStairs(t *table.Table, keys *form.Form, s board.Stairs) bool {
	switch steps, _ := t.Board.Grid.Steps(s.From.Cell, s.To.Cell); {
	case steps > 1:
		keys.Fault("to", "%s is not next to %s; stairs end in a neighbouring cell, or for a ladder in the same one",
			s.To.Cell, s.From.Cell)
		return false
	case s.From.Altitude == s.To.Altitude:
		keys.Fault("to", "both ends are at altitude %d; write the other's after an @, like %s@%d",
			s.To.Altitude, s.To.Cell, s.To.Altitude+2)
		return false
	}
	const useless = "there is no floor at %s, so nobody can use these stairs"
	if t.Board.Aloft(s.To) {
		keys.Warn("to", useless, grid.Place(s.To))
	} else if t.Board.Aloft(s.From) {
		keys.Warn("from", useless, grid.Place(s.From))
	}
	return true
}
