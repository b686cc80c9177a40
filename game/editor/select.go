package editor

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// wallReach is how near to a wall, in inches, the pointer must be to mean it.
const wallReach = 0.22

// characterAt finds the counter under a spot. The rim of its cell is left to the walls.
func characterAt(table *view.Table, p grid.Inches) (view.Character, bool) {
	cell := table.Map.Grid.CellAt(p)
	if i, near := sectionAt(table.Map, p, wallReach/2); near && !table.Map.Sections[i].Block {
		return view.Character{}, false
	}
	for _, who := range slices.Backward(table.Characters) {
		if who.At == cell {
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
	if who, found := characterAt(e.table, trail[0]); found {
		return e.planCharacter(who, trail)
	}
	if i, found := sectionAt(e.table.Map, trail[0], wallReach); found && stands(e.table.Map.Sections[i]) {
		return e.planBuilt(e.table.Map.Sections[i], trail)
	}
	patch, found := patchAt(e.table.Map, trail[0])
	if !found || dragged(trail) {
		return plan{}
	}
	cell := e.grid().CellAt(trail[0])
	return plan{
		Sketch: Sketch{Cells: []grid.Cell{cell}, Label: phrase.Capital(patch.Label)},
		open:   func() *Form { return e.patchForm(cell) },
	}
}

func (e *Editor) planCharacter(who view.Character, trail []grid.Inches) plan {
	_, to := ends(trail)
	cell := e.grid().CellAt(to)
	if cell == who.At || !e.grid().Contains(cell) {
		p := plan{Sketch: Sketch{Cells: []grid.Cell{who.At}, Label: who.Name + " · " + who.Summary}}
		if !dragged(trail) {
			p.open = func() *Form { return e.Sheet(who.Name) }
		}
		return p
	}
	return plan{
		Sketch: Sketch{Cells: []grid.Cell{cell}, Label: who.Name + " to " + cell.String()},
		carry:  func() error { return e.do(command.New(gmPlace, who.Name, command.Cells(cell))) },
	}
}

func (e *Editor) planBuilt(s view.Section, trail []grid.Inches) plan {
	index, sections := e.wallOf(s)
	if index < 0 {
		return e.planObject(s, trail)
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

// planObject changes or moves a block that is no wall's, being something to pick up and throw.
func (e *Editor) planObject(s view.Section, trail []grid.Inches) plan {
	written := e.scenario()
	objects := items(written, "object")
	index := slices.IndexFunc(objects, func(object scenario.Node) bool {
		at, err := grid.ParseCell(text(object, "at"))
		return err == nil && s.Block && at == s.Cell
	})
	if index < 0 {
		return plan{}
	}
	_, to := ends(trail)
	cell := e.grid().CellAt(to)
	p := plan{Sketch: Sketch{Cells: []grid.Cell{cell}, Label: phrase.Capital(s.Wall) + " · " + s.Summary}}
	if cell == s.Cell {
		p.open = func() *Form { return e.tableForm(phrase.Capital(s.Wall), "object", index) }
	} else {
		objects[index] = objects[index].With("at", scenario.NewWord(cell.String()))
		p.carry = func() error { return e.revise(withItems(written, "object", objects)) }
	}
	return p
}
