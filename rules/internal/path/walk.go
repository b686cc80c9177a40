// Package path judges steps and searches for them. Moves, previews, reach and
// bots all go through it, so that they cannot disagree.
package path

import (
	"cmp"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// A Path sums up all the legs that a character has moved in a phase by one mode.
type Path struct {
	// Cost includes climbing and diving.
	Cost      int `json:"cost,omitempty"`
	Steps     int `json:"steps,omitempty"`
	Diagonals int `json:"diagonals,omitempty"`
	Dived     int `json:"dived,omitempty"`
	// Heading is that of the last step.
	Heading grid.Heading `json:"heading"`
	Turns   int          `json:"turns,omitempty"`
	// Since is the cost of the steps since the last turn, and Tightest the least
	// between two turns, or 0 before the second.
	Since    int `json:"since,omitempty"`
	Tightest int `json:"tightest,omitempty"`
	// Start is where the first leg began.
	Start grid.Cell `json:"start"`
}

// A Footing is what a mover does about terrain.
type Footing int

// The footings.
const (
	OnFoot Footing = iota
	Swimming
	Airborne
)

// Steering limits a flyer's turns. Its zero value turns freely.
type Steering struct {
	// Swing is the sharpest change of heading, in turns of the grid.
	Swing int
	// MostTurns is 0 for no limit.
	MostTurns int
	// The Turn Mode is the path's cost divided by Divisor, rounded, and at least
	// Least. Without a Divisor there is none.
	Divisor, Least int
}

// TurnMode is the distance to keep between turns on a path of that cost.
func (s Steering) TurnMode(cost int) int {
	if s.Divisor == 0 {
		return 0
	}
	return max(s.Least, (cost+(s.Divisor-1)/2)/s.Divisor)
}

// longest is the greatest cost whose Turn Mode is no more than mode.
func (s Steering) longest(mode int) int {
	if s.Divisor == 0 {
		return unreached
	}
	return mode*s.Divisor + s.Divisor/2
}

// A Mover is someone about to take steps.
type Mover struct {
	Board *board.Board
	From  grid.Cell
	// Altitude is that of the steps.
	Altitude int
	Footing  Footing
	Steering Steering
	// Through, if set, says which sections the mover goes through.
	Through func(section int) bool
	// Barred are the cells of enemies.
	Barred []grid.Cell
	// SoFar is the earlier legs, with this leg's climbing and diving already paid.
	SoFar Path
}

// A Fault is a rule that a step breaks. They are in the order that they are reported.
type Fault int

// The faults.
const (
	None Fault = iota
	OffMap
	Wall
	Water
	DryLand
	Pit
	Enemy
	TooSharp
	TooMany
	TooSoon
)

// Blocks reports whether the fault is something in the way, rather than a bad turn.
func (f Fault) Blocks() bool { return f > None && f < TooSharp }

// bar gives what stops one step, if anything.
func (m *Mover) bar(from grid.Cell, h grid.Heading) Fault {
	g := m.Board.Grid
	to := g.Step(from, h)
	if !g.Contains(to) {
		return OffMap
	}
	if m.Board.Exits(g.Index(from))&(1<<h) == 0 && !m.passes(from, to) {
		return Wall
	}
	if slices.Contains(m.Barred, to) {
		return cmp.Or(m.footFault(g.Index(to)), Enemy)
	}
	return m.footFault(g.Index(to))
}

// footFault gives what the terrain of the cell with that index has against the mover, if anything.
func (m *Mover) footFault(to int) Fault {
	switch terrain := m.Board.TerrainAt(to, m.Altitude); {
	case m.Footing == OnFoot && terrain&board.Wet != 0:
		return Water
	case m.Footing == OnFoot && terrain&board.Pit != 0:
		return Pit
	case m.Footing == Swimming && terrain&board.Wet == 0:
		return DryLand
	}
	return None
}

// passes reports whether the mover gets over or through a wall that stops a walker.
func (m *Mover) passes(from, to grid.Cell) bool {
	if m.Through == nil {
		return m.Board.OverAWall(m.Altitude) && !m.Board.Stops(from, to, m.Altitude)
	}
	return !m.Board.StopsBut(m.Through, from, to, m.Altitude)
}

// slow is the terrain that costs double on foot.
const slow = board.Rubble | board.Crowd

// price gives the cost of a step into a cell, after an odd or even number of diagonals.
func (m *Mover) price(to int, h grid.Heading, odd bool) (cost int, nowOdd bool) {
	cost = 1
	if m.Board.Grid.Diagonal(h) {
		if odd {
			cost = 2
		}
		odd = !odd
	}
	if m.Footing == OnFoot && m.Board.TerrainAt(to, m.Altitude)&slow != 0 {
		cost *= 2
	}
	return cost, odd
}

// A Walk is steps taken and judged.
type Walk struct {
	Path Path
	// Cells begin with the mover's own, and Costs are the path's cost at each.
	Cells []grid.Cell
	Costs []int
	Turns []grid.Cell
	// Fault is broken by the step from Cells[At]. Something in the way is reported
	// before a bad turn. At is -1 if it is the earlier legs that become too tight.
	Fault Fault
	At    int
	// Gap is the distance between the two turns that are TooSoon.
	Gap int
}

func (w *Walk) fault(f Fault) {
	if f != None && (w.Fault == None || f.Blocks() && !w.Fault.Blocks()) {
		w.Fault, w.At = f, len(w.Cells)-1
	}
}

// Walk judges steps. It goes on past a fault, so that the whole can be shown.
func (m *Mover) Walk(steps []grid.Heading) Walk {
	g := m.Board.Grid
	w := Walk{
		Path:  m.SoFar,
		Cells: append(make([]grid.Cell, 0, len(steps)+1), m.From),
		Costs: append(make([]int, 0, len(steps)+1), m.SoFar.Cost),
	}
	// The Turn Mode is not known until the last step.
	type gap struct{ at, length int }
	gaps := []gap{{-1, m.SoFar.Tightest}}
	for _, h := range steps {
		from, p := w.Cells[len(w.Cells)-1], &w.Path
		to := g.Step(from, h)
		w.fault(m.bar(from, h))
		if !g.Contains(to) {
			return w
		}
		if m.Steering.Swing > 0 && p.Steps > 0 && h != p.Heading {
			if p.Turns > 0 {
				gaps = append(gaps, gap{len(w.Cells) - 1, p.Since})
			}
			w.fault(m.turn(p, h))
			w.Turns = append(w.Turns, from)
		}
		cost, _ := m.price(g.Index(to), h, p.Diagonals%2 == 1)
		p.Cost, p.Since, p.Steps, p.Heading = p.Cost+cost, p.Since+cost, p.Steps+1, h
		if g.Diagonal(h) {
			p.Diagonals++
		}
		w.Cells, w.Costs = append(w.Cells, to), append(w.Costs, p.Cost)
	}
	for _, between := range gaps {
		tight := between.length > 0 && between.length < m.Steering.TurnMode(w.Path.Cost)
		if tight && (w.Fault == None || !w.Fault.Blocks() && between.at < w.At) {
			w.Fault, w.At, w.Gap = TooSoon, between.at, between.length
		}
	}
	return w
}

// turn counts a change of heading.
func (m *Mover) turn(p *Path, h grid.Heading) Fault {
	if p.Turns > 0 && (p.Tightest == 0 || p.Since < p.Tightest) {
		p.Tightest = p.Since
	}
	p.Turns, p.Since = p.Turns+1, 0
	switch {
	case m.Board.Grid.Turns(p.Heading, h) > m.Steering.Swing:
		return TooSharp
	case m.Steering.MostTurns > 0 && p.Turns > m.Steering.MostTurns:
		return TooMany
	}
	return None
}
