package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// What the stairs tool builds.
const climbKey, flight, ladder = "climb", "stairs", "ladder"

var climbField = view.Field{Key: climbKey, Holds: view.OneOf, Choices: []string{flight, ladder}, Label: "Build"}

func withStairs(written scenario.Node, all []view.Stairs) scenario.Node {
	tables := make([]scenario.Node, len(all))
	for i, s := range all {
		tables[i] = tableOf("from", s.From.String(), "to", s.To.String())
	}
	return withItems(written, "stairs", tables)
}

// footAndHead gives the lower end of some stairs, and the upper.
func footAndHead(s view.Stairs) (foot, head grid.Place) {
	if s.From.Altitude > s.To.Altitude {
		return s.To, s.From
	}
	return s.From, s.To
}

// stairwell reports whether a flight comes up through a cell of a floor.
func (e *Editor) stairwell(c grid.Cell, altitude int) bool {
	return slices.ContainsFunc(e.table.Map.Stairs, func(s view.Stairs) bool {
		foot, head := footAndHead(s)
		return foot.Cell == c && head.Cell != c && head.Altitude == altitude
	})
}

// stairsAt finds stairs with an end at a place, or -1.
func (e *Editor) stairsAt(p grid.Place) int {
	return slices.IndexFunc(e.table.Map.Stairs, func(s view.Stairs) bool { return s.From == p || s.To == p })
}

// stairsShown finds the stairs that the storey in view shows in a cell, or -1.
func (e *Editor) stairsShown(c grid.Cell) int {
	if i := e.stairsAt(grid.Place{Cell: c, Altitude: e.storey}); i >= 0 {
		return i
	}
	return slices.IndexFunc(e.table.Map.Stairs, func(s view.Stairs) bool {
		foot, head := footAndHead(s)
		return foot.Cell == c && head.Altitude == e.storey
	})
}

func (e *Editor) stairsBut(index int) []view.Stairs {
	return slices.Delete(slices.Clone(e.table.Map.Stairs), index, index+1)
}

func stairsName(s view.Stairs) string {
	if s.From.Cell == s.To.Cell {
		return "Ladder"
	}
	return "Stairs"
}

// planStairs leads up from the storey in view or, with nothing overhead, down from it.
func (e *Editor) planStairs(trail []grid.Inches) plan {
	g := e.grid()
	cell := g.CellAt(trail[0])
	if !g.Contains(cell) {
		return plan{}
	}
	if e.stairsShown(cell) >= 0 {
		return plan{carry: refusing("There are stairs there already.")}
	}
	if !e.floored(cell) {
		return plan{carry: refusing(needsFloor)}
	}
	here := grid.Place{Cell: cell, Altitude: e.storey}
	for _, way := range []func(grid.Cell) (int, bool){e.floorOver, e.wayDown} {
		for _, end := range e.stairEnds(trail) {
			if altitude, found := way(end); found {
				return e.planFlight(view.Stairs{From: here, To: grid.Place{Cell: end, Altitude: altitude}})
			}
		}
	}
	return plan{carry: refusing("Stairs need a floor to lead to. Lay one over this spot with Floor or Building.")}
}

func (e *Editor) wayDown(c grid.Cell) (altitude int, found bool) {
	return e.surfaceUnder(c, e.storey-1).Altitude, e.storey > 0
}

// stairEnds lists the cells in which the other end may be, with the likeliest first.
func (e *Editor) stairEnds(trail []grid.Inches) (cells []grid.Cell) {
	g := e.grid()
	from, to := ends(trail)
	cell, headings := g.CellAt(from), g.Headings()
	if e.setting(climbKey) == ladder {
		return []grid.Cell{cell}
	}
	if dragged(trail) {
		headings = []grid.Heading{headingOf(g, from, to)}
	}
	for _, h := range headings {
		next := g.Step(cell, h)
		if g.Contains(next) && (dragged(trail) || !g.Diagonal(h) && !e.walled(cell, next)) {
			cells = append(cells, next)
		}
	}
	return cells
}

// walled reports whether a wall of the storey in view runs between two neighbours.
func (e *Editor) walled(a, b grid.Cell) bool {
	g := e.grid()
	i, found := sectionAt(e.here.Map, between(g.Centre(a), g.Centre(b), 0.5), 0.3)
	return found && !e.here.Map.Sections[i].Block && stands(e.here.Map.Sections[i])
}

func (e *Editor) planFlight(s view.Stairs) plan {
	label := stairsName(s) + " up"
	if s.To.Altitude < s.From.Altitude {
		label = stairsName(s) + " down"
	}
	sketch := Sketch{Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Dots: []grid.Inches{e.grid().Centre(s.To.Cell)}, Label: label}
	return plan{Sketch: sketch, carry: func() error {
		return e.addStairs(e.table.Map.Stairs, s)
	}}
}

// addStairs builds some beside the others that are to stay, and cuts their stairwell.
func (e *Editor) addStairs(others []view.Stairs, s view.Stairs) error {
	foot, head := footAndHead(s)
	built, err := e.battle.Revise(withStairs(e.scenario(), append(slices.Clone(others), view.Stairs{From: foot, To: head})))
	if err == nil && e.opensOver(foot, head) {
		var holed rules.Step
		holed, err = e.holing(built.Battle, []grid.Cell{foot.Cell}, head.Altitude)
		built = joined(built, holed)
	}
	return e.commit(built, err)
}

// opensOver reports whether a new flight cuts a stairwell. It takes no floor that other stairs end on.
func (e *Editor) opensOver(foot, head grid.Place) bool {
	_, covered := e.floorAt(foot.Cell, head.Altitude)
	return covered && foot.Cell != head.Cell && e.stairsAt(grid.Place{Cell: foot.Cell, Altitude: head.Altitude}) < 0
}

func (e *Editor) planUnstair(index int) plan {
	s := e.table.Map.Stairs[index]
	sketch := Sketch{Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Erasing: true}
	sketch.Label = "Erase the " + scenario.Fold(stairsName(s))
	return plan{Sketch: sketch, carry: func() error {
		return e.revise(withStairs(e.scenario(), e.stairsBut(index)))
	}}
}

// planChangeStairs opens the form of some stairs, or moves them.
func (e *Editor) planChangeStairs(index int, trail []grid.Inches) plan {
	g, was := e.grid(), e.table.Map.Stairs[index]
	s := was
	s.From.Cell, s.To.Cell = carried(g, s.From.Cell, trail), carried(g, s.To.Cell, trail)
	p := plan{Sketch: Sketch{Cells: []grid.Cell{s.From.Cell, s.To.Cell}, Label: stairsName(was)}}
	stands := func(end grid.Place) bool {
		return g.Contains(end.Cell) && e.surfaceUnder(end.Cell, end.Altitude) == end
	}
	switch {
	case s == was:
		p.open = func() *Form { return e.tableForm(stairsName(was), "stairs", index) }
	case stands(s.From) && stands(s.To):
		p.carry = func() error { return e.addStairs(e.stairsBut(index), s) }
	default:
		p.carry = refusing("Both ends of the stairs need a floor.")
	}
	return p
}
