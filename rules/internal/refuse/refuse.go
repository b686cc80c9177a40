// Package refuse says why a command cannot be carried out: a code, and a sentence in the game's words.
package refuse

import (
	"errors"
	"fmt"

	"knockback/rules/view"
)

// A Refusal is the error of a command that the rules do not allow.
type Refusal struct {
	Code    view.Code
	Message string
}

func (r *Refusal) Error() string { return r.Message }

func as(code view.Code, format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

// Read gives an error's message and code, which are empty for nil.
func Read(err error) (message string, code view.Code) {
	if refusal, refused := errors.AsType[*Refusal](err); refused {
		return refusal.Message, refusal.Code
	}
	if err != nil {
		return err.Error(), ""
	}
	return "", ""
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

// Syntax refuses a line that cannot be read.
func Syntax(format string, args ...any) error { return as(view.Syntax, format, args...) }

// UnknownName refuses a name that nothing has.
func UnknownName(format string, args ...any) error { return as(view.UnknownName, format, args...) }

// OffMap refuses a cell that is not on the map.
func OffMap(format string, args ...any) error { return as(view.OffMap, format, args...) }

// NotYourPhase refuses someone who is not to act now.
func NotYourPhase(format string, args ...any) error { return as(view.NotYourPhase, format, args...) }

// Cannot refuses what a character's state or powers forbid.
func Cannot(format string, args ...any) error { return as(view.Cannot, format, args...) }

// Blocked refuses what has something in its way.
func Blocked(format string, args ...any) error { return as(view.Blocked, format, args...) }

// TooFar refuses a move beyond the rate.
func TooFar(format string, args ...any) error { return as(view.TooFar, format, args...) }

// NoTime refuses what too little of the phase is left for.
func NoTime(format string, args ...any) error { return as(view.NoTime, format, args...) }

// TurnMode refuses a turn that is too sharp, too soon or one too many.
func TurnMode(format string, args ...any) error { return as(view.TurnMode, format, args...) }

// InCombat refuses noncombat speed in a fight.
func InCombat(format string, args ...any) error { return as(view.InCombat, format, args...) }

// OutOfReach refuses a target that is too far away.
func OutOfReach(format string, args ...any) error { return as(view.OutOfReach, format, args...) }

// NoSight refuses a target that cannot be seen.
func NoSight(format string, args ...any) error { return as(view.NoSight, format, args...) }

// BadRoll refuses a typed roll that its dice cannot show.
func BadRoll(format string, args ...any) error { return as(view.BadRoll, format, args...) }
