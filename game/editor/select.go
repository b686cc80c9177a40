package editor

import (
	"fmt"
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// wallReach is how near to a wall, in inches, the pointer must be to mean it.
const wallReach = 0.22

// characterAt finds the counter under a spot. The rim of its cell is left to the walls.
func (e *Editor) characterAt(p grid.Inches) (view.Character, bool) {
	cell := e.grid().CellAt(p)
	if i, near := sectionAt(e.table.Map, p, wallReach/2); near && !e.table.Map.Sections[i].Block {
		return view.Character{}, false
	}
	for _, who := range slices.Backward(e.table.Characters) {
		if who.At == cell {
			return who, true
		}
	}
	return view.Character{}, false
}

func (e *Editor) patchAt(p grid.Inches) (view.Patch, bool) {
	for _, patch := range slices.Backward(e.table.Map.Terrain) {
		if slices.Contains(patch.Cells, e.grid().CellAt(p)) {
			return patch, true
		}
	}
	return view.Patch{}, false
}

func (e *Editor) planSelect(trail []grid.Inches) plan {
	if who, found := e.characterAt(trail[0]); found {
		return e.planCharacter(who, trail)
	}
	if i, found := sectionAt(e.table.Map, trail[0], wallReach); found && stands(e.table.Map.Sections[i]) {
		return e.planBuilt(e.table.Map.Sections[i], trail)
	}
	patch, found := e.patchAt(trail[0])
	if !found || dragged(trail) {
		return plan{}
	}
	cell := e.grid().CellAt(trail[0])
	return plan{Sketch: Sketch{Cells: []grid.Cell{cell}, Label: phrase.Capital(patch.Label)}, open: func() *Form { return e.patchForm(cell) }}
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
		carry:  func() error { return e.do("gm place " + rules.Quote(who.Name) + " " + cell.String()) },
	}
}

// wallOf finds the scenario's wall that a section is part of.
func (e *Editor) wallOf(s view.Section) (index int, sections []view.Section) {
	if e.laid == nil {
		e.laid = new(layOut(e.scenario()))
	}
	for i := range len(e.laid.walls) {
		if slices.ContainsFunc(e.laid.walls[i], func(other view.Section) bool { return same(s, other) }) {
			return i, e.laid.walls[i]
		}
	}
	return -1, nil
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

// shifted moves sections by whole cells, as near as may be to an offset that keeps them on the map.
func shifted(g grid.Grid, sections []view.Section, by grid.Inches) []view.Section {
	l := latticeOf(g)
	columns, rows := nearestWhole(by.X/l.across), nearestWhole(by.Y)
	for _, s := range sections {
		least, most := l.nearest(s.From), l.nearest(s.To)
		if s.Block {
			least, most = corner{s.Cell.Column, s.Cell.Row}, corner{s.Cell.Column + 1, s.Cell.Row + 1}
		}
		for _, c := range []corner{least, most} {
			columns, rows = max(-c.column, min(columns, g.Columns-c.column)), max(-c.row, min(rows, g.Rows-c.row))
		}
	}
	moved := slices.Clone(sections)
	for i := range moved {
		s := &moved[i]
		if s.Block {
			s.Cell = grid.Cell{Column: s.Cell.Column + columns, Row: s.Cell.Row + rows}
		}
		for _, p := range []*grid.Inches{&s.From, &s.To} {
			p.X, p.Y = p.X+float64(columns)*l.across, p.Y+float64(rows)
		}
	}
	return moved
}

func (e *Editor) patchForm(cell grid.Cell) *Form {
	written := e.scenario()
	laid := layOut(written)
	for i := range slices.Backward(items(written, "terrain")) {
		if slices.Contains(laid.terrain[i], cell) {
			return e.tableForm("Terrain at "+cell.String(), "terrain", i)
		}
	}
	return nil
}

// tableForm edits one of the scenario's walls, objects or patches of terrain.
func (e *Editor) tableForm(title, key string, index int) *Form {
	written, battle := e.scenario(), e.game.Battle()
	replaced := func(with ...scenario.Node) scenario.Node {
		return withItems(written, key, slices.Replace(items(written, key), index, index+1, with...))
	}
	try := func(table scenario.Node) (rules.Step, error) {
		orphans := slices.ContainsFunc(items(written, "trigger"), orphaned(written, replaced(table)))
		if orphans && nameOf(table) == "" {
			// A trigger needs some name to wait for.
			table = table.With("name", scenario.NewWord(fmt.Sprint(key, " ", index+1)))
		}
		return battle.Revise(followingName(written, replaced(table), nameOf(table)))
	}
	f := e.newForm(title, items(written, key)[index], try, key)
	f.hidden = []string{"between", "points", "cells"}
	f.Remove = func() error {
		err := e.commit(demolishing(battle, written, replaced()))
		e.noteLosses(title, written)
		return err
	}
	return f
}

func (e *Editor) planErase(trail []grid.Inches) plan {
	m := e.table.Map
	for i, spot := range trail {
		if _, found := e.characterAt(spot); found {
			return e.planRemove(trail[i:])
		}
		if _, found := sectionAt(m, spot, wallReach); found {
			indexes := sectionsAlong(m, trail[i:], wallReach+0.1)
			sketch := Sketch{Sections: sectionsOf(m, indexes), Erasing: true, Label: "Erase " + phrase.Plural(len(indexes), "section")}
			return plan{Sketch: sketch, carry: func() error {
				before := e.scenario()
				err := e.commit(e.erasing(indexes))
				e.noteLosses("that", before)
				return err
			}}
		}
		if patch, found := e.patchAt(spot); found {
			return e.planClear(patch, trail[i:])
		}
	}
	return plan{carry: refusing("There is nothing there to erase.")}
}

func (e *Editor) planRemove(trail []grid.Inches) plan {
	p, swept := plan{Sketch: Sketch{Erasing: true}}, cellsAlong(e.grid(), trail)
	var names []string
	for _, who := range e.table.Characters {
		if slices.Contains(swept, who.At) {
			names, p.Cells = append(names, who.Name), append(p.Cells, who.At)
			if p.Label = "Remove " + who.Name; len(names) > 1 {
				p.Label = "Remove " + phrase.Plural(len(names), "character")
			}
		}
	}
	p.carry = func() error { return e.remove(names...) }
	return p
}

// planClear takes a kind of terrain off a floor, or else the floor with all that is on it.
func (e *Editor) planClear(patch view.Patch, trail []grid.Inches) plan {
	cells, only, what := cellsAlong(e.grid(), trail), "", "the floor"
	if patch.Kind != "" {
		only, what = " kind="+patch.Kind, patch.Kind
	}
	return plan{
		Sketch: Sketch{Cells: cells, Erasing: true, Label: "Erase " + what},
		carry:  func() error { return e.do("gm terrain clear " + region(cells) + only) },
	}
}

// Pointed gives the cells that a drag points out for an entry that is OnMap, and the entry's value for them.
func (e *Editor) Pointed(entry Entry, from, to grid.Inches) (Sketch, string) {
	cells := cellsAlong(e.grid(), []grid.Inches{to})
	if entry.Holds == view.List && dragged([]grid.Inches{from, to}) {
		cells = cellsWithin(e.grid(), from, to)
	}
	if len(cells) == 0 {
		return Sketch{}, entry.Value
	}
	value := cells[0].String()
	if len(cells) > 1 {
		value += ":" + cells[len(cells)-1].String()
	}
	return Sketch{Cells: cells, Label: value}, value
}
