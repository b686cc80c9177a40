package maps

import (
	"slices"
	"strings"

	"knockback/maps/internal/hdc"
	"knockback/rules/scenario"
)

func charactersOf(s scenario.Node) []scenario.Node { return tablesOf(s, "character") }

// tablesOf lists a scenario's tables of one kind, also if it has just one in single brackets.
func tablesOf(s scenario.Node, key string) []scenario.Node {
	tables, _ := s.Get(key)
	if tables.Kind == scenario.Table {
		return []scenario.Node{tables}
	}
	return tables.Items
}

// withUnits spells out a character's distances, so that they mean the same under any rules.
func withUnits(character scenario.Node, rules string) scenario.Node {
	unit := map[string]string{"champions1": "in", "hero5": "in", "hero6": "m"}[scenario.Fold(rules)]
	character.Items = slices.Clone(character.Items)
	for i, item := range character.Items {
		switch key := scenario.Fold(item.Key); {
		case key == "power" || key == "adds" || key == "":
			character.Items[i] = withUnits(item, rules)
		case unit != "" && slices.Contains(hdc.Distances, key) && item.Text != "" && strings.Trim(item.Text, "0123456789.") == "":
			character.Items[i].Kind, character.Items[i].Text = scenario.Word, item.Text+unit
		}
	}
	return character
}
