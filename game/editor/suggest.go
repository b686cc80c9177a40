package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/scenario"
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
		byName := func(a, b string) int { return strings.Compare(colors[a], colors[b]) }
		field.Choices = slices.SortedFunc(maps.Keys(colors), byName)
	case "boosts":
		field.Choices, field.Starter = []string{"fire", "cold", "electric", "sonic"}, "2"
		field.Help = "Damage classes that attacks of a special effect gain here, or lose."
	case whenKey:
		field.Choices = []string{"enter:C3:D5", "down:" + someone}
	case "do":
		field.Choices = exampleOrders(someone, e.Table().Characters)
		if storeys := e.Table().Map.Storeys; len(storeys) > 0 {
			collapse := command.New(gmCollapse, "", e.onStorey(command.Word("C3:D4"), storeys[0]))
			field.Choices = append(field.Choices, collapse.String())
		}
	}
}

// exampleOrders are what a timer or a trigger might do, for the GM to change.
// Those who are hidden come first, to be revealed.
func exampleOrders(someone string, cast []view.Character) (lines []string) {
	for _, who := range cast {
		if who.Is("hidden") {
			lines = append(lines, command.New(gmReveal, who.Name).String())
		}
	}
	patch := command.New(gmTerrain, "", command.Word("C3:D4"))
	for _, order := range []command.Command{
		patch.With("kind", command.Word("fire")),
		patch.With("kind", command.Word("smoke")),
		command.New(gmBreak, "", command.Word("C3/C4")),
		command.New(gmAdd, "", command.Name("Backup"), command.Word("C3")).With("like", command.Name(someone)),
		command.New(gmRemove, someone),
	} {
		lines = append(lines, order.String())
	}
	return lines
}

// starter is a new table for a list, with enough in it to be accepted as it is.
func (e *Editor) starter(label string, path []string, others []scenario.Node) scenario.Node {
	key := path[len(path)-1]
	name := label
	for n := 2; slices.Contains(namesOf(others), name); n++ {
		name = fmt.Sprint(label, " ", n)
	}
	wanted := tableOf("name", name)
	g := e.grid()
	middle := g.CellAt(between(g.Size(), g.Centre(g.Cell(0)), 0.5)).String()
	switch key {
	case "goal":
		wanted = tableOf("side", append(slices.Clone(e.Table().Sides), "heroes")[0], "kind", "defeat")
	case "timer":
		wanted = tableOf("name", name, "turn", "2", "say", "Time is up.")
	case "trigger":
		wanted = tableOf("when", "enter:"+middle, "say", "An alarm goes off.")
	case "object":
		wanted = tableOf("name", name, "at", middle)
	}
	for _, field := range e.game.Battle().Fields(wanted, path...) {
		if field.Starter != "" && field.Holds != view.OneTable {
			wanted = wanted.With(field.Key, scalar(field.Starter))
		}
	}
	return wanted
}
