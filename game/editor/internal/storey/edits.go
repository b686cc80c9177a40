package storey

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Laying lays a floor, and then gives any further orders.
func (st *Storey) Laying(
	cells []grid.Cell, altitude int, keys scenario.Node, then ...command.Command,
) (rules.Step, error) {
	lay := command.New(verb.Floor, "").With("cells", spell.Region(cells)).With("altitude", command.Number(altitude))
	orders := append([]command.Command{lay.WithKeys(spell.Keys(keys)...)}, then...)
	written, changed := st.Roofed(st.scene.Written(), cells, altitude)
	if !changed {
		return scene.Chain(st.scene.Battle(), orders)
	}
	readied, err := st.scene.Battle().Revise(written)
	if err != nil {
		return readied, err
	}
	laid, err := scene.Chain(readied.Battle, orders)
	return scene.Joined(readied, laid), err
}

// Holing takes cells out of a floor, with any stairs that end there. Whoever stood there is set down unhurt.
func (st *Storey) Holing(battle *rules.Battle, cells []grid.Cell, altitude int) (rules.Step, error) {
	gone := geometry.SetOf(cells)
	lost := func(p grid.Place) bool { return p.Altitude == altitude && gone[p.Cell] }
	var orders []command.Command
	for _, who := range st.table.Characters {
		if lost(sight.PlaceOf(who)) && who.Aboard == "" && !who.Is("flying") {
			orders = append(orders, command.New(verb.Place, who.Name, command.Place(st.SurfaceUnder(who.At, altitude-1))))
		}
	}
	orders = append(orders, command.New(verb.Unfloor, "", st.Confine(spell.Region(cells), altitude)))
	holed, err := scene.Chain(battle, orders)
	cut := func(s view.Stairs) bool { return lost(s.From) || lost(s.To) }
	if err != nil || !slices.ContainsFunc(st.table.Map.Stairs, cut) {
		return holed, err
	}
	left := slices.DeleteFunc(slices.Clone(holed.Battle.Table().Map.Stairs), cut)
	revised, err := holed.Battle.Revise(spell.WithStairs(holed.Battle.Scenario(st.Map.Grid), left))
	return scene.Joined(holed, revised), err
}

// Closing is the scenario with a flight's stairwell floored like its landing, unless others use it. Stairs that
// come up outside, with floor on one side only, have none.
func (st *Storey) Closing(flight view.Stairs, others []view.Stairs) scenario.Node {
	written := st.scene.Written()
	foot, head := geometry.FootAndHead(flight)
	open := func(c grid.Cell) bool {
		_, floored := st.FloorAt(c, head.Altitude)
		return !floored
	}
	landing, found := st.scene.Layout().Floors[head]
	surrounded := len(slices.DeleteFunc(besides(foot.Cell), open)) > 1
	if !found || !open(foot.Cell) || !surrounded || comesThrough(others, foot.Cell, head.Altitude) {
		return written
	}
	floors := node.Items(written, "floor")
	patch := spell.WithCells(floors[landing].Without("except"), []grid.Cell{foot.Cell})
	return node.WithItems(written, "floor", append(floors, patch))
}

// Erasing takes sections away. Commands leave the rest of the map as it is, rubble
// and cracks included, but they name steps; where no step meets a section alone,
// as on the map's edge, the scenario is written anew.
func (st *Storey) Erasing(indexes []int) (rules.Step, error) {
	m := st.table.Map
	var steps []command.Value
	for _, index := range indexes {
		s := m.Sections[index]
		steps = append(steps, st.Confine(command.Word(geometry.StepThrough(m.Grid, s)), s.Base))
	}
	if step, err := st.scene.Battle().Give(command.New(verb.Erase, "", steps...)); err == nil {
		after, exact := step.Battle.Table().Map.Sections, true
		for i, s := range m.Sections {
			exact = exact && after[i].Gone == (s.Gone || slices.Contains(indexes, i))
		}
		if exact {
			return step, nil
		}
	}
	return st.rewritingWithout(geometry.SectionsOf(m, indexes))
}

func (st *Storey) rewritingWithout(unwanted []view.Section) (rules.Step, error) {
	written := st.scene.Rebuilt(func(_ int, sections []view.Section) []view.Section {
		return slices.DeleteFunc(sections, func(s view.Section) bool {
			return slices.ContainsFunc(unwanted, func(other view.Section) bool { return geometry.Same(s, other) })
		})
	})
	objects := node.Items(written, "object")
	for _, s := range unwanted {
		if i := scene.ObjectIndex(objects, s); i >= 0 {
			objects = slices.Delete(objects, i, i+1)
		}
	}
	return scene.Demolishing(st.scene.Battle(), st.scene.Written(), node.WithItems(written, "object", objects))
}
