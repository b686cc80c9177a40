package tool

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/site"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/storey"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// The building tool's own settings.
const storeysKey, deckKey, windowsKey = "storeys", "deck", "windows"

const usualStoreys, mostStoreys, usualDeck = 3, 30, "wood"

var (
	storeysField = view.Field{
		Key: storeysKey, Holds: view.Number, Usual: strconv.Itoa(usualStoreys),
		Label: "Storeys", Help: "With the lowest, and without the roof.",
	}
	windowsField = view.Field{Key: windowsKey, Holds: view.Switch, Usual: "true", Label: "Windows"}
)

// A buildingTool raises a whole building with one drag, or moves or copies one.
type buildingTool struct {
	*settings
	// held is the last that was pointed at, since finding one takes a look at every floor.
	held site.Building
}

func newBuildingTool(b *bench) *buildingTool {
	return &buildingTool{settings: &settings{b, Building, node.TableOf("material", "brick")}}
}

func (t *buildingTool) options() []form.Entry {
	job := t.option(jobField)
	if t.shifting() {
		return []form.Entry{job}
	}
	walls, _ := form.FieldOf(t.scene.Battle().Fields(t.keys, "wall"), "material")
	walls.Label = "Walls of"
	deck := walls
	deck.Key, deck.Label, deck.Usual, deck.Blank = deckKey, "Floors of", usualDeck, ""
	entries := []form.Entry{
		job, t.option(storeysField), t.option(windowsField), boxed(t.option(walls)), boxed(t.option(deck)),
	}
	return append(entries, flooring{t.settings}.options()...)
}

func (t *buildingTool) plan(trail geometry.Trail) plan {
	if t.shifting() {
		return t.planShift(trail)
	}
	p, sketch, dragged := t.plotted(trail)
	storeys := node.Whole(cmp.Or(t.setting(storeysKey), storeysField.Usual))
	switch {
	case !dragged:
		const how = "Hold the button down at one corner of the building, and drag to the opposite corner."
		return plan{Sketch: sketch, carry: refusing(how)}
	case storeys < 1 || storeys > mostStoreys:
		return plan{Sketch: sketch, carry: refusing(fmt.Sprintf("A building has from 1 to %d storeys.", mostStoreys))}
	}
	sketch.Sections = p.facade(false, false)
	sketch.Label += " · " + phrase.Plural(storeys, "storey")
	return plan{Sketch: sketch, carry: func() error { return t.scene.Revise(t.withBuilding(p, storeys)) }}
}

// withBuilding is the scenario with a building on a plot of the storey in view.
func (t *buildingTool) withBuilding(p plot, storeys int) scenario.Node {
	written, _ := works.Roofed(t.scene, p.cells(), t.here.Altitude+storey.Height)
	written, _ = works.WithRoomOver(written, t.here.Altitude+storeys*storey.Height)
	add := func(key string, tables ...scenario.Node) {
		written = node.WithItems(written, key, append(node.Items(written, key), tables...))
	}
	floors := flooring{t.settings}
	bare, covering := t.here.Underfoot(p.cells())
	if len(bare) > 0 {
		add("floor", spell.WithCells(spell.Raised(floors.floor(t.here.Altitude), altitudeKey, t.here.Altitude), bare))
	}
	if keys := floors.covering(); len(covering) > 0 && len(keys.Items) > 0 {
		add("terrain", spell.WithCells(spell.Raised(keys, altitudeKey, t.here.Altitude), covering))
	}
	stairs := slices.Clone(t.scene.Table().Map.Stairs)
	for n := range storeys {
		base := t.here.Altitude + n*storey.Height
		flight, floor := p.stairs(n, base), floors.floor(base+storey.Height)
		if n == storeys-1 {
			floor = floor.With("name", scenario.NewWord("Roof")).With(lookKey, scenario.NewWord(roofLook)).Without(colorKey)
		}
		cells := slices.DeleteFunc(p.cells(), func(c grid.Cell) bool { return c == flight.From.Cell && c != flight.To.Cell })
		add("floor", spell.WithCells(spell.Raised(floor, altitudeKey, base+storey.Height), cells))
		add("wall", t.outerWalls(p.facade(n == 0, t.setting(windowsKey) != "false"), base)...)
		stairs = append(stairs, flight)
	}
	return spell.WithStairs(written, stairs)
}

// outerWalls writes one storey's walls, windows and door, but for those that a neighbour has built already.
func (t *buildingTool) outerWalls(facade []view.Section, base int) (tables []scenario.Node) {
	facade = geometry.Unbuilt(facade, geometry.Spanning(t.scene.Table().Map.Sections, base, storey.Height))
	wall := node.TableOf("name", "Outer wall", "material", t.setting("material"))
	for _, keys := range []scenario.Node{wall, windowKeys(), doorKeys()} {
		others := func(s view.Section) bool { return s.Kind != node.Text(keys, "kind") }
		keys := spell.Raised(keys, baseKey, base).With(heightKey, scenario.NewNumber(storey.Height))
		tables = append(tables, spell.Reshaped(keys, slices.DeleteFunc(slices.Clone(facade), others))...)
	}
	return tables
}
