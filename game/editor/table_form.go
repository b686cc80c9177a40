package editor

import (
	"fmt"
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

func (e *Editor) patchForm(at grid.Place) *Form {
	written := e.scenario()
	laid := layOut(written)
	for i := range slices.Backward(items(written, "terrain")) {
		if patch := laid.terrain[i]; patch.Altitude == at.Altitude && slices.Contains(patch.Cells, at.Cell) {
			return e.tableForm("Terrain at "+at.Cell.String(), "terrain", i)
		}
	}
	return nil
}

// tableForm edits one of the scenario's walls, floors, stairs, objects or patches of terrain.
func (e *Editor) tableForm(title, key string, index int) *Form {
	written, battle := e.scenario(), e.game.Battle()
	replaced := func(with ...scenario.Node) scenario.Node {
		return withItems(written, key, slices.Replace(items(written, key), index, index+1, with...))
	}
	try := func(table scenario.Node) (rules.Step, error) {
		orphans := slices.ContainsFunc(items(written, "trigger"), orphaned(written, replaced(table)))
		if orphans && nameOf(table) == "" {
			// A trigger needs some name to wait for.
			table = table.With("name", scenario.NewWord(fmt.Sprint(key, " ", index+1)))
		}
		return battle.Revise(followingName(written, replaced(table), nameOf(table)))
	}
	f := e.newForm(title, items(written, key)[index], try, key)
	f.hidden = []string{"between", "points", "cells", "except", "image", "image_at", "image_size"}
	f.Remove = func() error {
		err := e.commit(demolishing(battle, written, replaced()))
		e.noteLosses(title, written)
		return err
	}
	return f
}
