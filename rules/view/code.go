package view

// A Code is the kind of a refusal.
type Code string

// The codes. A command is refused with the first that applies, in this order.
const (
	Syntax       Code = "syntax"
	UnknownName  Code = "unknown-name"
	OffMap       Code = "off-map"
	NotYourPhase Code = "not-your-phase"
	Cannot       Code = "cannot"
	Blocked      Code = "blocked"
	TooFar       Code = "too-far"
	NoTime       Code = "no-time"
	TurnMode     Code = "turn-mode"
	InCombat     Code = "in-combat"
	OutOfReach   Code = "out-of-reach"
	NoSight      Code = "no-sight"
	BadRoll      Code = "bad-roll"
)

// Liftable reports whether the GM's leave, "anyway=yes", lifts refusals of this kind.
func (code Code) Liftable() bool {
	switch code {
	case NotYourPhase, TooFar, NoTime, TurnMode, InCombat, OutOfReach, NoSight:
		return true
	}
	return false
}
