// Package works makes the edits that must allow for what is over and under them.
package works

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/site"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/storey"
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
func Laying(
	sc *scene.Scene, cells []grid.Cell, altitude int, keys scenario.Node, then ...command.Command,
) (rules.Step, error) {
	lay := command.New(verb.Floor, "").With("cells", spell.Region(cells)).With("altitude", command.Number(altitude))
	orders := append([]command.Command{lay.WithKeys(spell.Keys(keys)...)}, then...)
	written, changed := Roofed(sc, cells, altitude)
	if !changed {
		return scene.Chain(sc.Battle(), orders)
	}
	readied, err := sc.Battle().Revise(written)
	if err != nil {
		return readied, err
	}
	laid, err := scene.Chain(readied.Battle, orders)
	return scene.Joined(readied, laid), err
}

// Roofed is the scenario readied for a floor: walls that would go on up through it end there, and the map's ceiling
// leaves room to stand on it.
func Roofed(sc *scene.Scene, cells []grid.Cell, altitude int) (_ scenario.Node, changed bool) {
	written, covered := sc.Written(), geometry.SetOf(cells)
	pierces := func(s view.Section) bool {
		under := slices.ContainsFunc(geometry.Sides(sc.Grid(), s), func(c grid.Cell) bool { return covered[c] })
		return under && s.Height == 0 && s.Base < altitude
	}
	walls := node.Items(written, "wall")
	for index, sections := range sc.Layout().Walls {
		if slices.ContainsFunc(sections, pierces) {
			walls[index], changed = walls[index].With("height", scenario.NewNumber(altitude-sections[0].Base)), true
		}
	}
	written, lifted := WithRoomOver(node.WithItems(written, "wall", walls), altitude)
	return written, changed || lifted
}

// WithRoomOver lifts the map's ceiling, if it is less than a storey over an altitude.
func WithRoomOver(written scenario.Node, altitude int) (_ scenario.Node, lifted bool) {
	mat, _ := written.Get("map")
	metres, limited := geometry.MetresIn(node.Text(mat, "ceiling"), view.Inches)
	if !limited || metres/geometry.MetresToTheInch >= float64(altitude+storey.Height) {
		return written, false
	}
	return written.With("map", mat.With("ceiling", scenario.NewNumber(altitude+storey.Height))), true
}

// Holing takes cells out of a floor, with any stairs that end there. Whoever stood there is set down unhurt.
func Holing(here *storey.Storey, battle *rules.Battle, cells []grid.Cell, altitude int) (rules.Step, error) {
	gone := geometry.SetOf(cells)
	lost := func(p grid.Place) bool { return p.Altitude == altitude && gone[p.Cell] }
	var orders []command.Command
	for _, who := range here.Site.Table.Characters {
		if lost(sight.PlaceOf(who)) && who.Aboard == "" && !who.Is("flying") {
			below := here.Site.SurfaceUnder(who.At, altitude-1)
			orders = append(orders, command.New(verb.Place, who.Name, command.Place(below)))
		}
	}
	orders = append(orders, command.New(verb.Unfloor, "", here.Confine(spell.Region(cells), altitude)))
	holed, err := scene.Chain(battle, orders)
	cut := func(s view.Stairs) bool { return lost(s.From) || lost(s.To) }
	if err != nil || !slices.ContainsFunc(here.Site.Table.Map.Stairs, cut) {
		return holed, err
	}
	left := slices.DeleteFunc(slices.Clone(holed.Battle.Table().Map.Stairs), cut)
	revised, err := holed.Battle.Revise(spell.WithStairs(holed.Battle.Scenario(here.Map.Grid), left))
	return scene.Joined(holed, revised), err
}

// Closing is the scenario with a flight's stairwell floored like its landing, unless others use it. Stairs that
// come up outside, with floor on one side only, have none.
func Closing(st *site.Site, flight view.Stairs, others []view.Stairs) scenario.Node {
	written := st.Scene.Written()
	foot, head := geometry.FootAndHead(flight)
	open := func(c grid.Cell) bool {
		_, floored := st.FloorAt(c, head.Altitude)
		return !floored
	}
	landing, found := st.Scene.Layout().Floors[head]
	surrounded := len(slices.DeleteFunc(geometry.Besides(foot.Cell), open)) > 1
	if !found || !open(foot.Cell) || !surrounded || site.ComesThrough(others, foot.Cell, head.Altitude) {
		return written
	}
	floors := node.Items(written, "floor")
	patch := spell.WithCells(floors[landing].Without("except"), []grid.Cell{foot.Cell})
	return node.WithItems(written, "floor", append(floors, patch))
}
