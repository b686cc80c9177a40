package editor

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/rules"
)

// Underway reports whether the battle holds anything that starting afresh would lose.
func (e *Editor) Underway() bool {
	for _, step := range slices.Backward(e.game.Steps()) {
		if step.Command == "" || step.Command == game.Afresh {
			break
		}
		if !builds(step.Command) {
			return true
		}
	}
	return false
}

// builds is true of the commands whose whole effect a scenario can hold.
func builds(command string) bool {
	command = strings.ToLower(command)
	begins := func(words string) bool { return strings.HasPrefix(command, words) }
	return !begins("gm wall break") &&
		slices.ContainsFunc([]string{"#", "gm wall", "gm terrain", "gm place", "gm add", "gm remove", "gm hide", "gm reveal"}, begins)
}

// Finish ends the editing. If nobody has acted yet, the clock starts again,
// so that newcomers get their due place in it.
func (e *Editor) Finish() error {
	if last := e.game.Steps()[e.game.Position()].Command; last == "" || last == game.Afresh || e.Underway() {
		return nil
	}
	return e.Afresh()
}

// Afresh starts the battle again, with everyone fresh and where they now stand.
func (e *Editor) Afresh() error {
	opening, err := rules.Open(e.scenario())
	opening.Command = game.Afresh
	return e.commit(opening, err)
}
