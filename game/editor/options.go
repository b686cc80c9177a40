package editor

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules/command"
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
		Wall:     tableOf("material", "brick"),
		Door:     tableOf("name", "Door", "kind", "door", "material", "wooden door"),
		Window:   tableOf("name", "Window", "kind", "window", "material", "glass"),
		Block:    tableOf("name", "Block", "material", "wood", brushKey, freehand),
		Terrain:  tableOf("look", "planks", brushKey, rectangle),
		Counter:  tableOf("side", "heroes"),
		Picture:  tableOf(apartKey, "5"),
		Prop:     scenario.NewTable(),
		Building: tableOf("material", "brick"),
		Floor:    tableOf(layKey, solidFloor, "material", usualDeck, lookKey, "planks", brushKey, rectangle),
		Stairs:   tableOf(climbKey, flight),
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

// toolKeys are the tool's settings, for the command that makes something.
func (e *Editor) toolKeys() []command.Key {
	settings := e.keys[e.settings()]
	if look := text(settings, lookKey); e.tool == Block && look != "" && look != plainLook {
		settings = settings.With("name", scenario.NewWord(phrase.Capital(look)))
	}
	return keysOf(settings, snapKey, brushKey, floorKey, floorColorKey)
}

// keysOf gives a table's keys to a command, but for some.
func keysOf(table scenario.Node, but ...string) (keys []command.Key) {
	for _, item := range table.Items {
		if !slices.Contains(but, scenario.Fold(item.Key)) {
			keys = append(keys, command.Key{Name: item.Key, Value: command.Name(item.Text)})
		}
	}
	return keys
}

// The tools' own settings, as fields.
var (
	snapField = view.Field{
		Key: snapKey, Holds: view.Switch, Usual: "true",
		Label: "Snap to grid", Help: "Turn it off to trace the walls of a picture.",
	}
	brushField = view.Field{Key: brushKey, Holds: view.OneOf, Choices: []string{freehand, rectangle}, Label: "Brush"}
	apartField = view.Field{
		Key: apartKey, Holds: view.Number, Usual: "5",
		Label: "Cells apart", Help: "Between your two clicks. The more, the better the fit.",
	}
)

// Options gives the settings of the tool in use.
func (e *Editor) Options() []Group {
	e.Table()
	if e.options != nil {
		return e.options
	}
	var entries []Entry
	switch e.tool {
	case Room:
		entries = append(e.wallOptions(), e.option(e.floorField(), floorColorKey), e.colorOption(floorColorKey))
	case Prop:
		entries = e.propOptions()
	case Door, Window:
		entries = e.wallOptions()
	case Wall:
		entries = append(e.wallOptions(), e.option(snapField))
	case Block:
		entries = slices.Concat([]Entry{e.option(brushField)}, e.wallOptions(), e.blockLooks())
	case Terrain:
		entries = e.terrainOptions()
	case Counter:
		entries = e.counterOptions()
	case Building:
		entries = e.buildingOptions()
	case Floor:
		entries = e.floorOptions()
	case Stairs:
		entries = []Entry{e.option(climbField)}
	case Picture:
		if e.Picture().Name != "" {
			entries = []Entry{e.option(apartField)}
		}
	}
	e.options = []Group{{Entries: entries}}
	return e.options
}

func (e *Editor) colorOption(key string) Entry {
	return e.option(view.Field{Key: key, Label: "Colour"})
}

// wallOptions are a material, and a few keys that all walls have.
func (e *Editor) wallOptions() []Entry {
	keys := []string{heightKey, "unbreakable"}
	if e.tool == Door {
		keys = append(keys, "open")
	}
	fields := e.battle.Fields(e.keys[e.settings()], "wall")
	if i := slices.IndexFunc(fields, func(f view.Field) bool { return f.Key == heightKey }); e.storeyed() {
		fields[i].Blank = "ceiling"
	}
	return e.materialOptions(fields, keys...)
}

// materialOptions are a material, the figures that follow from it, and some other keys.
func (e *Editor) materialOptions(fields []view.Field, others ...string) []Entry {
	var figures []string
	for _, field := range fields {
		if field.Figure {
			figures = append(figures, field.Key)
		}
	}
	material, _ := fieldOf(fields, "material")
	entries := []Entry{e.option(material, figures...)}
	// Where pictures follow, the materials keep to one box.
	entries[0].Spread = e.tool != Room && e.tool != Block && e.tool != Floor
	for _, key := range slices.Concat(figures, others) {
		field, _ := fieldOf(fields, key)
		entries = append(entries, e.option(field))
	}
	return entries
}

func (e *Editor) terrainOptions() []Entry {
	fields := e.battle.Fields(e.keys[Terrain], "terrain")
	kind, _ := fieldOf(fields, "kind")
	kind.Label = "Terrain"
	look, _ := fieldOf(fields, "look")
	return []Entry{
		e.option(brushField), e.option(look, kind.Key, colorKey), e.colorOption(colorKey),
		e.option(kind, look.Key, colorKey),
	}
}

func (e *Editor) counterOptions() []Entry {
	side, _ := fieldOf(e.battle.Fields(e.keys[Counter], "character"), "side")
	side.Holds, side.Choices, side.Usual = view.OneOf, e.sides(), ""
	archetype := view.Field{
		Key: archetypeKey, Holds: view.OneOf, Label: "Character",
		Choices: namesOf(e.archetypes()), Usual: text(e.archetype(), "name"),
	}
	return []Entry{e.option(side), e.option(archetype)}
}

// option is the entry for a setting. A new value does away with the settings that it displaces.
func (e *Editor) option(field view.Field, displaces ...string) Entry {
	tool := e.settings()
	entry := entryFor(field, e.keys[tool], func(keys scenario.Node) {
		for _, key := range displaces {
			keys = keys.Without(key)
		}
		e.keys[tool], e.options, e.planned = keys, nil, nil
	})
	entry = e.measured(entry, field)
	entry.ID, entry.Rare, entry.Span = string(tool)+"/"+field.Key, false, Columns/2
	entry.Spread = field.Holds == view.OneOf
	if entry.Spread {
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
