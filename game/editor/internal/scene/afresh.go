package scene

import (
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

func underway(g *game.Game) bool { return beginning(g) < g.Position() }

// Beginning is the position at which the scene was last as it is built, before anyone had acted.
func (s *Scene) Beginning() int { return beginning(s.game) }

func beginning(g *game.Game) int {
	steps, position := g.Steps(), g.Position()
	for position > 0 && !begins(steps[position]) {
		position--
	}
	for _, step := range steps[position+1:] {
		if given, err := g.Battle().Parse(step.Command); err != nil || !verb.Builds(given.Verb) {
			break
		}
		position++
	}
	return position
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
