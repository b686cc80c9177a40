package path

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// A Mover is someone about to take steps.
type Mover struct {
	Board *board.Board
	From  grid.Cell
	// Altitude is that of the steps, until stairs or a climb change it.
	Altitude int
	Shape    *board.Shape
	Footing  Footing
	Steering Steering
	// Clings lets a mover on foot go up and down walls, as far as the Ceiling.
	Clings  bool
	Ceiling int
	// Stairless is for one who is too big for stairs, or on wheels.
	Stairless bool
	// Rail, if set, is the only heading allowed.
	Rail *grid.Heading
	// Through, if set, says which sections the mover goes through.
	Through func(section int) bool
	// Barred are those who may not be passed through.
	Barred []board.Footprint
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
	// ThinAir is a step on foot onto no surface, and NoStairs one up or down where there is no way.
	ThinAir
	NoStairs
	OffRail
	TooSharp
	TooMany
	TooSoon
)

// Blocks reports whether the fault is something in the way, rather than a bad turn.
func (f Fault) Blocks() bool { return f > None && f < TooSharp }

func (m *Mover) start() board.Place { return board.Place{Cell: m.From, Altitude: m.Altitude} }

func (m *Mover) at(p board.Place) board.Footprint { return board.Footprint{Place: p, Shape: m.Shape} }

// Climbs reports whether the mover's steps may lead to another altitude.
func (m *Mover) Climbs() bool {
	return m.Footing == OnFoot && (m.Clings || m.takesStairs() && len(m.Board.Stairs) > 0)
}

func (m *Mover) takesStairs() bool { return !m.Stairless && m.Shape.Extent() == 0 }

// needsFooting reports whether each step must end on something. On a flat map, whoever hangs in the air may walk there.
func (m *Mover) needsFooting() bool { return m.Footing == OnFoot && (m.Clings || m.Board.Storeyed()) }

func (m *Mover) stands(p board.Place) bool {
	if m.Clings {
		return m.Board.Holds(m.at(p))
	}
	return m.Board.Supports(m.at(p))
}

// take gives where one step leads, and what stops it, if anything.
func (m *Mover) take(from board.Place, h grid.Heading) (board.Place, Fault) {
	if h.Rise() != 0 {
		return m.climb(from, h)
	}
	to := m.Board.Step(from, h)
	switch {
	case !m.Board.Grid.Contains(to.Cell), m.Shape != nil && !m.Board.OnMap(m.at(to)):
		return to, OffMap
	case m.Rail != nil && h != *m.Rail:
		return to, OffRail
	case m.walled(from, h):
		return to, Wall
	}
	return to, m.arrive(to)
}

func (m *Mover) walled(from board.Place, h grid.Heading) bool {
	if m.Shape != nil || h.Rise() != 0 {
		_, met := m.Board.Hindrance(m.at(from), h, m.Through)
		return met
	}
	return !m.Board.Open(from, h) &&
		(m.Through == nil || m.Board.StopsBut(m.Through, from.Cell, m.Board.Grid.Step(from.Cell, h), from.Altitude))
}

// mostWaysUp bounds the stairs that are told apart at one place, each way. The second is the step Up+2, and so on.
const mostWaysUp = 4

// climb is take for a step up or down: by the stairs there in their order, and after those by the wall.
func (m *Mover) climb(from board.Place, h grid.Heading) (board.Place, Fault) {
	if m.Footing != OnFoot || m.Rail != nil {
		return from, NoStairs
	}
	skipped := int(h-grid.Up) / 2
	for _, to := range m.Board.Flights(from) {
		if !m.takesStairs() || (to.Altitude-from.Altitude)*h.Rise() <= 0 {
			continue
		}
		skipped--
		if skipped >= 0 {
			continue
		}
		if m.Through == nil && !m.Board.Fits(m.at(to)) {
			return to, Wall
		}
		return to, m.arrive(to)
	}
	to := m.Board.Step(from, h)
	switch {
	case !m.Clings || skipped > 0 || to.Altitude < 0 || to.Altitude > max(from.Altitude, m.Ceiling) || !m.stands(from):
		return from, NoStairs
	case m.walled(from, h):
		return to, Wall
	}
	return to, m.arrive(to)
}

// arrive gives what a place has against the mover, if anything.
func (m *Mover) arrive(to board.Place) Fault {
	body := m.at(to)
	if fault := m.footFault(m.Board.TerrainOf(body)); fault != None {
		return fault
	}
	for _, other := range m.Barred {
		if m.Board.Overlap(body, other) {
			return Enemy
		}
	}
	if m.needsFooting() && !m.stands(to) {
		return ThinAir
	}
	return None
}

func (m *Mover) footFault(terrain board.Kind) Fault {
	switch {
	case m.Footing == OnFoot && terrain&board.Wet != 0:
		return Water
	case m.Footing == OnFoot && terrain&board.Pit != 0:
		return Pit
	case m.Footing == Swimming && terrain&board.Wet == 0:
		return DryLand
	}
	return None
}

// slow is the terrain that costs double on foot.
const slow = board.Rubble | board.Crowd

// price gives the cost of a level step into some terrain, after an odd or even number of diagonals.
func (m *Mover) price(into board.Kind, h grid.Heading, odd bool) (cost int, nowOdd bool) {
	cost = 1
	if m.Board.Grid.Diagonal(h) {
		if odd {
			cost = 2
		}
		odd = !odd
	}
	if m.Footing == OnFoot && into&slow != 0 {
		cost *= 2
	}
	return cost, odd
}

// toll is price for any step. One up or down costs its height.
func (m *Mover) toll(from, to board.Place, h grid.Heading, odd bool) (cost int, nowOdd bool) {
	if h.Rise() != 0 {
		return h.Rise() * (to.Altitude - from.Altitude), odd
	}
	return m.price(m.Board.TerrainOf(m.at(to)), h, odd)
}
