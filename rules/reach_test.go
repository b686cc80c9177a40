package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

func TestReachIsWhatMoveAccepts(t *testing.T) {
	everyTurn(t, 20, func(now turn) error {
		words := strings.Fields(now.line)
		if words[0] != "move" {
			return nil
		}
		move := "move " + words[1] + " " + strings.Join(words[3:], " ")
		reach, _ := now.before.Reach(move)
		g := now.before.table.Board.Grid
		mover := now.before.table.Named(words[1])
		for i := range g.Count() {
			cell := g.Cell(i)
			cost, shaded := reach.Cells[cell]
			if err := compareReach(now.before, move+" "+cell.String(), cell, cost, shaded); err != nil && cell != mover.At {
				return err
			}
			// A flyer's places are only those at the altitude asked for.
			if reach.Places == nil || i%3 > 0 || strings.Contains(move, "altitude=") || strings.Contains(move, "flight") || strings.Contains(move, "gliding") || strings.Contains(move, "swimming") {
				continue
			}
			for _, altitude := range now.before.Surfaces(cell) {
				p := grid.Place{Cell: cell, Altitude: altitude}
				cost, shaded := reach.Places[p]
				if err := compareReach(now.before, move+" "+p.String(), cell, cost, shaded); err != nil && board.Place(p) != mover.Place() {
					return err
				}
			}
		}
		return nil
	})
}

func compareReach(b *Battle, move string, cell grid.Cell, cost int, shaded bool) error {
	step, err := b.Do(move)
	if shaded != (err == nil) {
		return fmt.Errorf("the end of %q is shaded: %v, but it gives: %w", move, shaded, err)
	}
	for _, e := range step.Events {
		var moved struct {
			To    grid.Cell
			Cells int
		}
		// A trigger on the way breaks the move into stretches.
		_ = json.Unmarshal(e.Fields, &moved)
		if e.Type == "moved" && moved.To == cell && moved.Cells != cost && !slices.ContainsFunc(step.Events, byTheGM) {
			return fmt.Errorf("the end of %q is shaded at %d, but it costs %d", move, cost, moved.Cells)
		}
	}
	return nil
}
