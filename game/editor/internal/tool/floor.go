package tool

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/storey"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// What the floor tool lays.
const layKey, solidFloor, skylight, hole = "lay", "floor", "skylight", "hole"

const roofLook = "roof"

var layField = view.Field{Key: layKey, Holds: view.OneOf, Choices: []string{solidFloor, skylight, hole}, Label: "Lay"}

// A floorTool lays floors and skylights, and cuts holes.
type floorTool struct{ *settings }

func newFloorTool(b *bench) floorTool {
	keys := node.TableOf(layKey, solidFloor, "material", usualDeck, lookKey, "planks", brushKey, rectangle)
	return floorTool{&settings{b, Floor, keys}}
}

func (t floorTool) options() []form.Entry {
	entries := []form.Entry{t.option(layField), t.option(brushField)}
	if t.setting(layKey) != solidFloor {
		return entries
	}
	fields := t.scene.Battle().Fields(t.keys, "floor")
	look, _ := form.FieldOf(fields, lookKey)
	look.Label = "Covering"
	return slices.Concat(entries, compact(t.materialOptions(fields, "unbreakable")),
		[]form.Entry{t.option(look, colorKey), t.colorOption(colorKey)})
}

// floorName goes by the storey, which is how the log will speak of it.
func floorName(altitude int, look string) string {
	ordinals := strings.Fields("First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth")
	switch n := max(1, altitude/storey.Height); {
	case look == roofLook:
		return "Roof"
	case n <= len(ordinals):
		return ordinals[n-1] + " floor"
	default:
		return fmt.Sprint("Floor ", n)
	}
}

// plan works on the storey in view. The ground needs no floor, so from there it works overhead, and goes up.
func (t floorTool) plan(trail geometry.Trail) plan {
	cells, altitude := t.brushed(trail), t.here.Altitude
	if altitude == 0 {
		altitude, _ = t.here.Over()
	}
	if t.setting(layKey) == hole {
		return t.planHole(cells)
	}
	if len(cells) > 1 {
		cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return t.here.Site.Stairwell(c, altitude) })
	}
	keys := t.keys.Without(layKey).Without(brushKey).
		With("name", scenario.NewWord(floorName(altitude, t.setting(lookKey))))
	if t.setting(layKey) == skylight {
		keys = node.TableOf("name", "Skylight", "kind", "window", "material", "glass")
	}
	label := node.Text(keys, "name") + " · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Label: label}, leadsTo: altitude, carry: func() error {
		return t.scene.Commit(works.Laying(t.scene, cells, altitude, keys))
	}}
}

func (t floorTool) planHole(cells []grid.Cell) plan {
	cells = slices.DeleteFunc(cells, func(c grid.Cell) bool {
		_, found := t.here.Site.FloorAt(c, t.here.Altitude)
		return !found
	})
	switch {
	case t.here.Altitude == 0:
		return plan{carry: refusing("The ground takes no hole. Go up to a floor, or paint a pit with Terrain.")}
	case len(cells) == 0:
		return plan{carry: refusing("There is no floor there on this storey.")}
	}
	label := "Hole · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Erasing: true, Label: label}, carry: func() error { return t.unfloor(cells) }}
}

func (t floorTool) unfloor(cells []grid.Cell) error {
	before := t.scene.Written()
	err := t.scene.Commit(works.Holing(t.here, t.scene.Battle(), cells, t.here.Altitude))
	t.scene.NoteLosses("that", before)
	return err
}

// planChange opens the form of the floor in a cell.
func (t floorTool) planChange(floor view.Section) plan {
	return plan{
		Sketch: Sketch{Cells: []grid.Cell{floor.Cell}, Label: phrase.Capital(floor.Wall) + " · " + floor.Summary},
		open:   func() *form.Form { return t.floorForm(floor) },
	}
}

func (t floorTool) floorForm(floor view.Section) *form.Form {
	index := t.scene.Layout().Floors[grid.Place{Cell: floor.Cell, Altitude: floor.Base}]
	cells := t.here.Site.WholeFloor(floor)
	f := form.Built(t.scene, phrase.Capital(floor.Wall), "floor", index)
	if f != nil {
		f.Remove = func() error { return t.unfloor(cells) }
	}
	return f
}
