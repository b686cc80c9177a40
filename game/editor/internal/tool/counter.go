package tool

import (
	"slices"
	"strings"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/maps"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const archetypeKey = "archetype"

// A counterTool puts characters down, and moves them.
type counterTool struct{ *settings }

func newCounterTool(b *bench) counterTool {
	return counterTool{&settings{b, Counter, node.TableOf("side", "heroes")}}
}

func (t counterTool) options() []form.Entry {
	side, _ := form.FieldOf(t.scene.Battle().Fields(t.keys, "character"), "side")
	side.Holds, side.Choices, side.Usual = view.OneOf, t.scene.Sides(), ""
	archetype := view.Field{
		Key: archetypeKey, Holds: view.OneOf, Label: "Character",
		Choices: node.Names(t.archetypes()), Usual: node.Text(t.archetype(), "name"),
	}
	return []form.Entry{t.option(side), t.option(archetype)}
}

func (t counterTool) archetypes() []scenario.Node { return maps.Archetypes(t.scene.Battle().RuleSet()) }

// archetype is the one that the counter tool puts down.
func (t counterTool) archetype() scenario.Node {
	all := t.archetypes()
	if len(all) == 0 {
		return node.TableOf("name", "Newcomer")
	}
	return all[max(0, slices.Index(node.Names(all), t.setting(archetypeKey)))]
}

func (t counterTool) plan(trail geometry.Trail) plan {
	if who, found := t.here.CharacterAt(trail[0]); found {
		return t.planChange(who, trail)
	}
	g := t.grid()
	from, to := trail.Ends()
	cell, sheet := g.CellAt(to), t.archetype().With("side", scenario.NewWord(t.setting("side")))
	if !g.Contains(cell) {
		return plan{}
	}
	cells := g.Within(cell, node.Whole(node.Text(sheet, "span"))/2)
	if node.Text(sheet, "vehicle") != "" {
		// A vehicle stays where it was pressed, and the drag points it.
		facing := geometry.AlongTheRoad(t.here.Map, g.CellAt(from))[0]
		if trail.Dragged() {
			facing = trail.Heading(g)
		}
		body := geometry.LyingAcross(g, propSection(sheet, cell), g.CellAt(from), facing)
		cell, cells, sheet = body.Cell, body.Cells(g), sheet.With(facingKey, scenario.NewWord(facing.String()))
	}
	label := t.scene.FreeName(node.Text(sheet, "name")) + " · " + t.setting("side")
	return plan{
		Sketch: Sketch{Cells: cells, Label: label},
		carry:  func() error { return t.scene.Add(sheet, grid.Place{Cell: cell, Altitude: t.here.RestingOn(cells)}) },
	}
}

// planChange opens someone's sheet, or moves them.
func (t counterTool) planChange(who view.Character, trail geometry.Trail) plan {
	g := t.grid()
	cell := trail.Carries(g, who.At)
	if cell == who.At || !g.Contains(cell) {
		p := plan{Sketch: Sketch{Cells: geometry.CellsOf(who), Label: who.Name + " · " + who.Summary}}
		if !trail.Dragged() {
			p.open = func() *form.Form { return form.Character(t.scene, who.Name) }
		}
		return p
	}
	if vehicle, found := t.here.VehicleIn(cell); found && who.Cells == nil && !who.Vehicle {
		return t.planBoarding(who, vehicle)
	}
	var cells []grid.Cell
	for _, c := range geometry.CellsOf(who) {
		cells = append(cells, trail.Carries(g, c))
	}
	to := command.Cells(cell)
	if t.here.Storeyed() && !who.Is("flying") {
		to = command.Place(grid.Place{Cell: cell, Altitude: t.here.RestingOn(cells)})
	}
	return plan{
		Sketch: Sketch{Cells: cells, Label: who.Name + " to " + cell.String()},
		carry:  func() error { return t.scene.Do(command.New(verb.Place, who.Name, to)) },
	}
}

func (t counterTool) planBoarding(who, vehicle view.Character) plan {
	return plan{
		Sketch: Sketch{Cells: geometry.CellsOf(vehicle), Label: who.Name + " aboard " + vehicle.Name},
		carry:  func() error { return t.scene.Restage(who.Name, "aboard", vehicle.Name) },
	}
}

// receive brings an imported character into the middle of the map.
// The notice says how the scene's edition changes them.
func (t counterTool) receive(imported maps.Imported) error {
	sheet, notes, err := t.scene.Adapt(imported)
	if err != nil {
		return err
	}
	if node.Text(sheet, "side") == "" {
		sheet = sheet.With("side", scenario.NewWord(t.setting("side")))
	}
	err = t.scene.Add(sheet, t.here.Landing(grid.Cell{Column: t.grid().Columns / 2, Row: t.grid().Rows / 2}))
	if err == nil {
		t.scene.Notice = strings.Join(notes, " ")
	}
	return err
}
