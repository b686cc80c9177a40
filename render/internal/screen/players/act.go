package players

import (
	"time"

	"knockback/rules/event"
	"knockback/rules/view"
)

// An act is a command on its way across the screen: a pause, its cues, and a rest. The zero value is none.
type act struct {
	// opening is the table that it begins at.
	opening *view.Table
	// cues are those that the stage has yet to be given.
	cues        []event.Cue
	pause, rest time.Duration
	// told says that the cues have made their point, so the outcome may be given away.
	told bool
}

const (
	// pauseTime lets the eye find its place after a cut.
	pauseTime = 400 * time.Millisecond
	// restTime outlasts the figures that float up from a blow.
	restTime = 1200 * time.Millisecond
	// longestTick is the stage's too: the time that a window has dozed is no part of an act.
	longestTick = 100 * time.Millisecond
)

func (a *act) on() bool { return a.opening != nil }

func (a *act) waiting() bool { return a.cues != nil }

func (a *act) telling() bool { return a.on() && !a.told }

// due lets the pause pass, and hands over the cues at its end.
func (a *act) due(elapsed time.Duration) (cues []event.Cue) {
	if a.pause -= min(elapsed, longestTick); a.pause <= 0 {
		cues, a.cues = a.cues, nil
	}
	return cues
}

// settle lets the rest pass, once the stage has done.
func (a *act) settle(elapsed time.Duration) {
	a.told = true
	if a.rest -= min(elapsed, longestTick); a.rest <= 0 {
		*a = act{}
	}
}

// tables are those that the order and the bars tell of, while the present is another.
func (a *act) tables(present *view.Table) (order, bars *view.Table) {
	switch {
	case a.telling():
		return a.opening, a.opening
	case a.on():
		outcome := *present
		outcome.Clock = a.opening.Clock
		return a.opening, &outcome
	}
	return present, present
}
