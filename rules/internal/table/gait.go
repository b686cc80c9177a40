package table

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/scenario"
)

// A Mode is a way to move.
type Mode struct {
	// Name is "flight", Verb "fly" and Does "flies".
	Name, Verb, Does string
	Footing          path.Footing
	Jump             Jump
	// Climbs and Dives say which changes of altitude it allows.
	Climbs, Dives bool
	// Lands says that it goes from one surface to another, whatever their altitudes.
	Lands bool
	// Hangs says that it needs something tall nearby.
	Hangs bool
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
	// Summit is the highest altitude at which a leap or a swing may cross, and SafeDrop the most that it comes down
	// without a fall.
	Summit, SafeDrop int
	// Drives is for a vehicle that goes forward on the ground.
	Drives bool
	// Backs is for a vehicle in reverse.
	Backs bool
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

var driving = &Mode{Name: "driving", Verb: "drive", Does: "drives"}

// Spoken has the words for a gait. A vehicle's running is told as driving, though commands and records keep its name.
func (g Gait) Spoken() *Mode {
	if g.Drives {
		return driving
	}
	return g.Mode
}

// UsualMode is flight for a flyer, swimming in water, and otherwise running.
func (t *Table) UsualMode(c *Counter) *Mode {
	switch {
	case c.Is(Flying):
		return Flight
	case t.TerrainOf(c)&board.Wet != 0:
		return Swimming
	}
	return Running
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

// Overlooks reports whether a move is planned as if someone were not there. The hidden know their own side.
func (t *Table) Overlooks(c, other *Counter) bool {
	return t.StopsAtUnseen && other.Hidden && (!c.Hidden || c.Side != other.Side)
}
