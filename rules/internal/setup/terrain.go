package setup

import (
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func readTerrain(t *table.Table, tables []*form.Form) {
	var patches []*board.Patch
	for _, keys := range tables {
		patches = append(patches, ReadPatch(t, keys))
	}
	t.Board = t.Board.WithPatches(patches)
}

const (
	// usualDepth is that of a pit which states none.
	usualDepth = 2
	// mostPeople is the limit on a crowd, in each cell.
	mostPeople = 1000
)

// ReadPatch reads one table of terrain. It does not lay it on the board.
func ReadPatch(t *table.Table, keys *form.Form) *board.Patch {
	keys.Need("cells", `["A1:C4", "D2"]`)
	patch := &board.Patch{
		Kind:   board.KindNamed(keys.Choice("kind", "", board.KindNames...)),
		Label:  keys.Name("label", ""),
		Look:   keys.Choice("look", "", view.Looks()...),
		Color:  keys.Color("color"),
		Cells:  ReadRegion(t, keys, "cells"),
		Source: keys.Node.Without("cells"),
	}
	patch.Altitude, patch.Height = keys.Cells("altitude", 0), keys.Cells("height", 0)
	patch.Traits = readTraits(t, keys, patch.Kind)
	keys.OnlyIf(patch.Kind == board.Pit, "depth")
	keys.OnlyIf(patch.Rises(), "height")
	depth := keys.Cells("depth", usualDepth)
	if patch.Kind == board.Pit {
		patch.Depth = depth
	}
	if len(keys.Node.Items) == 1 && keys.Has("cells") {
		keys.Need("kind", `"water"`)
	}
	keys.Close()
	return patch
}

// PatchOf makes terrain from keys that are known to be sound.
func PatchOf(t *table.Table, keys scenario.Node, cells board.Region) *board.Patch {
	patch := ReadPatch(t, new(form.Report).Open(keys, ""))
	patch.Cells = cells
	return patch
}

// ReadDice reads a key such as dice = "8d6". A missing one is no dice.
func ReadDice(keys *form.Form, key string) dice.Dice {
	d, err := dice.Parse(keys.Text(key, "0"))
	if err != nil {
		keys.Fault(key, "%v", err)
	}
	return d
}

func readTraits(t *table.Table, keys *form.Form, kind board.Kind) board.Traits {
	traits := board.Traits{
		Dice:     ReadDice(keys, "dice"),
		Normal:   keys.Choice("damage", "killing", "killing", "normal") == "normal",
		Physical: keys.Choice("defense", "ed", "ed", "pd") == "pd",
		Effect:   scenario.Fold(keys.Text("effect", "")),
		Sight:    keys.Cells("sight", 0),
	}
	for _, effect := range keys.Texts("blocks") {
		traits.Blocks = append(traits.Blocks, scenario.Fold(effect))
	}
	boosts := keys.Table("boosts")
	for _, effect := range boosts.Keys() {
		traits.Boosts = append(traits.Boosts, board.Amount{Of: effect, By: boosts.Int(effect, 0, -100, 100)})
	}
	if push := keys.Text("push", ""); push != "" {
		var err error
		traits.Push, err = syntax.ReadSteps(strings.ReplaceAll(push, " ", ""))
		alien := func(h grid.Heading) bool {
			return !slices.Contains(t.Board.Grid.Headings(), h) || h != traits.Push[0]
		}
		if err != nil || len(traits.Push) > form.LongestDistance || slices.ContainsFunc(traits.Push, alien) {
			keys.Wrong("push", `a number of cells and one of this grid's headings, like "2S"`)
			traits.Push = nil
		}
	}
	people := keys.Int("people", 1, 1, mostPeople)
	if kind == board.Crowd {
		traits.People = people
	}
	return traits
}
