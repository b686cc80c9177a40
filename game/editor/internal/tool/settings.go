package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Keys of what the tools make.
const (
	altitudeKey, baseKey, heightKey = "altitude", "base", "height"
	lookKey, colorKey               = "look", "color"
	lengthKey, facingKey            = "length", "facing"
)

// Settings are a tool's keys: its own, such as its brush, and those of what it makes.
type settings struct {
	*bench
	tool Tool
	keys scenario.Node
}

func (t *settings) setting(key string) string { return node.Text(t.keys, key) }

func (t *settings) set(keys scenario.Node) {
	t.keys = keys
	t.changed()
}

// option is the entry for a setting. A new value does away with the settings that it displaces.
func (t *settings) option(field view.Field, displaces ...string) form.Entry {
	entry := form.Setting(t.scene, field, t.keys, func(keys scenario.Node) {
		for _, key := range displaces {
			keys = keys.Without(key)
		}
		t.set(keys)
	})
	entry.ID, entry.Rare, entry.Span = string(t.tool)+"/"+field.Key, false, form.Columns/2
	if field.Holds == view.OneOf {
		entry.Spread, entry.Span = true, form.Columns
	}
	return entry
}

// boxed keeps an entry's choices to one box, where the room is wanted for others.
func boxed(entry form.Entry) form.Entry {
	entry.Spread, entry.Span = false, form.Columns/2
	return entry
}

func (t *settings) colorOption(key string) form.Entry {
	return t.option(view.Field{Key: key, Label: "Colour"})
}

// materialOptions are a material, the figures that follow from it, and some other keys.
func (t *settings) materialOptions(fields []view.Field, others ...string) []form.Entry {
	var figures []string
	for _, field := range fields {
		if field.Figure {
			figures = append(figures, field.Key)
		}
	}
	material, _ := form.FieldOf(fields, "material")
	entries := []form.Entry{t.option(material, figures...)}
	for _, key := range slices.Concat(figures, others) {
		field, _ := form.FieldOf(fields, key)
		entries = append(entries, t.option(field))
	}
	return entries
}

// compact keeps the materials, which come first, to one box. It is for tools that have pictures to follow.
func compact(entries []form.Entry) []form.Entry {
	entries[0].Spread = false
	return entries
}

const brushKey, freehand, rectangle = "brush", "freehand", "rectangle"

var brushField = view.Field{Key: brushKey, Holds: view.OneOf, Choices: []string{freehand, rectangle}, Label: "Brush"}

// brushed lists the cells that a drag covers.
func (t *settings) brushed(trail geometry.Trail) []grid.Cell {
	cells := trail.Cells(t.grid())
	// A press in the ragged edge of the hexes is in no cell, and takes the nearest.
	if len(cells) == 0 || t.setting(brushKey) == rectangle && trail.Dragged() {
		return geometry.CellsWithin(t.grid(), trail[0], trail[len(trail)-1])
	}
	return cells
}

// brushedFloor leaves out those with nothing to stand on.
func (t *settings) brushedFloor(trail geometry.Trail) []grid.Cell {
	return slices.DeleteFunc(t.brushed(trail), func(c grid.Cell) bool { return !t.here.Floored(c) })
}
