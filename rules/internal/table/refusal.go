package table

import "fmt"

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

// A Refusal says why a command cannot be carried out.
type Refusal struct {
	Code    Code
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse makes a Refusal.
func (code Code) Refuse(format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

// First gives the first error that is one, so that checks can be listed in the order of the codes.
func First(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
