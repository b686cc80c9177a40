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

var turnMode = Steering{Swing: 1, MostTurns: 5, Divisor: 5, Least: 1}

// bruteForce tries every step from every state, with the rules of turning written out afresh.
func bruteForce(m *Mover, via []grid.Cell, limit int) map[grid.Cell]int {
	type state struct {
		at                                   grid.Cell
		heading                              grid.Heading
		moved, odd                           bool
		cost, turns, since, tightest, passed int
	}
	g, p := m.Board.Grid, m.SoFar
	via = slices.Compact(append([]grid.Cell{m.From}, via...))[1:]
	start := state{m.From, p.Heading, p.Steps > 0, p.Diagonals%2 == 1, p.Cost, p.Turns, p.Since, p.Tightest, 0}
	least, seen := map[grid.Cell]int{}, map[state]bool{start: true}
	for open := []state{start}; len(open) > 0; open = open[1:] {
		s := open[0]
		if m.Steering.Divisor > 0 && s.tightest > 0 && s.tightest < max(1, (s.cost+2)/5) || s.cost > limit {
			continue
		}
		if known, found := least[s.at]; s.passed == len(via) && (!found || s.cost < known) {
			least[s.at] = s.cost
		}
		for _, h := range g.Headings() {
			next := s
			if _, fault := m.take(board.Place{Cell: s.at, Altitude: m.Altitude}, h); fault != None {
				continue
			}
			if m.Steering.Swing > 0 && s.moved && h != s.heading {
				if g.Turns(s.heading, h) > m.Steering.Swing || m.Steering.Divisor > 0 && s.turns == m.Steering.MostTurns {
					continue
				}
				if s.turns > 0 && (s.tightest == 0 || s.since < s.tightest) {
					next.tightest = s.since
				}
				next.turns, next.since = s.turns+1, 0
			}
			next.at, next.heading, next.moved = g.Step(s.at, h), h, true
			var cost int
			cost, next.odd = m.price(m.Board.TerrainAt(g.Index(next.at), m.Altitude), h, s.odd)
			next.cost, next.since = s.cost+cost, min(next.since+cost, (limit+2)/5+1)
			if m.Steering.Divisor == 0 {
				next.turns, next.since, next.tightest = 0, 0, 0
			}
			if next.passed < len(via) && via[next.passed] == next.at {
				next.passed++
			}
			if !seen[next] {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return least
}

func anyMover(t *rapid.T) (m *Mover, via []grid.Cell, limit int) {
	m = &Mover{Board: anyBoard(t)}
	g := m.Board.Grid
	anywhere := func(label string) grid.Cell { return g.Cell(seeded.Below(t, label, g.Count())) }
	m.From = anywhere("from")
	switch seeded.Below(t, "kind of mover", 8) {
	case 0:
	case 1:
		m.Footing = Swimming
	case 2:
		m.Through = func(section int) bool { return m.Board.Section(section).Hardness <= 2 }
	case 3:
		m.Footing, m.Steering = Airborne, Steering{Swing: len(g.Headings()) / 4}
	default:
		m.Footing, m.Steering, m.Altitude = Airborne, turnMode, seeded.Below(t, "altitude", 3)
		m.Steering.MostTurns = []int{5, 5, 2, 8}[seeded.Below(t, "most turns", 4)]
	}
	for range 2 {
		m.Barred = append(m.Barred, board.Place{Cell: anywhere("barred"), Altitude: m.Altitude}.Footprint())
	}
	// An earlier leg, of whatever legal steps come up.
	for range seeded.Below(t, "earlier leg", 3) * 4 {
		step := g.Headings()[seeded.Below(t, "step", len(g.Headings()))]
		if walk := m.Walk([]grid.Heading{step}); walk.Fault == None {
			m.From, m.SoFar = walk.End().Cell, walk.Path
		}
	}
	for range seeded.Below(t, "waypoints", 5) / 2 {
		via = append(via, anywhere("via"))
	}
	return m, via, m.SoFar.Cost + seeded.Below(t, "cells left", 20)
}

func TestReachEqualsBruteForce(t *testing.T) {
	seeded.CheckTimes(t, 400, func(t *rapid.T) {
		m, via, limit := anyMover(t)
		want, got := bruteForce(m, via, limit), maps.Collect(m.Search(via, limit).All())
		if !maps.Equal(want, got) {
			t.Fatalf("reach differs from brute force (-want +got):\n%s", cmp.Diff(want, got))
		}
		// A search for one cell agrees, and its steps are legal and cost that much.
		for i := 0; i < m.Board.Grid.Count(); i += 3 {
			goal := m.Board.Grid.Cell(i)
			cost, reached := want[goal]
			steps, found := m.Search(via, limit, goal).Steps(goal)
			walk := m.Walk(steps)
			legal := found && walk.Fault == None && walk.Path.Cost <= limit
			astray := found && (walk.End().Cell != goal || walk.Fault.Blocks())
			if legal != reached || astray || legal && walk.Path.Cost != cost {
				t.Fatalf("to %s, want %d (%v), got %+v", goal, cost, reached, walk)
			}
		}
	})
}

func TestAFlyerTurnsOnceAndAWalkerKeepsToTheLine(t *testing.T) {
	for _, g := range []grid.Grid{{Hex: true, Columns: 15, Rows: 15}, {Columns: 15, Rows: 15}} {
		walker := Mover{Board: board.New(g), From: grid.Cell{Column: 7, Row: 7}}
		flyer := walker
		flyer.Steering = turnMode
		for i := range g.Count() {
			to := g.Cell(i)
			steps, _ := flyer.Search(nil, 20, to).Steps(to)
			if runs := slices.Compact(slices.Clone(steps)); len(runs) > 2 {
				t.Fatalf("flying over open ground to %s: %v", to, steps)
			}
			steps, _ = walker.Search(nil, 20, to).Steps(to)
			at := walker.From
			for cell := range g.Line(at, at, to) {
				if at == to {
					break
				}
				if len(steps) == 0 || g.Step(at, steps[0]) != cell {
					t.Fatalf("walking to %s leaves the line after %s", to, at)
				}
				at, steps = cell, steps[1:]
			}
		}
	}
}

func TestAmongEqualPathsOneAvoidsFire(t *testing.T) {
	g := grid.Grid{Hex: true, Columns: 5, Rows: 5}
	from := grid.Cell{Column: 1, Row: 2}
	for _, h := range []grid.Heading{grid.NE, grid.SE} {
		fire := g.Step(from, h)
		blaze := &board.Patch{Kind: board.Fire, Cells: board.RegionOf([]grid.Cell{fire})}
		m := &Mover{Board: board.New(g).WithPatch(blaze), From: from}
		goal := grid.Cell{Column: 3, Row: 2}
		if steps, _ := m.Search(nil, 6, goal).Steps(goal); len(steps) != 2 || steps[0] == h {
			t.Errorf("with fire to the %s: %v", h, steps)
		}
	}
}
