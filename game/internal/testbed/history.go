package testbed

import (
	"slices"
	"testing"

	"knockback/rules"
)

// A History is one line of play, as a referee needs it.
type History struct {
	line []rules.Step
	now  int
}

// Played is the Yard's history after some lines.
func Played(t testing.TB, lines ...string) *History {
	t.Helper()
	return &History{line: Steps(t, lines...), now: len(lines)}
}

// Steps is the opening and each command up to now.
func (h *History) Steps() []rules.Step { return slices.Clip(h.line[:h.now+1]) }

// Line has the undone commands too.
func (h *History) Line() []rules.Step { return h.line }

// Seek goes to the moment after n commands.
func (h *History) Seek(n int) { h.now = n }

// Commit makes a step the present.
func (h *History) Commit(step rules.Step) error {
	h.line = append(h.Steps(), step)
	h.now++
	return nil
}
