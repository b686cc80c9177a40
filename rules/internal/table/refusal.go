package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/command"
)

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

// Liftable reports whether the GM's leave lifts refusals of this kind.
func (code Code) Liftable() bool {
	switch code {
	case NotYourPhase, TooFar, NoTime, TurnMode, InCombat, OutOfReach, NoSight:
		return true
	}
	return false
}

// Liftable reports whether an error is a refusal that the GM's leave lifts.
func Liftable(err error) bool {
	refusal, refused := errors.AsType[*Refusal](err)
	return refused && refusal.Code.Liftable()
}

// Unless gives a refusal, unless the command has the GM's leave and that lifts it.
func (t *Table) Unless(err error) error {
	if !t.Anyway || !Liftable(err) {
		return err
	}
	if !slices.Contains(t.lifted, err.Error()) {
		t.lifted = append(t.lifted, err.Error())
	}
	return nil
}

// allow carries out a command that has the GM's leave, and marks it in the log with what that lifted.
func (t *Table) allow(cmd *command.Command) error {
	mark := len(t.Events)
	t.GM(t.Actor(cmd), "this is allowed anyway.")
	err := t.carryOut(cmd)
	if !t.Quiet {
		t.Events[mark].Rule = strings.Join(t.lifted, " ")
	}
	return err
}
