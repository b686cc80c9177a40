package tool

import (
	"cmp"
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A roomTool builds four walls, with the Wall tool's settings, and a floor.
type roomTool struct{ wallTool }

func (t roomTool) options() []form.Entry {
	return append(compact(t.wallOptions()), flooring{t.settings}.options()...)
}

func (t roomTool) plan(trail geometry.Trail) plan {
	room, sketch, dragged := t.plotted(trail)
	if !dragged {
		const how = "Hold the button down at one corner of the room, and drag to the opposite corner."
		return plan{Sketch: sketch, carry: refusing(how)}
	}
	p := t.planLines(slices.Concat(room.sides()...))
	p.Dots, p.Label = sketch.Dots, sketch.Label
	if len(p.Sections) > 0 {
		p.carry = func() error { return t.scene.Commit(flooring{t.settings}.laying(room.cells(), t.building(p.Sections))) }
	}
	return p
}

// A flooring is the floor that comes with a room or a building.
type flooring struct{ *settings }

const floorKey, floorColorKey, noFloor = "floor", "floor_color", "none"

func (t flooring) options() []form.Entry {
	return []form.Entry{t.option(t.field(), floorColorKey), t.colorOption(floorColorKey)}
}

// field chooses its look. A picture has floors of its own.
func (t flooring) field() view.Field {
	field := view.Field{
		Key: floorKey, Holds: view.OneOf, Usual: "marble", Choices: append([]string{noFloor}, view.Looks()...),
		Label: "Floor", Help: "The covering that is laid with the walls. It does nothing in play.",
	}
	if t.here.Picture().Name != "" {
		field.Usual = noFloor
	}
	return field
}

// floor has its keys upstairs.
func (t flooring) floor(altitude int) scenario.Node {
	look := cmp.Or(t.setting(floorKey), t.field().Usual)
	keys := node.TableOf("name", floorName(altitude, look), "material", cmp.Or(t.setting(deckKey), usualDeck))
	if look != noFloor {
		keys = keys.With(lookKey, scenario.NewWord(look))
	}
	if color := t.setting(floorColorKey); color != "" {
		keys = keys.With(colorKey, scenario.NewWord(color))
	}
	return keys
}

// covering has the keys of the terrain that covers a room's floor, if any does.
func (t flooring) covering() scenario.Node {
	keys := t.floor(t.here.Altitude).Without("name").Without("material")
	if node.Text(keys, lookKey) == "" {
		return scenario.NewTable()
	}
	return keys
}

// laying lays a room's floor, and then builds its walls.
func (t flooring) laying(cells []grid.Cell, walls []command.Command) (rules.Step, error) {
	bare, covering := t.here.Underfoot(cells)
	if keys := spell.Keys(t.covering()); len(covering) > 0 && len(keys) > 0 {
		cover := t.here.Raising(command.New(verb.Terrain, "", spell.Region(covering)).WithKeys(keys...), altitudeKey)
		walls = slices.Insert(walls, 0, cover)
	}
	if len(bare) > 0 {
		return works.Laying(t.scene, bare, t.here.Altitude, t.floor(t.here.Altitude), walls...)
	}
	return scene.Chain(t.scene.Battle(), walls)
}
