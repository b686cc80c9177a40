// Package timeline keeps the steps of a battle, so that play can go back and
// forward through them.
package timeline

import (
	"slices"

	"knockback/rules"
)

// A Timeline is an opening and the commands that followed it, with a mark at
// the present. Commands beyond the mark have been undone.
type Timeline struct {
	steps []rules.Step
	now   int
}

// New starts a timeline at a battle's opening.
func New(opening rules.Step) *Timeline { return &Timeline{steps: []rules.Step{opening}} }

// Now is the latest step that has not been undone.
func (t *Timeline) Now() rules.Step { return t.steps[t.now] }

// Past is the opening and each command up to now. Later play never changes it.
func (t *Timeline) Past() []rules.Step { return slices.Clip(t.steps[:t.now+1]) }

// Position counts the commands up to now.
func (t *Timeline) Position() int { return t.now }

// Length counts the commands, undone ones included.
func (t *Timeline) Length() int { return len(t.steps) - 1 }

// Seek moves the present to just after the n-th command, or as near as there is.
func (t *Timeline) Seek(n int) { t.now = max(0, min(n, t.Length())) }

// Commit makes a step the present, and forgets what was undone. The new battle
// comes from the step's facts alone, so that live play and a replay cannot differ.
func (t *Timeline) Commit(step rules.Step) error {
	battle, err := t.Now().Battle.Apply(step.Facts)
	if err != nil {
		return err
	}
	step.Battle = battle
	if t.now < t.Length() {
		t.steps = t.Past()
	}
	t.steps = append(t.steps, step)
	t.now++
	return nil
}
