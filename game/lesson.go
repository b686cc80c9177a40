package game

import (
	"knockback/game/internal/lesson"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// A Lesson leads a Sitting through steps. Each begins as its writer left the
// one before, whatever the learner did there, so that its words stay true.
type Lesson struct {
	name    string
	course  *lesson.Course
	sitting *Sitting
}

// A Page is what one step of a lesson puts on the screen.
type Page = lesson.Page

// Progress is how far a step has got.
type Progress = lesson.Progress

// The kinds of progress.
const (
	Told    = lesson.Told    // there is only reading to do
	Playing = lesson.Playing // commands are being played for the learner
	Waiting = lesson.Waiting // the learner has something to do
	Strayed = lesson.Strayed // the learner has done something else
	Done    = lesson.Done    // the learner has done it, or been shown
)

// IsLesson reports whether a name is a built-in lesson's, or a file is meant as a lesson.
func IsLesson(nameOrPath string) bool { return lesson.Meant(storage, nameOrPath) }

// OpenLesson reads a lesson, checks every step against the rules, and begins
// the first. An error is a scenario.Problems.
func OpenLesson(nameOrPath string) (*Lesson, error) { return OpenLessonIn(nameOrPath, "") }

// OpenLessonIn is OpenLesson in another of the lesson's Editions. Any other rule set gives it as it was written.
func OpenLessonIn(nameOrPath, ruleSet string) (*Lesson, error) {
	course, contents, err := lesson.Open(storage, nameOrPath, ruleSet)
	if err != nil {
		return nil, err
	}
	s := NewSitting(playing(contents))
	s.course = course
	s.referee.Teach()
	s.modes.Lesson.Shown = func() (command.Command, bool) { return course.Preview(s.game.Steps()) }
	l := &Lesson{name: nameOrPath, course: course, sitting: s}
	l.Turn(0)
	return l, nil
}

// Name is the name or the path that it was opened by.
func (l *Lesson) Name() string { return l.name }

// Editions names the rule sets that it can be taken in.
func (l *Lesson) Editions() []string { return l.course.Editions }

// Sitting is where the lesson is played.
func (l *Lesson) Sitting() *Sitting { return l.sitting }

// Pages gives the words of every step.
func (l *Lesson) Pages() []Page { return l.course.Pages() }

// At is the index of the present step.
func (l *Lesson) At() int { return l.course.At() }

// Cells are those that the step points at.
func (l *Lesson) Cells() []grid.Cell { return l.course.Step().Cells(l.sitting.Table()) }

// Progress says how far the present step has got.
func (l *Lesson) Progress() Progress {
	return l.course.Progress(l.sitting.game.Steps(), l.sitting.Refused() != nil)
}

// Previewing reports whether the map shows the step's preview, rather than the pointer's.
func (l *Lesson) Previewing() bool {
	_, shown := l.sitting.modes.Lesson.Plan(sight.Spot{})
	return shown
}

// Tend keeps banners off what the step points at. Call it after any input.
func (l *Lesson) Tend() {
	if l.sitting.Banner() != nil {
		l.sitting.DismissBanner()
	}
}

// Turn begins a step afresh.
func (l *Lesson) Turn(index int) {
	s, line := l.sitting, l.course.Turn(index)
	s.game.contents.Restart(line[0])
	for _, earlier := range line[1:] {
		_ = s.game.Commit(earlier) // It was rehearsed from this very battle.
	}
	s.seat.Vacate()
	s.modes.ForgetPointer()
	s.journal.FoldAll()
	s.Refresh()
	l.Tend()
}

// Play plays the next command that is due, if there is one.
func (l *Lesson) Play() {
	if !l.course.Playing() {
		return
	}
	s := l.sitting
	step, after := l.course.TakeDue()
	s.game.Seek(after)      // The learner may have undone the one before.
	_ = s.game.Commit(step) // It was rehearsed from this very battle.
	s.Refresh()
	s.actOut()
	l.Tend()
}

// Next finishes what is being played, or shows what the learner was to do, or
// goes on a step. It reports false at the end of the lesson.
func (l *Lesson) Next() bool {
	switch l.Progress() {
	case Playing:
		for l.course.Playing() {
			l.Play()
		}
		l.sitting.played = nil
	case Waiting, Strayed:
		l.Turn(l.At())
		l.course.Show()
	case Told, Done:
		if l.course.AtEnd() {
			return false
		}
		l.Turn(l.At() + 1)
	}
	return true
}

// Back goes back a step, or to the start of one that has gone astray.
func (l *Lesson) Back() {
	if l.Progress() == Strayed {
		l.Turn(l.At())
	} else {
		l.Turn(l.At() - 1)
	}
}
