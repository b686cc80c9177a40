package lesson

import (
	"cmp"
	"slices"

	"knockback/rules"
	"knockback/rules/command"
)

// A Course is a learner's way through the steps of a lesson. It is told the line
// of play, from the opening to now, and says what to do with it.
type Course struct {
	// Editions are the rule sets that it can be taken in.
	Editions []string

	steps []Step
	at    int
	// due are the commands yet to be played for the learner.
	due []rules.Step
	// met says whether the step's task was done in the battle judged.
	judged *rules.Battle
	met    bool
}

// A Page is what one step of a lesson puts on the screen.
type Page struct {
	Title, Say string
	// Hint is for a learner who has strayed, and Then for one who is done.
	Hint, Then string
	// Panel names a part of the window to mark: chart, order, roster, actions, log, tools or menu.
	Panel string
}

// Progress is how far a step has got.
type Progress int

// The kinds of progress.
const (
	Told Progress = iota
	Playing
	Waiting
	Strayed
	Done
)

// newCourse takes steps that have been rehearsed. Call Turn to begin one.
func newCourse(steps []Step) *Course { return &Course{steps: steps} }

// Pages gives the words of every step.
func (c *Course) Pages() []Page {
	pages := make([]Page, len(c.steps))
	for i, s := range c.steps {
		pages[i] = Page{Title: s.Title, Say: s.Say, Then: s.Then, Panel: s.Panel}
		if s.Task {
			pages[i].Hint = cmp.Or(s.Hint, "Not quite. Try again, or press Space to be shown.")
		}
	}
	return pages
}

// At is the index of the present step.
func (c *Course) At() int { return c.at }

// AtEnd reports whether that is the last.
func (c *Course) AtEnd() bool { return c.at == len(c.steps)-1 }

// Step is the present step.
func (c *Course) Step() *Step { return &c.steps[c.at] }

// Turn begins a step afresh, and gives the line of play that it begins with.
func (c *Course) Turn(index int) []rules.Step {
	c.at = min(max(index, 0), len(c.steps)-1)
	c.due, c.judged = nil, nil
	if !c.Step().Task {
		c.Show()
	}
	return c.Step().Before
}

// Show makes all the step's commands due.
func (c *Course) Show() { c.due = c.Step().Shown }

// Playing reports whether any command is due.
func (c *Course) Playing() bool { return len(c.due) > 0 }

// TakeDue gives the next command that is due, and the position that it follows.
func (c *Course) TakeDue() (next rules.Step, after int) {
	step := c.Step()
	next, after = c.due[0], len(step.Before)+len(step.Shown)-len(c.due)-1
	c.due = c.due[1:]
	return next, after
}

// Preview is the command that the step shows on the map, until one is given.
func (c *Course) Preview(line []rules.Step) (command.Command, bool) {
	step := c.Step()
	if step.Preview == "" || len(line) != len(step.Before) {
		return command.Command{}, false
	}
	order, _ := line[0].Battle.Parse(step.Preview) // It was rehearsed.
	return order, true
}

// Progress says how far the present step has got. Refused says that the learner's last try was.
func (c *Course) Progress(line []rules.Step, refused bool) Progress {
	step := c.Step()
	switch {
	case c.Playing():
		return Playing
	case !step.Task:
		return Told
	case len(line) < len(step.Before):
		return Strayed
	}
	given, now := line[len(step.Before):], line[len(line)-1].Battle
	if c.judged != now {
		c.judged, c.met = now, step.met(given, now)
	}
	switch {
	case c.met:
		return Done
	case refused || len(given) >= len(step.Shown) || !slices.EqualFunc(given, step.Shown[:len(given)], sameDeed):
		return Strayed
	}
	return Waiting
}

// sameDeed is true of the same kind of deed by the same character.
func sameDeed(a, b rules.Step) bool {
	return a.Who == b.Who && len(a.Events) > 0 && len(b.Events) > 0 && a.Events[0].Type == b.Events[0].Type
}

// Guide gives a learner's command the step's dice, if it can take them.
func (c *Course) Guide(order command.Command, now *rules.Battle) command.Command {
	loaded := withDice(order, c.Step().Dice)
	if _, err := now.Give(loaded); err != nil {
		return order
	}
	return loaded
}
