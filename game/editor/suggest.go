package editor

import (
	"maps"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/view"
)

var colors = map[string]string{
	"#d64541": "Red", "#e4812e": "Orange", "#e2b714": "Yellow", "#4c9f50": "Green", "#2a9d9f": "Teal",
	"#3f7fd6": "Blue", "#8659c9": "Purple", "#d3609f": "Pink", "#8a6240": "Brown", "#41454f": "Slate",
}

// suggest offers choices where the rules have none, so that little need be typed.
func (e *Editor) suggest(field *view.Field) {
	if len(field.Choices) > 0 {
		return
	}
	var names []string
	for _, who := range e.Table().Characters {
		names = append(names, who.Name)
	}
	someone := append(names, "Someone")[0]
	switch field.Key {
	case "side":
		field.Choices = e.sides()
	case "who":
		field.Choices = names
	case "grid":
		field.Holds, field.Choices, field.Usual = view.OneOf, []string{hexes, squares}, hexes
	case "color":
		field.Choices = slices.SortedFunc(maps.Keys(colors), func(a, b string) int { return strings.Compare(colors[a], colors[b]) })
	case "when":
		field.Choices = []string{"enter:C3:D5", "down:" + someone}
	case "do":
		field.Choices = []string{
			"gm terrain C3:D4 kind=fire", "gm terrain C3:D4 kind=smoke", "gm wall break C3/C4",
			"gm add Backup C3 like=" + rules.Quote(someone), "gm reveal " + rules.Quote(someone), "gm remove " + rules.Quote(someone),
		}
	}
}
