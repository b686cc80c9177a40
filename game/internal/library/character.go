package library

import (
	"regexp"
	"slices"

	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// placeKeys say where a character is in one scene and what they are after there, and nothing of who they are.
var placeKeys = []string{"at", "altitude", "facing", "flying", "hidden", "count", "aboard", "go_for", "guard", "get_to"}

// portable is a character's sheet as it goes from scene to scene, with what its import left out.
func portable(character maps.Imported) scenario.Node {
	sheet := character.Node
	for _, key := range placeKeys {
		sheet = sheet.Without(key)
	}
	if _, listed := sheet.Get("skipped"); !listed && len(character.Skipped) > 0 {
		sheet = node.WithItems(sheet, "skipped", node.Words(character.Skipped))
	}
	return sheet
}

// smallestMap has room at roomyCell for the widest giant, and the longest vehicle.
func smallestMap() scenario.Node {
	return scenario.NewTable().With("columns", scenario.NewNumber(7)).With("rows", scenario.NewNumber(33))
}

const roomyCell = "D30"

// alone is a scenario with one character in it.
func alone(sheet scenario.Node, ruleSet string) scenario.Node {
	sheet = portable(maps.Imported{Node: sheet}).With("at", scenario.NewWord(roomyCell))
	s := scenario.NewTable().With("rules", scenario.NewWord(ruleSet)).With("map", smallestMap())
	return s.With("character", scenario.NewList(sheet))
}

// editionNote matches a note that rules.Convert has made.
var editionNote = regexp.MustCompile(`, from .+ \de to .+ \de: `)

// Adapt gives a character's sheet for a rule set. Where that changes them, a note says how, and the sheet has it too.
func Adapt(character maps.Imported, ruleSet string) (sheet scenario.Node, notes []string, err error) {
	sheet = portable(character)
	if character.Rules == "" || scenario.Fold(character.Rules) == scenario.Fold(ruleSet) {
		return sheet, nil, nil
	}
	converted, notes, err := rules.Convert(alone(sheet, character.Rules), ruleSet)
	if err != nil {
		return sheet, nil, err
	}
	cast, _ := converted.Get("character")
	sheet = cast.Items[0].Without("at")
	stale := func(note scenario.Node) bool { return editionNote.MatchString(note.Text) }
	all := append(slices.DeleteFunc(node.Items(sheet, "notes"), stale), node.Words(notes)...)
	return node.WithItems(sheet, "notes", all), notes, nil
}

// Character lifts someone out of a battle, fresh, with their portrait.
func Character(b *rules.Battle, name string, pictures map[string][]byte) (maps.Imported, bool) {
	sheet, found := b.Sheet(name)
	sheet = portable(maps.Imported{Node: sheet})
	pictures = node.PicturesOf(sheet, pictures)
	return maps.Imported{Kind: maps.Character, Rules: b.RuleSet(), Node: sheet, Pictures: pictures}, found
}
