package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// What the floor tool lays.
const layKey, solidFloor, skylight, hole = "lay", "floor", "skylight", "hole"

const roofLook = "roof"

var layField = view.Field{Key: layKey, Holds: view.OneOf, Choices: []string{solidFloor, skylight, hole}, Label: "Lay"}

func (e *Editor) floorOptions() []Entry {
	entries := []Entry{e.option(layField), e.option(brushField)}
	if e.setting(layKey) != solidFloor {
		return entries
	}
	fields := e.battle.Fields(e.keys[Floor], "floor")
	look, _ := fieldOf(fields, lookKey)
	look.Label = "Covering"
	return slices.Concat(entries, e.materialOptions(fields, "unbreakable"),
		[]Entry{e.option(look, colorKey), e.colorOption(colorKey)})
}

// floorName goes by the storey, which is how the log will speak of it.
func floorName(altitude int, look string) string {
	ordinals := strings.Fields("First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth")
	switch n := max(1, altitude/storeyHeight); {
	case look == roofLook:
		return "Roof"
	case n <= len(ordinals):
		return ordinals[n-1] + " floor"
	default:
		return fmt.Sprint("Floor ", n)
	}
}

// planFloor works on the storey in view. The ground needs no floor, so from there it works overhead, and goes up.
func (e *Editor) planFloor(trail []grid.Inches) plan {
	cells, altitude := e.brushed(trail), e.storey
	if altitude == 0 {
		altitude, _ = e.storeyOver(0)
	}
	if e.setting(layKey) == hole {
		return e.planHole(cells)
	}
	if len(cells) > 1 {
		cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return e.stairwell(c, altitude) })
	}
	keys := e.keys[Floor].With("name", scenario.NewWord(floorName(altitude, e.setting(lookKey))))
	if e.setting(layKey) == skylight {
		keys = tableOf("name", "Skylight", "kind", "window", "material", "glass")
	}
	label := text(keys, "name") + " · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Label: label}, carry: func() error {
		if err := e.commit(e.laying(cells, altitude, keys)); err != nil {
			return err
		}
		e.SetStorey(altitude)
		return nil
	}}
}

// laying lays a floor, and then gives any further orders.
func (e *Editor) laying(cells []grid.Cell, altitude int, keys scenario.Node, then ...command.Command) (rules.Step, error) {
	lay := command.New(gmFloor, "").With("cells", region(cells)).With(altitudeKey, command.Number(altitude))
	orders := append([]command.Command{lay.WithKeys(keysOf(keys, layKey, brushKey)...)}, then...)
	written, changed := e.roofed(e.scenario(), cells, altitude)
	if !changed {
		return chain(e.battle, orders)
	}
	readied, err := e.battle.Revise(written)
	if err != nil {
		return readied, err
	}
	laid, err := chain(readied.Battle, orders)
	return joined(readied, laid), err
}

func (e *Editor) planHole(cells []grid.Cell) plan {
	cells = slices.DeleteFunc(cells, func(c grid.Cell) bool {
		_, found := e.floorAt(c, e.storey)
		return !found
	})
	switch {
	case e.storey == 0:
		return plan{carry: refusing("The ground takes no hole. Go up to a floor, or paint a pit with Terrain.")}
	case len(cells) == 0:
		return plan{carry: refusing("There is no floor there on this storey.")}
	}
	label := "Hole · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Erasing: true, Label: label}, carry: func() error { return e.unfloor(cells) }}
}

func (e *Editor) unfloor(cells []grid.Cell) error {
	before := e.scenario()
	err := e.commit(e.holing(e.battle, cells, e.storey))
	e.noteLosses("that", before)
	return err
}

// holing takes cells out of a floor, with any stairs that end there. Whoever stood there is set down unhurt.
func (e *Editor) holing(battle *rules.Battle, cells []grid.Cell, altitude int) (rules.Step, error) {
	gone := setOf(cells)
	lost := func(p grid.Place) bool { return p.Altitude == altitude && gone[p.Cell] }
	var orders []command.Command
	for _, who := range e.table.Characters {
		if lost(grid.Place{Cell: who.At, Altitude: who.Altitude}) && who.Aboard == "" && !who.Is("flying") {
			orders = append(orders, command.New(gmPlace, who.Name, command.Place(e.surfaceUnder(who.At, altitude-1))))
		}
	}
	holed, err := chain(battle, append(orders, command.New(gmUnfloor, "", e.onStorey(region(cells), altitude))))
	cut := func(s view.Stairs) bool { return lost(s.From) || lost(s.To) }
	if err != nil || !slices.ContainsFunc(e.table.Map.Stairs, cut) {
		return holed, err
	}
	left := slices.DeleteFunc(slices.Clone(holed.Battle.Table().Map.Stairs), cut)
	revised, err := holed.Battle.Revise(withStairs(holed.Battle.Scenario(e.grid()), left))
	return joined(holed, revised), err
}

// planChangeFloor opens the form of the floor in a cell.
func (e *Editor) planChangeFloor(floor view.Section) plan {
	return plan{
		Sketch: Sketch{Cells: []grid.Cell{floor.Cell}, Label: phrase.Capital(floor.Wall) + " · " + floor.Summary},
		open:   func() *Form { return e.floorForm(floor) },
	}
}

func (e *Editor) floorForm(floor view.Section) *Form {
	index := e.layout().floors[grid.Place{Cell: floor.Cell, Altitude: floor.Base}]
	var cells []grid.Cell
	for at, other := range e.layout().floors {
		if other == index {
			cells = append(cells, at.Cell)
		}
	}
	f := e.tableForm(phrase.Capital(floor.Wall), "floor", index)
	f.Remove = func() error { return e.unfloor(cells) }
	return f
}

// roomFloor is the floor that a room or a building brings upstairs.
func (e *Editor) roomFloor(altitude int) scenario.Node {
	look := cmp.Or(e.setting(floorKey), e.floorField().Usual)
	keys := tableOf("name", floorName(altitude, look), "material", cmp.Or(e.setting(deckKey), usualDeck))
	if look != noFloor {
		keys = keys.With(lookKey, scenario.NewWord(look))
	}
	if color := e.setting(floorColorKey); color != "" {
		keys = keys.With(colorKey, scenario.NewWord(color))
	}
	return keys
}
