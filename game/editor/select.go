package editor

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// wallReach is how near to a wall, in inches, the pointer must be to mean it.
const wallReach = 0.22

// characterAt finds the counter under a spot, though not one inside a vehicle. The rim of its cell is left to the walls.
func (e *Editor) characterAt(p grid.Inches) (view.Character, bool) {
	m := e.here.Map
	if i, near := sectionAt(m, p, wallReach/2); near && !m.Sections[i].Block {
		return view.Character{}, false
	}
	for _, who := range slices.Backward(e.here.Characters) {
		if who.Aboard == "" && slices.Contains(cellsOf(who), m.Grid.CellAt(p)) {
			return who, true
		}
	}
	return view.Character{}, false
}

func patchAt(m *view.Map, p grid.Inches) (view.Patch, bool) {
	for _, patch := range slices.Backward(m.Terrain) {
		if slices.Contains(patch.Cells, m.Grid.CellAt(p)) {
			return patch, true
		}
	}
	return view.Patch{}, false
}

func (e *Editor) planSelect(trail []grid.Inches) plan {
	m, cell := e.here.Map, e.grid().CellAt(trail[0])
	if who, found := e.characterAt(trail[0]); found {
		return e.planCharacter(who, trail)
	}
	if i, found := sectionAt(m, trail[0], wallReach); found && stands(m.Sections[i]) {
		return e.planBuilt(m.Sections[i], trail)
	}
	if stairs := e.stairsShown(cell); stairs >= 0 {
		return e.planChangeStairs(stairs, trail)
	}
	// Those on other storeys show faintly, and a drag brings them to this one.
	there := func(who view.Character) bool { return who.At == cell && who.Aboard == "" }
	if i := slices.IndexFunc(e.table.Characters, there); i >= 0 {
		return e.planCharacter(e.table.Characters[i], trail)
	}
	if dragged(trail) {
		return plan{}
	}
	if patch, found := patchAt(m, trail[0]); found {
		return plan{
			Sketch: Sketch{Cells: []grid.Cell{cell}, Label: phrase.Capital(patch.Label)},
			open:   func() *Form { return e.patchForm(grid.Place{Cell: cell, Altitude: patch.Altitude}) },
		}
	}
	if floor, found := e.floorAt(cell, e.storey); found {
		return e.planChangeFloor(floor)
	}
	return plan{}
}

func (e *Editor) planCharacter(who view.Character, trail []grid.Inches) plan {
	g := e.grid()
	cell := carried(g, who.At, trail)
	if cell == who.At || !g.Contains(cell) {
		p := plan{Sketch: Sketch{Cells: cellsOf(who), Label: who.Name + " · " + who.Summary}}
		if !dragged(trail) {
			p.open = func() *Form { return e.Sheet(who.Name) }
		}
		return p
	}
	if vehicle, found := e.vehicleIn(cell); found && who.Cells == nil && !who.Vehicle {
		return e.planBoarding(who, vehicle)
	}
	var cells []grid.Cell
	for _, c := range cellsOf(who) {
		cells = append(cells, carried(g, c, trail))
	}
	to := command.Cells(cell)
	if e.storeyed() && !who.Is("flying") {
		to = command.Place(grid.Place{Cell: cell, Altitude: e.restingOn(cells)})
	}
	return plan{
		Sketch: Sketch{Cells: cells, Label: who.Name + " to " + cell.String()},
		carry:  func() error { return e.do(command.New(gmPlace, who.Name, to)) },
	}
}

func (e *Editor) planBuilt(s view.Section, trail []grid.Inches) plan {
	if s.Mass > 0 {
		return e.planObject(s, trail)
	}
	index, sections := e.wallOf(s)
	if index < 0 {
		return plan{}
	}
	if !dragged(trail) {
		return plan{
			Sketch: Sketch{Sections: sections, Label: phrase.Capital(s.Wall) + " · " + s.Summary},
			open: func() *Form {
				f := e.tableForm(phrase.Capital(s.Wall), "wall", index)
				if text(f.table, "name") == "" {
					f.unnamed = s.Wall
				}
				return f
			},
		}
	}
	from, to := ends(trail)
	moved := shifted(e.grid(), sections, grid.Inches{X: to.X - from.X, Y: to.Y - from.Y})
	p := plan{Sketch: Sketch{Sections: moved, Spoilt: spoiltBy(e.grid(), moved)}}
	p.carry = func() error {
		return e.revise(e.rebuilt(func(wall int, sections []view.Section) []view.Section {
			if wall == index {
				return moved
			}
			return sections
		}))
	}
	if slices.Equal(moved, sections) {
		p.carry = nil
	}
	return p
}
