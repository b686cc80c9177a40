package game

import (
	"cmp"
	"slices"

	"knockback/game/internal/lesson"
	"knockback/rules"
	"knockback/rules/grid"
)

// A Lesson leads a Sitting through steps. Each begins as its writer left the
// one before, whatever the learner did there, so that its words stay true.
type Lesson struct {
	steps   []lesson.Step
	sitting *Sitting
	at      int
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
	Told    Progress = iota // there is only reading to do
	Playing                 // commands are being played for the learner
	Waiting                 // the learner has something to do
	Strayed                 // the learner has done something else
	Done                    // the learner has done it, or been shown
)

// Sitting is where the lesson is played.
func (l *Lesson) Sitting() *Sitting { return l.sitting }

// Pages gives the words of every step.
func (l *Lesson) Pages() []Page {
	pages := make([]Page, len(l.steps))
	for i, s := range l.steps {
		pages[i] = Page{Title: s.Title, Say: s.Say, Then: s.Then, Panel: s.Panel}
		if s.Task {
			pages[i].Hint = cmp.Or(s.Hint, "Not quite. Try again, or press Space to be shown.")
		}
	}
	return pages
}

// At is the index of the present step.
func (l *Lesson) At() int { return l.at }

// Cells are those that the step points at.
func (l *Lesson) Cells() []grid.Cell { return l.step().Cells(l.sitting.table) }

func (l *Lesson) step() *lesson.Step { return &l.steps[l.at] }

// Turn begins a step afresh.
func (l *Lesson) Turn(index int) {
	l.at = min(max(index, 0), len(l.steps)-1)
	step, s := l.step(), l.sitting
	s.game.contents.Restart(step.Before[0])
	for _, earlier := range step.Before[1:] {
		_ = s.game.Commit(earlier) // It was rehearsed from this very battle.
	}
	if l.due, l.judged = nil, nil; !step.Task {
		l.due = step.Shown
	}
	s.table, s.actor, s.pointer, s.cursor = nil, "", Spot{}, false
	clear(s.opened)
	s.Refresh()
	l.Tend()
}

// Tend keeps up the step's preview, and keeps banners off what it points at. Call it after any input.
func (l *Lesson) Tend() {
	s := l.sitting
	if s.banner != nil {
		s.DismissBanner()
	}
	if !l.Previewing() || s.considered != nil {
		return
	}
	command := l.step().Preview
	plan := Plan{Command: command, Preview: s.preview(command), instead: func() {}}
	if forecast := plan.Preview.Forecast; forecast != nil {
		plan.Target = s.spotAt(forecast.To)
	}
	s.Consider(&plan)
}

// Previewing reports whether the map shows the step's preview, rather than the pointer's.
func (l *Lesson) Previewing() bool {
	step := l.step()
	return step.Preview != "" && len(l.sitting.game.Steps()) == len(step.Before) && l.sitting.tool.Tool == NoTool
}

// Progress says how far the present step has got.
func (l *Lesson) Progress() Progress {
	step, s := l.step(), l.sitting
	switch {
	case len(l.due) > 0:
		return Playing
	case !step.Task:
		return Told
	}
	line := s.game.Steps()
	if len(line) < len(step.Before) {
		return Strayed
	}
	given := line[len(step.Before):]
	if l.judged != s.battle {
		l.judged, l.met = s.battle, step.Met(given, s.battle)
	}
	switch {
	case l.met:
		return Done
	case s.refused != nil || len(given) >= len(step.Shown) || !slices.EqualFunc(given, step.Shown[:len(given)], sameDeed):
		return Strayed
	}
	return Waiting
}

// sameDeed is true of the same kind of deed by the same character.
func sameDeed(a, b rules.Step) bool {
	return a.Who == b.Who && len(a.Events) > 0 && len(b.Events) > 0 && a.Events[0].Type == b.Events[0].Type
}

// Play plays the next command that is due, if there is one.
func (l *Lesson) Play() {
	if len(l.due) == 0 {
		return
	}
	step, s := l.due[0], l.sitting
	l.due = l.due[1:]
	// The learner may have undone the one before.
	s.game.Seek(len(l.step().Before) + len(l.step().Shown) - len(l.due) - 2)
	_ = s.game.Commit(step) // It was rehearsed from this very battle.
	s.Refresh()
	step = s.veilAt(s.Entries() - 1).step(step)
	s.played = &step
	l.Tend()
}

// Next finishes what is being played, or shows what the learner was to do, or
// goes on a step. It reports false at the end of the lesson.
func (l *Lesson) Next() bool {
	switch l.Progress() {
	case Playing:
		for len(l.due) > 0 {
			l.Play()
		}
		l.sitting.played = nil
	case Waiting, Strayed:
		l.Turn(l.at)
		l.due = l.step().Shown
	case Told, Done:
		if l.at == len(l.steps)-1 {
			return false
		}
		l.Turn(l.at + 1)
	}
	return true
}

// Back goes back a step, or to the start of one that has gone astray.
func (l *Lesson) Back() {
	if l.Progress() == Strayed {
		l.Turn(l.at)
	} else {
		l.Turn(l.at - 1)
	}
}

// guide gives a learner's command the step's dice. It reports false while the lesson itself is playing.
func (l *Lesson) guide(plan *Plan) bool {
	if len(l.due) > 0 {
		return false
	}
	// Some commands take no rolls.
	loaded := lesson.WithDice(plan.Command, l.step().Dice)
	if _, err := l.sitting.battle.Do(loaded); err == nil {
		plan.Command = loaded
	}
	return true
}
