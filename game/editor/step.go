package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

func (e *Editor) commit(step rules.Step, err error) error {
	if err != nil {
		return plainly(err)
	}
	return e.game.Commit(step)
}

func (e *Editor) revise(edited scenario.Node) error { return e.commit(e.game.Battle().Revise(edited)) }

// The GM's commands that change a scene.
const (
	gmAdd       command.Verb = "gm add"
	gmRemove    command.Verb = "gm remove"
	gmPlace     command.Verb = "gm place"
	gmHide      command.Verb = "gm hide"
	gmReveal    command.Verb = "gm reveal"
	gmCondition command.Verb = "gm condition"
	gmWall      command.Verb = "gm wall"
	gmBreak     command.Verb = "gm wall break"
	gmMend      command.Verb = "gm wall mend"
	gmErase     command.Verb = "gm wall erase"
	gmOpen      command.Verb = "gm wall open"
	gmClose     command.Verb = "gm wall close"
	gmFloor     command.Verb = "gm floor"
	gmUnfloor   command.Verb = "gm floor erase"
	gmCollapse  command.Verb = "gm floor break"
	gmTerrain   command.Verb = "gm terrain"
	gmClear     command.Verb = "gm terrain clear"
	gmPen       command.Verb = "gm pen"
	gmLabel     command.Verb = "gm label"
	gmRub       command.Verb = "gm rub"
)

// do gives commands as one step, so that one undo takes back one gesture.
func (e *Editor) do(orders ...command.Command) error { return e.commit(chain(e.game.Battle(), orders)) }

func chain(battle *rules.Battle, orders []command.Command) (whole rules.Step, err error) {
	for i, order := range orders {
		step, err := battle.Give(order)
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
	first.Command, first.Battle = string(command.Edit), second.Battle
	first.Facts, first.Events = slices.Concat(first.Facts, second.Facts), slices.Concat(first.Events, second.Events)
	return first
}
