package edition

import "slices"

// A Maneuver is a way to deliver an attack.
type Maneuver string

// The manoeuvres, as commands name them.
const (
	Strike      Maneuver = "strike"
	Haymaker    Maneuver = "haymaker"
	Kick        Maneuver = "kick"
	MoveBy      Maneuver = "move-by"
	MoveThrough Maneuver = "move-through"
	Grab        Maneuver = "grab"
	Disarm      Maneuver = "disarm"
	Trip        Maneuver = "trip"
	Shove       Maneuver = "shove"
	Pull        Maneuver = "pull"
)

var titles = map[Maneuver]string{
	Strike: "Punch", Haymaker: "Haymaker", Kick: "Kick", MoveBy: "Move By", MoveThrough: "Move Through", Grab: "Grab",
	Disarm: "Disarm", Trip: "Trip", Shove: "Shove", Pull: "Pulled Punch",
}

// Title names a manoeuvre for players.
func (m Maneuver) Title() string { return titles[m] }

// Moving reports whether a manoeuvre strikes in the course of a move.
func (m Maneuver) Moving() bool { return m == MoveBy || m == MoveThrough }

// Grapples reports whether a manoeuvre has an effect of its own, in place of damage.
func (m Maneuver) Grapples() bool { return m == Grab || m == Disarm || m == Trip || m == Shove }

// Rule gives a manoeuvre's numbers.
func (e *Edition) Rule(m Maneuver) *maneuverRule {
	switch m {
	case Haymaker:
		return &e.Maneuvers.Haymaker
	case Kick:
		return &e.Maneuvers.Kick
	case MoveBy:
		return &e.Maneuvers.MoveBy
	case MoveThrough:
		return &e.Maneuvers.MoveThrough
	case Grab:
		return &e.Maneuvers.Grab
	case Disarm:
		return &e.Maneuvers.Disarm
	case Trip:
		return &e.Maneuvers.Trip
	case Shove:
		return &e.Maneuvers.Shove
	case Pull:
		return &e.Maneuvers.Pull
	default:
		return &e.Maneuvers.Strike
	}
}

// Allowed lists the manoeuvres that the edition has.
func (e *Edition) Allowed() []Maneuver {
	all := []Maneuver{Strike, MoveThrough, MoveBy, Haymaker, Kick, Grab, Disarm, Trip, Shove, Pull}
	return slices.DeleteFunc(all, func(m Maneuver) bool { return e.Rule(m).Banned })
}

// CarriedInto is the STR that goes into a blow: all of it, or for a Move By half, rounded up.
func (m Maneuver) CarriedInto(str int) int {
	if m == MoveBy {
		return (str + 1) / 2
	}
	return str
}

// ManeuverNames are those of Allowed, as commands write them.
func (e *Edition) ManeuverNames() []string {
	allowed := e.Allowed()
	names := make([]string, len(allowed))
	for i, m := range allowed {
		names[i] = string(m)
	}
	return names
}

type maneuverRule struct {
	Banned bool `toml:"banned"`
	OCV    int  `toml:"ocv"`
	DCV    int  `toml:"dcv"`
	// The dice are taken Percent times, and then Classes are added.
	Percent int `toml:"percent" limit:"0,400"`
	Classes int `toml:"classes" limit:"0,100"`
	// KillingDivisor, if it is set, divides the Classes that are added to a killing attack.
	KillingDivisor int  `toml:"killing_divisor" limit:"0,100"`
	WholePhase     bool `toml:"whole_phase"`
	Delayed        bool `toml:"delayed"`
	VelocityPerDie int  `toml:"velocity_per_die" limit:"0,100"`
	VelocityPerOCV int  `toml:"velocity_per_ocv" limit:"0,100"`
	ClassesPerOCV  int  `toml:"classes_per_ocv" limit:"0,100"`
	RecoilDivisor  int  `toml:"recoil_divisor" limit:"0,100"`
}
