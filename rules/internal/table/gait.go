package table

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Mode is a way to move.
type Mode struct {
	// Name is "flight", Verb "fly" and Does "flies".
	Name, Verb, Does string
	Footing          path.Footing
	Jump             Jump
	// Climbs and Dives say which changes of altitude it allows.
	Climbs, Dives bool
}

// A Jump is a move made in one bound rather than by steps.
type Jump int

// The jumps.
const (
	NoJump Jump = iota
	// Leaps keep to a line and clear low walls.
	Leaps
	// Teleports ignore whatever lies between.
	Teleports
)

// The modes that several systems have.
var (
	Running  = &Mode{Name: "running", Verb: "run", Does: "runs"}
	Swimming = &Mode{Name: "swimming", Verb: "swim", Does: "swims", Footing: path.Swimming}
	Flight   = &Mode{Name: "flight", Verb: "fly", Does: "flies", Footing: path.Airborne, Climbs: true, Dives: true}
)

// A Gait is how a character may move right now.
type Gait struct {
	*Mode
	Steering path.Steering
	Tunnels  bool
	Hardness int
	// Clears is the height of the walls that a leap goes over.
	Clears int
	// Sink is the altitude lost for free at the end of the leg.
	Sink int
	// ClimbCost is the cost of each cell of altitude gained.
	ClimbCost int
	// Rate and Half are the full and half move, and Combat the full move at combat speed.
	Rate, Half, Combat int
	// Allowed is the greatest cost that there is time for, and NoTime says why if that is less than Rate.
	Allowed int
	NoTime  string
	// SoFar is the earlier legs by this mode.
	SoFar path.Path
	// Shuns, if set, refuses a place to end at.
	Shuns func(board.Place) error
}

// An Order is where a player wants to go: by Steps, or else through Cells.
type Order struct {
	Cells    []grid.Cell
	Steps    []grid.Heading
	Altitude int
}

// OrderOf reads a move command.
func OrderOf(c *Counter, move *syntax.Command) Order {
	steps, _ := move.Key("path")
	order := Order{Steps: steps.Steps, Altitude: c.Altitude}
	for _, arg := range move.Args[1:] {
		order.Cells = append(order.Cells, arg.Cells...)
	}
	if altitude, given := move.Key("altitude"); given {
		order.Altitude = altitude.Number
	}
	return order
}

// UsualMode is flight for a flyer, swimming in water, and otherwise running.
func (t *Table) UsualMode(c *Counter) *Mode {
	switch {
	case c.Is(Flying):
		return Flight
	case t.Board.Terrain(c.Place())&board.Wet != 0:
		return Swimming
	}
	return Running
}

// checkAltitude refuses a climb or a dive that the mode cannot make.
func (t *Table) checkAltitude(c *Counter, gait Gait, altitude int) error {
	switch {
	case altitude > c.Altitude && !gait.Climbs:
		return refuse.Cannot("%s cannot climb by %s.", c.Name, gait.Name)
	case altitude < c.Altitude && !gait.Dives:
		return refuse.Cannot("%s cannot lose altitude by %s.", c.Name, gait.Name)
	case c.Altitude > 0 && c.Is(Flying) && !gait.Dives:
		return refuse.Cannot("%s is flying %s up, and must come down to %s.", c.Name, t.Length(c.Altitude), gait.Verb)
	case altitude > max(c.Altitude, t.Scene.Ceiling):
		return refuse.Blocked("The ceiling is at %s.", t.Length(t.Scene.Ceiling))
	}
	return nil
}

// Mover readies a character to take steps. A climb comes before them and a dive after.
func (t *Table) Mover(c *Counter, gait Gait, altitude int) *path.Mover {
	m := &path.Mover{
		Board: t.Board, From: c.At, Altitude: max(c.Altitude, altitude), Footing: gait.Footing,
		Steering: gait.Steering, SoFar: gait.SoFar,
	}
	if gait.Tunnels {
		m.Through = func(i int) bool {
			return !m.Board.Section(i).Unbreakable && m.Board.Section(i).Hardness <= gait.Hardness
		}
	}
	if m.SoFar.Steps == 0 {
		m.SoFar.Start = c.At
	}
	if gait.Jump == NoJump {
		// A dive costs half, rounded up over the whole path.
		dived := m.SoFar.Dived + max(0, c.Altitude-altitude)
		m.SoFar.Cost += gait.ClimbCost*max(0, altitude-c.Altitude) + (dived+1)/2 - (m.SoFar.Dived+1)/2
		m.SoFar.Dived = dived
	}
	for _, other := range t.Counters {
		if c.barredBy(other) && other.Altitude == m.Altitude && !t.Overlooks(c, other) {
			m.Barred = append(m.Barred, other.At)
		}
	}
	return m
}

func (c *Counter) barredBy(other *Counter) bool {
	return c.Opposes(other) && !other.Is(Unconscious) && other.Rides == 0
}

// checkEnd refuses a leg that would end on someone or inside something, or pass through an enemy on the way up or down.
func (t *Table) checkEnd(c *Counter, gait Gait, cell grid.Cell, altitude int) error {
	end := board.Place{Cell: cell, Altitude: max(0, altitude-gait.Sink)}
	for _, other := range t.Counters {
		climbs := other.At == c.At && other.Altitude > c.Altitude && other.Altitude <= altitude
		dives := other.At == cell && other.Altitude < c.Altitude && other.Altitude >= altitude
		switch {
		case other == c, other.Rides > 0, t.Overlooks(c, other):
		case other.Place() == end:
			return refuse.Blocked("%s is at %s; a move cannot end on anyone.", other.Name, cell)
		case (climbs || dives) && c.barredBy(other) && gait.Jump == NoJump:
			return refuse.Blocked("%s is in the way, %s up over %s.", other.Name, t.Length(other.Altitude), other.At)
		}
	}
	if t.Board.Filled(end) && !gait.Tunnels {
		return refuse.Blocked("%s is filled by %s.", cell, t.WallName(t.Board.Filling(end)))
	}
	return nil
}

// ReachOf finds every cell where a move could end, after any waypoints.
func (t *Table) ReachOf(c *Counter, gait Gait, order Order) (view.Reach, error) {
	reach := view.Reach{Cells: map[grid.Cell]int{}, Half: gait.Half, Full: gait.Rate, Combat: gait.Combat}
	if err := t.checkAltitude(c, gait, order.Altitude); err != nil {
		return reach, err
	}
	add := func(cell grid.Cell, cost int) {
		shunned := gait.Shuns != nil && gait.Shuns(board.Place{Cell: cell, Altitude: max(0, order.Altitude-gait.Sink)}) != nil
		if cell != c.At && cost <= gait.Allowed && !shunned && t.checkEnd(c, gait, cell, order.Altitude) == nil {
			reach.Cells[cell] = cost
		}
	}
	if gait.Jump == NoJump {
		field := t.Mover(c, gait, order.Altitude).Search(order.Cells, gait.Allowed)
		defer field.Release()
		for cell, cost := range field.All() {
			add(cell, cost)
		}
		return reach, nil
	}
	for _, cell := range t.Board.Grid.Within(c.At, gait.Allowed-gait.SoFar.Cost) {
		if walk := t.jump(c, gait, append(slices.Clip(order.Cells), cell), order.Altitude); walk.Fault == path.None {
			add(cell, walk.Path.Cost)
		}
	}
	return reach, nil
}

// ModeNamed finds a mode by its name or its verb, or nil.
func ModeNamed(modes []*Mode, name string) *Mode {
	if i := slices.IndexFunc(modes, func(m *Mode) bool { return m.Name == name }); i >= 0 {
		return modes[i]
	}
	name = scenario.Fold(name)
	if i := slices.IndexFunc(modes, func(m *Mode) bool { return m.Name == name || m.Verb == name }); i >= 0 {
		return modes[i]
	}
	return nil
}
