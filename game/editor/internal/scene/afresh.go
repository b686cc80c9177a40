package scene

import (
	"slices"

	"knockback/game"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// Underway reports whether the battle holds anything that starting afresh would lose.
func (s *Scene) Underway() bool {
	s.Table()
	if s.underway == nil {
		s.underway = new(underway(s.game))
	}
	return *s.underway
}

func underway(g *game.Game) bool {
	for _, step := range slices.Backward(g.Steps()) {
		if begins(step) {
			break
		}
		given, err := g.Battle().Parse(step.Command)
		if err != nil || !verb.Builds(given.Verb) {
			return true
		}
	}
	return false
}

// begins is true of an opening, which has no command, and of a fresh start.
func begins(step rules.Step) bool { return step.Command == "" || step.Afresh() }

// Finish ends the editing. If nobody has acted yet, the clock starts again,
// so that newcomers get their due place in it.
func (s *Scene) Finish() error {
	if begins(s.game.Steps()[s.game.Position()]) || s.Underway() {
		return nil
	}
	return s.Afresh()
}

// Afresh starts the battle again, with everyone fresh and where they now stand.
func (s *Scene) Afresh() error { return s.begin(s.Written()) }

func (s *Scene) begin(written scenario.Node) error {
	opening, err := rules.Open(written)
	opening.Command = string(command.Afresh)
	return s.Commit(opening, err)
}

// Convert says what playing the scene by another rule set would change. Accept then starts it afresh by those rules.
func (s *Scene) Convert(ruleSet string) (notes []string, accept func() error, err error) {
	written, notes, err := rules.Convert(s.Written(), ruleSet)
	return notes, func() error { return s.begin(written) }, Plainly(err)
}
