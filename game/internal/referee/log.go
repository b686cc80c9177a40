package referee

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A Log is the viewer's history.
type Log struct {
	*vantage
	story story
}

// A story is the players' own history of the present battle. It is worked out when it is first asked for.
type story struct {
	// opening is where the battle began. The entries before it are blank, so that it has one place for every viewer.
	opening int
	told    []rules.Told
	notches []Notch
}

func (l *Log) players() story {
	if l.story.told == nil {
		l.story.opening = Opening(l.steps)
		l.story.told = l.viewer.Hears(l.steps[l.story.opening:])
	}
	return l.story
}

// Entries counts the entries of the viewer's history.
func (l *Log) Entries() int {
	if !l.tableView {
		return len(l.steps)
	}
	return l.players().opening + len(l.players().told)
}

// Entry is one of them, as a step. The players' has no facts and no battle, and no command but Afresh.
func (l *Log) Entry(index int) rules.Step {
	var step rules.Step
	if !l.tableView {
		step = l.steps[index]
	} else if own := index - l.players().opening; own >= 0 {
		told := l.players().told[own]
		step = rules.Step{When: told.When, Who: told.Who, Events: told.Events}
		if own == 0 && index > 0 {
			step.Command = string(command.Afresh)
		}
	}
	if index == l.Entries()-1 {
		step.Events = l.untilWin(step.Events)
	}
	return step
}

// TableAfter is the table as an entry left it. Whoever is unseen now is left out of it, as they are of the entry.
func (l *Log) TableAfter(index int) *view.Table {
	if l.tableView {
		story := l.players()
		index = story.opening + story.told[max(index-story.opening, 0)].Last
	}
	table := l.steps[index].Battle.SeenBy(l.viewer).Table()
	table.Characters = slices.DeleteFunc(table.Characters, func(c view.Character) bool { return l.unseen(c.Name) })
	return table
}

// Latest is the latest command for the map to act out, if the viewer sees anything of it.
func (l *Log) Latest() (rules.Step, bool) {
	if !l.tableView {
		return l.Entry(l.Position()), true
	}
	heard := l.viewer.Hears(l.steps[max(l.Position()-l.passed, 0):])
	told := heard[0]
	for _, later := range heard[1:] {
		told.Events = slices.Concat(told.Events, later.Events)
	}
	step := rules.Step{When: told.When, Events: l.untilWin(told.Events), Battle: l.seen.Battle}
	if !l.unseen(told.Who) {
		step.Who = told.Who
	}
	return step, len(step.Events) > 0
}

// HeardOf is what the viewer may know of a step from any line of play. Whoever is unseen now is left out of it.
func (l *Log) HeardOf(step rules.Step) []event.Event {
	present := rules.Step{Battle: l.whole}
	return l.viewer.Hears([]rules.Step{step, present})[0].Events
}

// A Notch is a place in the line of play that the viewer knows of: the opening, or a command that they saw.
type Notch struct {
	// First is that command's position in the game. Last is that of the last unknown one to follow it.
	First, Last int
	When        string
	// Rolled says that the viewer saw dice.
	Rolled bool
}

// Notches lists them from the battle's opening on, the undone ones too.
func (l *Log) Notches() []Notch {
	if l.story.notches != nil {
		return l.story.notches
	}
	opening := Opening(l.steps)
	for _, told := range l.viewer.Hears(l.history.Line()[opening:]) {
		rolled := slices.ContainsFunc(told.Events, func(e event.Event) bool { return len(e.Rolls) > 0 })
		l.story.notches = append(l.story.notches, Notch{opening + told.First, opening + told.Last, told.When, rolled})
	}
	return l.story.notches
}

// PresentNotch is the index of the one of the Notches at which play stands.
func (l *Log) PresentNotch() int {
	now, _ := slices.BinarySearchFunc(l.Notches(), l.Position(), func(notch Notch, at int) int { return notch.Last - at })
	return now
}

// Heard is the history of the table view up to now, as steps that have only events.
func (l *Log) Heard() []rules.Step {
	var steps []rules.Step
	for _, told := range l.players().told {
		steps = append(steps, rules.Step{Events: told.Events, Battle: l.seen.Battle})
	}
	return steps
}
