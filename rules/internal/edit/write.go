// Package edit writes a battle down as a scenario for an editor, and carries the edited copy back into the battle.
package edit

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// Written gives the battle as a scenario that would begin with everything where
// it now is, and everyone fresh. It is laid out on g: on another shape of cell
// things keep their spots on the mat, and on a smaller map they are cut off.
func Written(t *table.Table, g grid.Grid) scenario.Node {
	w := writer{t, g}
	mat, _ := t.Scene.Source.Get("map")
	mat.Kind = scenario.Table
	file := scenario.NewTable().With("format", scenario.NewNumber(scenario.Format))
	file.Items = append(file.Items, t.Scene.Source.Without("format").Items...)
	file = file.With("map", mat.With("grid", scenario.NewWord(words.Either(g.Hex, "hex", "inch"))).
		With("columns", scenario.NewNumber(g.Columns)).With("rows", scenario.NewNumber(g.Rows)))
	pens, labels := w.marks()
	for _, list := range []scenario.Node{
		{Key: "terrain", Items: w.terrain()}, {Key: "wall", Items: tablesOfBuilt(w.walls())},
		{Key: "floor", Items: tablesOfBuilt(w.floors())}, {Key: "stairs", Items: w.stairs()},
		{Key: "object", Items: tablesOfBuilt(w.objects())}, {Key: "character", Items: w.characters()},
		{Key: "trigger", Items: written(w.triggers())}, {Key: "goal", Items: written(w.goals())},
		{Key: "label", Items: labels}, {Key: "pen", Items: pens},
	} {
		file = file.Without(list.Key)
		if len(list.Items) > 0 {
			file = file.With(list.Key, scenario.NewList(list.Items...))
		}
	}
	return file
}

type writer struct {
	*table.Table
	onto grid.Grid
}

// cell gives the cell of the new grid that holds an old one's centre.
func (w writer) cell(c grid.Cell) grid.Cell {
	if w.onto.Hex == w.Board.Grid.Hex {
		return c
	}
	moved := w.onto.CellAt(w.Board.Grid.Centre(c))
	if w.Board.Grid.Hex && len(w.Board.Storeys()) > 0 {
		// Of two squares that share a hex's centre, this one is on its side of a building's wall.
		moved.Row = c.Row
	}
	return moved
}

// region writes the cells of the new grid that cover some old ones.
func (w writer) region(old []grid.Cell) scenario.Node {
	var cells []grid.Cell
	for _, c := range old {
		if w.onto.Contains(w.cell(c)) {
			cells = append(cells, w.cell(c))
		}
		for _, near := range w.onto.Within(w.cell(c), 1) {
			if w.onto.Hex != w.Board.Grid.Hex && w.Board.Grid.CellAt(w.onto.Centre(near)) == c {
				cells = append(cells, near)
			}
		}
	}
	list := scenario.NewList()
	for _, box := range board.RegionOf(cells) {
		list.Items = append(list.Items, scenario.NewWord(box.String()))
	}
	return list
}

func (w writer) terrain() (tables []scenario.Node) {
	for _, patch := range w.Board.Patches {
		if cells := w.region(patch.Cells.Cells()); len(cells.Items) > 0 {
			tables = append(tables, raised(patch.Source, patch.Altitude).With("cells", cells))
		}
	}
	return tables
}

// nearestOn gives the cell of one grid that is nearest to a cell of another.
func nearestOn(onto, from grid.Grid, c grid.Cell) grid.Cell {
	if onto.Hex != from.Hex {
		c = onto.CellAt(from.Centre(c))
	}
	return board.Clamp(onto, c)
}

func (w writer) characters() (tables []scenario.Node) {
	// An empty copy of the new map, on which to find each a cell of their own.
	placed := &table.Table{State: table.State{Board: board.New(w.onto)}}
	for _, c := range w.Counters {
		at := nearestOn(w.onto, w.onto, w.cell(c.At))
		moved := *c
		if !slices.Contains(w.onto.Headings(), c.Facing) {
			moved.Facing = grid.S
		}
		moved.GetOff()
		moved.Straighten()
		moved.At = at
		sheet := c.Source.Without("aboard")
		if vehicle := w.VehicleOf(c); vehicle != nil {
			sheet = c.Source.With("aboard", scenario.NewWord(vehicle.Name))
		} else {
			space.Put(placed, &moved, moved.Place())
			placed.Counters = append(placed.Counters, &moved)
		}

		sheet = sheet.With("at", scenario.NewWord(moved.At.String()))
		set := func(key string, value scenario.Node, usual bool) {
			if _, stated := sheet.Get(key); stated || !usual {
				sheet = sheet.With(key, value)
			}
		}
		set("side", scenario.NewWord(c.Side), c.Side == table.UsualSide)
		set("altitude", scenario.NewNumber(moved.Altitude), moved.Altitude == 0)
		set("flying", scenario.NewSwitch(c.Is(table.Flying)), !c.Is(table.Flying))
		set("hidden", scenario.NewSwitch(c.Hidden), !c.Hidden)
		set("facing", scenario.NewWord(moved.Facing.String()), moved.Facing == grid.S)
		tables = append(tables, sheet)
	}
	return tables
}
