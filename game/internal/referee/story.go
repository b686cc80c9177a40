package referee

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A story is the players' own history of the present battle. It is worked out when it is first asked for.
type story struct {
	// opening is where the battle began. The entries before it are blank, so that it has one place for every viewer.
	opening int
	told    []rules.Told
	notches []Notch
}

func (r *Referee) players() story {
	if r.story.told == nil {
		r.story.opening = Opening(r.steps)
		r.story.told = r.viewer.Hears(r.steps[r.story.opening:])
	}
	return r.story
}

// Entries counts the entries of the viewer's history.
func (r *Referee) Entries() int {
	if !r.tableView {
		return len(r.steps)
	}
	return r.players().opening + len(r.players().told)
}

// Entry is one of them, as a step. The players' has no facts and no battle, and no command but Afresh.
func (r *Referee) Entry(index int) rules.Step {
	var step rules.Step
	if !r.tableView {
		step = r.steps[index]
	} else if own := index - r.players().opening; own >= 0 {
		told := r.players().told[own]
		step = rules.Step{When: told.When, Who: told.Who, Events: told.Events}
		if own == 0 && index > 0 {
			step.Command = string(command.Afresh)
		}
	}
	if index == r.Entries()-1 {
		step.Events = r.untilWin(step.Events)
	}
	return step
}

// untilWin leaves out what follows a win that is on show.
func (r *Referee) untilWin(events []event.Event) []event.Event {
	won := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == event.Won })
	if !r.seen.Won || won < 0 {
		return events
	}
	return events[:won+1]
}

// TableAfter is the table as an entry left it. Whoever is unseen now is left out of it, as they are of the entry.
func (r *Referee) TableAfter(index int) *view.Table {
	if r.tableView {
		story := r.players()
		index = story.opening + story.told[max(index-story.opening, 0)].Last
	}
	table := r.steps[index].Battle.SeenBy(r.viewer).Table()
	table.Characters = slices.DeleteFunc(table.Characters, func(c view.Character) bool { return r.Unseen(c.Name) })
	return table
}

// Position counts the commands up to now, known to the viewer or not. It is not for showing.
func (r *Referee) Position() int { return len(r.steps) - 1 }

// Latest is the latest command for the map to act out, if the viewer sees anything of it.
func (r *Referee) Latest() (rules.Step, bool) {
	if !r.tableView {
		return r.Entry(r.Position()), true
	}
	heard := r.viewer.Hears(r.steps[max(r.Position()-r.passed, 0):])
	told := heard[0]
	for _, later := range heard[1:] {
		told.Events = slices.Concat(told.Events, later.Events)
	}
	step := rules.Step{When: told.When, Events: r.untilWin(told.Events), Battle: r.seen.Battle}
	if !r.Unseen(told.Who) {
		step.Who = told.Who
	}
	return step, len(step.Events) > 0
}

// HeardOf is what the viewer may know of a step from any line of play. Whoever is unseen now is left out of it.
func (r *Referee) HeardOf(step rules.Step) []event.Event {
	present := rules.Step{Battle: r.whole}
	return r.viewer.Hears([]rules.Step{step, present})[0].Events
}
