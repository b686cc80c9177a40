package fact

import (
	"encoding/json"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// terrainFacts lists the patches that have changed. Of one that has only gained or lost cells, it gives just those.
func terrainFacts(facts []event.Fact, old, patches []*board.Patch) []event.Fact {
	for i, patch := range patches {
		if i < len(old) && patch == old[i] {
			continue
		}
		of, value := ofTerrain, json.RawMessage(nil)
		if i < len(old) {
			if change, only := patch.ChangeFrom(old[i]); only {
				of, value = ofCells, story.Fields(change)
			}
		}
		if of == ofTerrain {
			value = story.Fields(patch)
		}
		facts = append(facts, event.Fact{Of: of, Index: i, Value: value})
	}
	return facts
}

func applyTerrain(t *table.Table, facts []event.Fact) error {
	offMap := func(box board.Rectangle) bool {
		return !t.Board.Grid.Contains(box.From) || !t.Board.Grid.Contains(box.To)
	}
	patches := slices.Clone(t.Board.Patches)
	for _, fact := range facts {
		patch, err := patchAfter(fact, patches)
		if err != nil {
			return err
		}
		if fact.Index < 0 || fact.Index > len(patches) || slices.ContainsFunc(patch.Cells, offMap) {
			return errIndex
		}
		if fact.Index == len(patches) {
			patches = append(patches, nil)
		}
		patches[fact.Index] = patch
	}
	t.Board = t.Board.WithPatches(patches)
	return nil
}

func patchAfter(fact event.Fact, patches []*board.Patch) (*board.Patch, error) {
	if fact.Of == ofTerrain {
		patch := new(board.Patch)
		return patch, json.Unmarshal(fact.Value, patch)
	}
	if fact.Index < 0 || fact.Index >= len(patches) {
		return nil, errIndex
	}
	var change board.Change
	err := json.Unmarshal(fact.Value, &change)
	return patches[fact.Index].With(change), err
}
