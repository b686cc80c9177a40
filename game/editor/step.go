package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/scenario"
)

func (e *Editor) commit(step rules.Step, err error) error {
	if err != nil {
		return plainly(err)
	}
	return e.game.Commit(step)
}

func (e *Editor) revise(edited scenario.Node) error { return e.commit(e.game.Battle().Revise(edited)) }

// do gives commands as one step, so that one undo takes back one gesture.
func (e *Editor) do(lines ...string) error { return e.commit(chain(e.game.Battle(), lines)) }

func chain(battle *rules.Battle, lines []string) (whole rules.Step, err error) {
	for i, line := range lines {
		step, err := battle.Do(line)
		if err != nil {
			return whole, err
		}
		battle = step.Battle
		if i > 0 {
			step = joined(whole, step)
		}
		whole = step
	}
	return whole, nil
}

func joined(first, second rules.Step) rules.Step {
	first.Command, first.Battle = "# the scene is edited", second.Battle
	first.Facts, first.Events = slices.Concat(first.Facts, second.Facts), slices.Concat(first.Events, second.Events)
	return first
}
