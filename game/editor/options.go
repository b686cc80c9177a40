package editor

import (
	"cmp"
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// These settings are the tools' own. All others are keys of what a tool makes.
const (
	snapKey      = "snap"
	brushKey     = "brush"
	archetypeKey = "archetype"
	apartKey     = "apart"
)

const freehand, rectangle = "freehand", "rectangle"

func usualKeys() map[Tool]scenario.Node {
	return map[Tool]scenario.Node{
		Wall:    tableOf("material", "brick"),
		Door:    tableOf("name", "Door", "kind", "door", "material", "wooden door"),
		Window:  tableOf("name", "Window", "kind", "window", "material", "glass"),
		Block:   tableOf("name", "Block", "material", "wood", brushKey, freehand),
		Terrain: tableOf("look", "planks", brushKey, rectangle),
		Counter: tableOf("side", "heroes"),
		Picture: tableOf(apartKey, "5"),
	}
}

// settings is the tool whose keys are in use: rooms are made of walls.
func (e *Editor) settings() Tool {
	if e.tool == Room {
		return Wall
	}
	return e.tool
}

func (e *Editor) setting(key string) string { return text(e.keys[e.settings()], key) }

// toolKeys ends a command with the tool's settings.
func (e *Editor) toolKeys() (keys string) {
	for _, item := range e.keys[e.settings()].Items {
		if item.Key != snapKey && item.Key != brushKey {
			keys += " " + item.Key + "=" + rules.Quote(item.Text)
		}
	}
	return keys
}

// Options gives the settings of the tool in use.
func (e *Editor) Options() []Group {
	if e.Table(); e.options != nil {
		return e.options
	}
	brush := e.option(view.Field{Key: brushKey, Holds: view.OneOf, Choices: []string{freehand, rectangle}})
	var entries []Entry
	switch e.tool {
	case Room, Door, Window:
		entries = e.wallOptions()
	case Wall:
		entries = append(e.wallOptions(), e.option(view.Field{Key: snapKey, Holds: view.Switch, Usual: "true"}))
	case Block:
		entries = append([]Entry{brush}, e.wallOptions()...)
	case Terrain:
		entries = append([]Entry{brush}, e.fieldOptions("terrain", "kind", "look")...)
		entries[1].Label = "Terrain"
	case Counter:
		entries = []Entry{
			e.option(view.Field{Key: "side", Holds: view.OneOf, Choices: e.sides()}),
			e.option(view.Field{Key: archetypeKey, Holds: view.OneOf, Choices: namesOf(e.archetypes()), Usual: text(e.archetype(), "name")}),
		}
	case Picture:
		if e.table.Map.Picture.Name != "" {
			entries = []Entry{e.option(view.Field{Key: apartKey, Holds: view.Number, Usual: "5"})}
		}
	}
	e.options = []Group{{Entries: entries}}
	return e.options
}

func (e *Editor) wallOptions() []Entry {
	keys := []string{"material", "def", "body", "strength", "height", "unbreakable"}
	if e.tool == Door {
		keys = append(keys, "open")
	}
	return e.fieldOptions("wall", keys...)
}

// fieldOptions offers those of some keys that the rules have for a kind of table.
func (e *Editor) fieldOptions(table string, keys ...string) (entries []Entry) {
	fields := e.battle.Fields(e.keys[e.settings()], table)
	for _, key := range keys {
		if i := slices.IndexFunc(fields, func(f view.Field) bool { return f.Key == key }); i >= 0 {
			entries = append(entries, e.option(fields[i]))
		}
	}
	return entries
}

// displaces lists the settings that a new choice does away with.
var displaces = map[string][]string{"material": {"def", "body", "strength"}, "kind": {"look"}, "look": {"kind"}}

func (e *Editor) option(field view.Field) Entry {
	tool := e.settings()
	entry := entryFor(field, e.keys[tool], func(keys scenario.Node) {
		for _, key := range displaces[field.Key] {
			keys = keys.Without(key)
		}
		e.keys[tool], e.options, e.planned = keys, nil, nil
	})
	entry.ID, entry.Rare, entry.Span = string(tool)+"/"+field.Key, false, Columns/2
	if entry.Spread = field.Holds == view.OneOf; entry.Spread {
		entry.Span = Columns
	}
	return entry
}

// sides are those in play, and the usual ones.
func (e *Editor) sides() []string {
	sides := slices.Clone(e.Table().Sides)
	usual := []string{"heroes", "villains", "bystanders"}
	return append(usual, slices.DeleteFunc(sides, func(side string) bool { return slices.Contains(usual, side) })...)
}

// brushed lists the cells that a drag covers.
func (e *Editor) brushed(trail []grid.Inches) []grid.Cell {
	if e.setting(brushKey) == rectangle && dragged(trail) {
		return cellsWithin(e.grid(), trail[0], trail[len(trail)-1])
	}
	return cellsAlong(e.grid(), trail)
}

func (e *Editor) planTerrain(trail []grid.Inches) plan {
	cells := e.brushed(trail)
	if len(cells) == 0 {
		return plan{}
	}
	label := phrase.Capital(cmp.Or(e.setting("kind"), e.setting("look"))) + " · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Label: label}, carry: func() error { return e.do("gm terrain " + region(cells) + e.toolKeys()) }}
}
