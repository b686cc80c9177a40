package scene

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// Commit makes a step part of the game, unless making it gave an error.
func (s *Scene) Commit(step rules.Step, err error) error {
	if err != nil {
		return Plainly(err)
	}
	return s.game.Commit(step)
}

// Revise makes the scene match an edited scenario.
func (s *Scene) Revise(edited scenario.Node) error { return s.Commit(s.Battle().Revise(edited)) }

// Do gives commands as one step, so that one undo takes back one gesture.
func (s *Scene) Do(orders ...command.Command) error { return s.Commit(Chain(s.Battle(), orders)) }

// Chain gives commands one after another, as one step.
func Chain(battle *rules.Battle, orders []command.Command) (whole rules.Step, err error) {
	for i, order := range orders {
		step, err := battle.Give(order)
		if err != nil {
			return whole, err
		}
		battle = step.Battle
		if i > 0 {
			step = Joined(whole, step)
		}
		whole = step
	}
	return whole, nil
}

// Joined makes one step of two.
func Joined(first, second rules.Step) rules.Step {
	first.Command, first.Battle = string(command.Edit), second.Battle
	first.Facts, first.Events = slices.Concat(first.Facts, second.Facts), slices.Concat(first.Events, second.Events)
	return first
}

// Plainly words the rules' problems for someone who has no file in front of them.
func Plainly(err error) error {
	problems, ok := errors.AsType[scenario.Problems](err)
	if !ok {
		return err
	}
	lines := make([]string, len(problems))
	for i, problem := range problems {
		lines[i] = Sentence(problem)
	}
	return errors.New(strings.Join(lines, "\n"))
}

// Sentence words one problem.
func Sentence(problem scenario.Problem) string {
	return strings.TrimSuffix(phrase.Capital(cmp.Or(problem.Plain, problem.Cause)), ".") + "."
}
