package form

import (
	"fmt"
	"maps"
	"slices"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Patch gives the form for the topmost terrain at a place, or nil if there is none.
func Patch(sc *scene.Scene, at grid.Place) *Form {
	patches := sc.Layout().Terrain
	for _, i := range slices.Backward(slices.Sorted(maps.Keys(patches))) {
		if patch := patches[i]; patch.Altitude == at.Altitude && slices.Contains(patch.Cells, at.Cell) {
			return Built(sc, "Terrain at "+at.Cell.String(), "terrain", i)
		}
	}
	return nil
}

// Wall gives the form for the wall of that number, which the rules call name.
func Wall(sc *scene.Scene, name string, index int) *Form {
	f := Built(sc, phrase.Capital(name), "wall", index)
	if f != nil && node.Text(f.table, "name") == "" {
		f.unnamed = name
	}
	return f
}

// Built gives the form for one of the scenario's walls, floors, stairs, objects or patches of terrain;
// or nil if its list has none of that number.
func Built(sc *scene.Scene, title, key string, index int) *Form {
	written, battle := sc.Written(), sc.Battle()
	tables := node.Items(written, key)
	if index < 0 || index >= len(tables) {
		return nil
	}
	replaced := func(with ...scenario.Node) scenario.Node {
		return node.WithItems(written, key, slices.Replace(slices.Clone(tables), index, index+1, with...))
	}
	f := newForm(sc, title, tables[index], func(table scenario.Node) (rules.Step, error) {
		return battle.Revise(scene.Renamed(written, table, fmt.Sprint(key, " ", index+1), replaced))
	}, key)
	f.hidden = []string{"between", "points", "cells", "except", "image", "image_at", "image_size"}
	f.Remove = func() error {
		err := sc.Commit(scene.Demolishing(battle, written, replaced()))
		sc.NoteLosses(title, written)
		return err
	}
	return f
}
