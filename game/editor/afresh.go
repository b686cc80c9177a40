package editor

import (
	"slices"

	"knockback/game"
	"knockback/rules"
	"knockback/rules/command"
)

// Underway reports whether the battle holds anything that starting afresh would lose.
func (e *Editor) Underway() bool {
	e.Table()
	if e.underway == nil {
		e.underway = new(underway(e.game))
	}
	return *e.underway
}

func underway(g *game.Game) bool {
	for _, step := range slices.Backward(g.Steps()) {
		if begins(step) {
			break
		}
		given, err := g.Battle().Parse(step.Command)
		if err != nil || !builds(given.Verb) {
			return true
		}
	}
	return false
}

// begins is true of an opening, which has no command, and of a fresh start.
func begins(step rules.Step) bool { return step.Command == "" || step.Afresh() }

// builds is true of the commands whose whole effect a scenario can hold.
func builds(verb command.Verb) bool {
	switch verb {
	case "", gmAdd, gmRemove, gmPlace, gmHide, gmReveal, gmWall, gmMend, gmErase, gmOpen, gmClose, gmTerrain, gmClear,
		gmFloor, gmUnfloor, gmPen, gmLabel, gmRub:
		return true
	}
	return verb.Edits()
}

// Finish ends the editing. If nobody has acted yet, the clock starts again,
// so that newcomers get their due place in it.
func (e *Editor) Finish() error {
	if begins(e.game.Steps()[e.game.Position()]) || e.Underway() {
		return nil
	}
	return e.Afresh()
}

// Afresh starts the battle again, with everyone fresh and where they now stand.
func (e *Editor) Afresh() error {
	opening, err := rules.Open(e.scenario())
	opening.Command = string(command.Afresh)
	return e.commit(opening, err)
}
