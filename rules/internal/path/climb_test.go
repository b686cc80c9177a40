package path

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/seeded"
)

// everyWalk tries every step from every place, and keeps the least cost of each.
func everyWalk(m *Mover, limit int) map[board.Place]int {
	type state struct {
		board.Place
		odd  bool
		cost int
	}
	steps := slices.Clone(m.Board.Grid.Headings())
	for h := grid.Up; h < grid.Up+2*mostWaysUp; h++ {
		steps = append(steps, h)
	}
	least, seen := map[board.Place]int{}, map[state]bool{}
	for open := []state{{Place: m.start()}}; len(open) > 0; open = open[1:] {
		s := open[0]
		if known, found := least[s.Place]; !found || s.cost < known {
			least[s.Place] = s.cost
		}
		for _, h := range steps {
			if to, fault := m.take(s.Place, h); fault == None {
				cost, odd := m.toll(s.Place, to, h, s.odd)
				if next := (state{to, odd, s.cost + cost}); next.cost <= limit && !seen[next] {
					seen[next], open = true, append(open, next)
				}
			}
		}
	}
	return least
}

func TestReachThroughABuildingEqualsBruteForce(t *testing.T) {
	upstairs := 0
	seeded.CheckTimes(t, 80, func(t *rapid.T) {
		m := &Mover{Board: anyBuilding(t), Ceiling: 6, Clings: rapid.Bool().Draw(t, "clings")}
		m.From = m.Board.Grid.Cell(seeded.Below(t, "from", m.Board.Grid.Count()))
		m.Shape = []*board.Shape{nil, nil, board.ShapeOf(1, 2, nil), board.ShapeOf(3, 1, nil)}[seeded.Below(t, "shape", 4)]
		limit := seeded.Below(t, "limit", 14)
		want, got := everyWalk(m, limit), maps.Collect(m.Climb(nil, limit).All())
		if !maps.Equal(want, got) {
			t.Fatalf("reach differs from brute force (-want +got):\n%s", cmp.Diff(want, got))
		}
		for goal, cost := range want {
			if goal.Altitude == 0 || m.Board.Grid.Index(goal.Cell)%4 > 0 {
				continue
			}
			upstairs++
			steps, _ := m.Climb(nil, limit, goal).Steps(goal)
			if walk := m.Walk(steps); walk.Fault != None || walk.End() != goal || walk.Path.Cost != cost {
				t.Fatalf("to %v, want a walk of %d, got %+v", goal, cost, walk)
			}
		}
	})
	if upstairs < 100 {
		t.Errorf("only %d walks left the ground", upstairs)
	}
}
