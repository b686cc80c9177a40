// Package path judges steps and searches for them. Moves, previews, reach and
// bots all go through it, so that they cannot disagree.
package path

import (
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

// A Walk is steps taken and judged.
type Walk struct {
	Path Path
	// Way begins with the mover's own place, and Costs are the path's cost at each.
	Way   []board.Place
	Costs []int
	Turns []grid.Cell
	// Fault is broken by the step from Way[At]. Something in the way is reported
	// before a bad turn. At is -1 if it is the earlier legs that become too tight.
	Fault Fault
	At    int
	// Gap is the distance between the two turns that are TooSoon.
	Gap int
}

// End is where the walk leads.
func (w *Walk) End() board.Place { return w.Way[len(w.Way)-1] }

func (w *Walk) fault(f Fault) {
	if f != None && (w.Fault == None || f.Blocks() && !w.Fault.Blocks()) {
		w.Fault, w.At = f, len(w.Way)-1
	}
}

// Walk judges steps. It goes on past a fault, so that the whole can be shown.
func (m *Mover) Walk(steps []grid.Heading) Walk {
	w := Walk{
		Path:  m.SoFar,
		Way:   append(make([]board.Place, 0, len(steps)+1), m.start()),
		Costs: append(make([]int, 0, len(steps)+1), m.SoFar.Cost),
	}
	// The Turn Mode is not known until the last step.
	type gap struct{ at, length int }
	gaps := []gap{{-1, m.SoFar.Tightest}}
	for _, h := range steps {
		from, p, level := w.End(), &w.Path, h.Rise() == 0
		to, fault := m.take(from, h)
		w.fault(fault)
		if !m.Board.Grid.Contains(to.Cell) {
			return w
		}
		if m.Steering.Swing > 0 && p.Steps > 0 && h != p.Heading && level {
			if p.Turns > 0 {
				gaps = append(gaps, gap{len(w.Way) - 1, p.Since})
			}
			w.fault(m.turn(p, h))
			w.Turns = append(w.Turns, from.Cell)
		}
		cost, _ := m.toll(from, to, h, p.Diagonals%2 == 1)
		p.Cost, p.Since = p.Cost+cost, p.Since+cost
		if level {
			p.Steps, p.Heading = p.Steps+1, h
		}
		if m.Board.Grid.Diagonal(h) {
			p.Diagonals++
		}
		w.Way, w.Costs = append(w.Way, to), append(w.Costs, p.Cost)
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
