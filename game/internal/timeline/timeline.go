// Package timeline keeps every step of a battle, so that play can go back and
// forward through them, and over to a line of play that was abandoned.
package timeline

import (
	"errors"
	"slices"

	"knockback/rules"
)

// A Timeline is a tree of steps, numbered as they were made; 0 is the opening.
// One line from the opening to a tip is current, with a mark at the present.
// Commands beyond the mark have been undone.
type Timeline struct {
	steps   []rules.Step
	parents []int
	// line numbers the steps of the current line, and played holds them.
	line   []int
	played []rules.Step
	now    int
}

// A Mark is a place in a Timeline: so many commands along the line to a tip.
type Mark struct {
	Tip      int `json:"tip"`
	Position int `json:"position"`
}

// New starts a timeline at a battle's opening.
func New(opening rules.Step) *Timeline {
	return &Timeline{steps: []rules.Step{opening}, parents: []int{-1}, line: []int{0}, played: []rules.Step{opening}}
}

// Now is the latest step that has not been undone.
func (t *Timeline) Now() rules.Step { return t.played[t.now] }

// Past is the opening and each command up to now. Later play never changes it.
func (t *Timeline) Past() []rules.Step { return slices.Clip(t.played[:t.now+1]) }

// Line is Past with the undone commands too.
func (t *Timeline) Line() []rules.Step { return slices.Clip(t.played) }

// Position counts the commands up to now.
func (t *Timeline) Position() int { return t.now }

// Length counts the commands of the current line, undone ones included.
func (t *Timeline) Length() int { return len(t.line) - 1 }

// Seek moves the present to just after the n-th command, or as near as there is.
func (t *Timeline) Seek(n int) { t.now = max(0, min(n, t.Length())) }

// Commit makes a step the present, and abandons what was undone. The new battle
// comes from the step's facts alone, so that live play and a replay cannot differ.
func (t *Timeline) Commit(step rules.Step) error {
	if err := t.Add(t.line[t.now], step); err != nil {
		return err
	}
	if t.now < t.Length() {
		t.line, t.played = t.line[:t.now+1], t.Past()
	}
	tip := len(t.steps) - 1
	t.line, t.played = append(t.line, tip), append(t.played, t.steps[tip])
	t.now++
	return nil
}

var errNoStep = errors.New("there is no such step")

// Add puts a step after an earlier one, and leaves the present where it is.
func (t *Timeline) Add(parent int, step rules.Step) (err error) {
	if parent < 0 || parent >= len(t.steps) {
		return errNoStep
	}
	step.Battle, err = t.steps[parent].Battle.Apply(step.Facts)
	if err == nil {
		t.steps, t.parents = append(t.steps, step), append(t.parents, parent)
	}
	return err
}

// Count counts the steps of every line, with the opening.
func (t *Timeline) Count() int { return len(t.steps) }

// Step gives a step by its number, with the number of the one that it follows.
func (t *Timeline) Step(number int) (step rules.Step, parent int) {
	return t.steps[number], t.parents[number]
}

// Mark is the present.
func (t *Timeline) Mark() Mark { return Mark{Tip: t.line[t.Length()], Position: t.now} }

// Go makes a mark the present.
func (t *Timeline) Go(to Mark) error {
	if to.Tip < 0 || to.Tip >= len(t.steps) {
		return errNoStep
	}
	t.line, t.played = t.lineTo(to.Tip), nil
	for _, number := range t.line {
		t.played = append(t.played, t.steps[number])
	}
	t.Seek(to.Position)
	return nil
}

func (t *Timeline) lineTo(tip int) []int {
	var line []int
	for ; tip >= 0; tip = t.parents[tip] {
		line = append(line, tip)
	}
	slices.Reverse(line)
	return line
}

// A Branch is an abandoned line.
type Branch struct {
	// End is its last moment.
	End Mark
	// Shared counts the commands that it has in common with the current line, and First is the next.
	Shared int
	First  rules.Step
}

// Branches lists the abandoned lines, the latest first.
func (t *Timeline) Branches() []Branch {
	passed := make([]bool, len(t.steps))
	for _, number := range slices.Concat(t.parents[1:], t.line) {
		passed[number] = true
	}
	var branches []Branch
	for tip := range slices.Backward(passed) {
		if passed[tip] {
			continue
		}
		line, fork := t.lineTo(tip), 1
		for fork < len(t.line) && line[fork] == t.line[fork] {
			fork++
		}
		branches = append(branches, Branch{End: Mark{tip, len(line) - 1}, Shared: fork - 1, First: t.steps[line[fork]]})
	}
	return branches
}
