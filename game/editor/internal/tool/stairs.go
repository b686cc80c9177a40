package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// What the stairs tool builds.
const climbKey, flight, ladder = "climb", "stairs", "ladder"

var climbField = view.Field{Key: climbKey, Holds: view.OneOf, Choices: []string{flight, ladder}, Label: "Build"}

// A stairsTool builds flights and ladders.
type stairsTool struct{ *settings }

func newStairsTool(b *bench) stairsTool {
	return stairsTool{&settings{b, Stairs, node.TableOf(climbKey, flight)}}
}

func (t stairsTool) options() []form.Entry { return []form.Entry{t.option(climbField)} }

// without is the scenario with some stairs gone, and their stairwell floored over; and the stairs that are left.
func (t stairsTool) without(index int) (scenario.Node, []view.Stairs) {
	all := t.scene.Table().Map.Stairs
	others := slices.Delete(slices.Clone(all), index, index+1)
	return spell.WithStairs(works.Closing(t.here.Site, all[index], others), others), others
}

func stairsName(s view.Stairs) string {
	if s.From.Cell == s.To.Cell {
		return "Ladder"
	}
	return "Stairs"
}

// plan leads up from the storey in view or, with nothing overhead, down from it.
func (t stairsTool) plan(trail geometry.Trail) plan {
	g := t.grid()
	cell := g.CellAt(trail[0])
	if !g.Contains(cell) {
		return plan{}
	}
	if t.here.StairsShown(cell) >= 0 {
		return plan{carry: refusing("There are stairs there already.")}
	}
	if !t.here.Floored(cell) {
		return plan{carry: refusing(needsFloor)}
	}
	here := grid.Place{Cell: cell, Altitude: t.here.Altitude}
	for _, way := range []func(grid.Cell) (int, bool){t.here.FloorOver, t.wayDown} {
		for _, end := range t.stairEnds(trail) {
			if altitude, found := way(end); found {
				return t.planFlight(view.Stairs{From: here, To: grid.Place{Cell: end, Altitude: altitude}})
			}
		}
	}
	return plan{carry: refusing("Stairs need a floor to lead to. Lay one over this spot with Floor or Building.")}
}

func (t stairsTool) wayDown(c grid.Cell) (altitude int, found bool) {
	return t.here.Site.SurfaceUnder(c, t.here.Altitude-1).Altitude, t.here.Altitude > 0
}

// stairEnds lists the cells in which the other end may be, with the likeliest first.
func (t stairsTool) stairEnds(trail geometry.Trail) (cells []grid.Cell) {
	g := t.grid()
	cell, headings := g.CellAt(trail[0]), g.Headings()
	if t.setting(climbKey) == ladder {
		return []grid.Cell{cell}
	}
	if trail.Dragged() {
		headings = []grid.Heading{trail.Heading(g)}
	}
	for _, h := range headings {
		next := g.Step(cell, h)
		if g.Contains(next) && (trail.Dragged() || !g.Diagonal(h) && !t.here.Walled(cell, next)) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (t stairsTool) planFlight(s view.Stairs) plan {
	label := stairsName(s) + " up"
	if s.To.Altitude < s.From.Altitude {
		label = stairsName(s) + " down"
	}
	sketch := Sketch{
		Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Dots: []grid.Inches{t.grid().Centre(s.To.Cell)}, Label: label,
	}
	return plan{Sketch: sketch, carry: func() error {
		return t.addStairs(t.scene.Written(), t.scene.Table().Map.Stairs, s)
	}}
}

// addStairs builds some beside the others that are to stay, and cuts their stairwell.
func (t stairsTool) addStairs(written scenario.Node, others []view.Stairs, s view.Stairs) error {
	foot, head := geometry.FootAndHead(s)
	all := append(slices.Clone(others), view.Stairs{From: foot, To: head})
	built, err := t.scene.Battle().Revise(spell.WithStairs(written, all))
	if err == nil && t.opensOver(foot, head) {
		var holed rules.Step
		holed, err = works.Holing(t.here, built.Battle, []grid.Cell{foot.Cell}, head.Altitude)
		built = scene.Joined(built, holed)
	}
	return t.scene.Commit(built, err)
}

// opensOver reports whether a new flight cuts a stairwell. It takes no floor that other stairs end on.
func (t stairsTool) opensOver(foot, head grid.Place) bool {
	_, covered := t.here.Site.FloorAt(foot.Cell, head.Altitude)
	return covered && foot.Cell != head.Cell &&
		t.here.Site.StairsAt(grid.Place{Cell: foot.Cell, Altitude: head.Altitude}) < 0
}

func (t stairsTool) planErase(index int) plan {
	s := t.scene.Table().Map.Stairs[index]
	sketch := Sketch{Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Erasing: true}
	sketch.Label = "Erase the " + scenario.Fold(stairsName(s))
	return plan{Sketch: sketch, carry: func() error {
		written, _ := t.without(index)
		return t.scene.Revise(written)
	}}
}

// planChange opens the form of some stairs, or moves them.
func (t stairsTool) planChange(index int, trail geometry.Trail) plan {
	g, was := t.grid(), t.scene.Table().Map.Stairs[index]
	s := was
	s.From.Cell, s.To.Cell = trail.Carries(g, s.From.Cell), trail.Carries(g, s.To.Cell)
	p := plan{Sketch: Sketch{Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Label: stairsName(was)}}
	stands := func(end grid.Place) bool {
		return g.Contains(end.Cell) && t.here.Site.SurfaceUnder(end.Cell, end.Altitude) == end
	}
	switch {
	case s == was:
		p.open = func() *form.Form { return form.Built(t.scene, stairsName(was), "stairs", index) }
	case stands(s.From) && stands(s.To):
		p.carry = func() error {
			written, others := t.without(index)
			return t.addStairs(written, others, s)
		}
	default:
		p.carry = refusing("Both ends of the stairs need a floor.")
	}
	return p
}
