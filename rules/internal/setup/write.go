package setup

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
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
	file = file.With("map", mat.With("grid", scenario.NewWord(map[bool]string{true: "hex", false: "inch"}[g.Hex])).
		With("columns", scenario.NewNumber(g.Columns)).With("rows", scenario.NewNumber(g.Rows)))
	pens, labels := w.marks()
	for _, list := range []scenario.Node{
		{Key: "terrain", Items: w.terrain()}, {Key: "wall", Items: tablesOfBuilt(w.walls())},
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
	return w.onto.CellAt(w.Board.Grid.Centre(c))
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
			tables = append(tables, patch.Source.With("cells", cells))
		}
	}
	return tables
}

// nearestOn gives the cell of one grid that is nearest to a cell of another.
func nearestOn(onto, from grid.Grid, c grid.Cell) grid.Cell {
	if onto.Hex != from.Hex {
		c = onto.CellAt(from.Centre(c))
	}
	return grid.Cell{Column: max(0, min(c.Column, onto.Columns-1)), Row: max(0, min(c.Row, onto.Rows-1))}
}

func (w writer) characters() (tables []scenario.Node) {
	// An empty copy of the new map, on which to find each a cell of their own.
	placed := &table.Table{State: table.State{Board: board.New(w.onto)}}
	for _, c := range w.Counters {
		at := nearestOn(w.onto, w.Board.Grid, c.At)
		moved := *c
		moved.Rides = 0
		placed.Put(&moved, board.Place{Cell: at, Altitude: c.Altitude})
		placed.Counters = append(placed.Counters, &moved)

		sheet := c.Source.With("at", scenario.NewWord(moved.At.String()))
		set := func(key string, value scenario.Node, usual bool) {
			if _, stated := sheet.Get(key); stated || !usual {
				sheet = sheet.With(key, value)
			}
		}
		set("side", scenario.NewWord(c.Side), c.Side == table.UsualSide)
		set("altitude", scenario.NewNumber(moved.Altitude), moved.Altitude == 0)
		set("flying", scenario.NewSwitch(c.Is(table.Flying)), !c.Is(table.Flying))
		set("hidden", scenario.NewSwitch(c.Hidden), !c.Hidden)
		if !slices.Contains(w.onto.Headings(), c.Facing) {
			moved.Facing = grid.S
		}
		set("facing", scenario.NewWord(moved.Facing.String()), moved.Facing == grid.S)
		tables = append(tables, sheet)
	}
	return tables
}

// objects writes those that stand, and those that are carried at their carriers' feet.
func (w writer) objects() (objects []built) {
	write := func(section int, at grid.Cell) {
		at = w.cell(at)
		if w.onto.Contains(at) {
			table := w.Board.Section(section).Source.With("at", scenario.NewWord(at.String()))
			objects = append(objects, built{table, []int{section}})
		}
	}
	for _, section := range w.Objects() {
		write(section, w.Board.Section(section).Cell)
	}
	for _, c := range w.Counters {
		if c.Holds > 0 {
			at := w.NearestFree(board.Place{Cell: c.At}, nil).Cell
			if !w.onto.Contains(w.cell(at)) {
				// Its carrier is kept on a smaller map, and so it is too.
				at = nearestOn(w.Board.Grid, w.onto, nearestOn(w.onto, w.Board.Grid, at))
			}
			write(c.Holds-1, at)
		}
	}
	return objects
}

func (w writer) walls() (walls []built) {
	awaited := map[string]bool{}
	for _, trigger := range w.Triggers {
		awaited[scenario.Fold(trigger.Name)] = true
	}
	first := 0
	for _, wall := range w.Board.Walls() {
		// The sections that are left, by whether they are open.
		left := map[bool][]int{}
		for i := first; i < first+len(wall.Pieces); i++ {
			if state := w.Board.State(i); !state.Broken && !state.Gone {
				left[state.Open] = append(left[state.Open], i)
			}
		}
		first += len(wall.Pieces)
		source := wall.Source
		if _, named := source.Get("name"); !named && awaited[scenario.Fold(wall.Name)] {
			// A trigger knows it by its number, which may be another in the new file.
			source = source.With("name", scenario.NewWord(wall.Name))
		}
		_, drawn := source.Get("points")
		_, edged := source.Get("between")
		_, blocked := source.Get("cells")
		switch {
		case wall.Mass > 0 || len(left) == 0:
		case w.onto == w.Board.Grid && len(left[wall.Open]) == len(wall.Pieces) && (drawn || edged || blocked):
			walls = append(walls, built{source, left[wall.Open]})
		default:
			plain := source.Without("between").Without("points").Without("cells").Without("open")
			walls = append(walls, w.pieces(plain, left[false])...)
			walls = append(walls, w.pieces(plain.With("open", scenario.NewSwitch(true)), left[true])...)
		}
	}
	return walls
}

// pieces writes what is left of a wall: one table for its edges and blocks, and one for each unbroken line.
func (w writer) pieces(wall scenario.Node, sections []int) (walls []built) {
	type line struct {
		points   []grid.Inches
		sections []int
	}
	var (
		cells         []grid.Cell
		pairs         []scenario.Node
		edges, blocks []int
		lines         []line
	)
	for _, i := range sections {
		piece := w.Board.Section(i).Piece
		from, to := piece.Ends(w.Board.Grid)
		a, b, isEdge := piece.Edge(w.Board.Grid)
		switch last := len(lines) - 1; {
		case piece.Block:
			cells, blocks = append(cells, piece.Cell), append(blocks, i)
		case isEdge && w.onto.Hex == w.Board.Grid.Hex && w.onto.Contains(a) && w.onto.Contains(b):
			pairs, edges = append(pairs, wordList([]string{a.String(), b.String()})), append(edges, i)
		case last >= 0 && lines[last].points[len(lines[last].points)-1] == from:
			lines[last] = line{append(lines[last].points, to), append(lines[last].sections, i)}
		default:
			lines = append(lines, line{[]grid.Inches{from, to}, []int{i}})
		}
	}
	cellular := withTables(withTables(wall, "cells", w.region(cells).Items), "between", pairs)
	if len(cellular.Items) > len(wall.Items) {
		walls = append(walls, built{cellular, append(edges, blocks...)})
	}
	for _, line := range lines {
		walls = append(walls, built{wall.With("points", w.points(line.points)), line.sections})
	}
	return walls
}

// points writes a line, moved aside by a hair if it would spoil a cell of a new grid.
func (w writer) points(line []grid.Inches) scenario.Node {
	var aside grid.Inches
	for i := 1; i < len(line) && w.onto.Hex != w.Board.Grid.Hex; i++ {
		for _, piece := range board.Cut(w.onto, line[i-1], line[i]) {
			if _, spoilt := piece.Spoils(w.onto); spoilt {
				aside = grid.Inches{X: 0.05, Y: 0.03}
			}
		}
	}
	list := scenario.NewList()
	for _, p := range line {
		// Four places are finer than the lattice that points snap to.
		number := func(inches float64) scenario.Node { return scenario.NewNumber(math.Round(inches*1e4) / 1e4) }
		list.Items = append(list.Items, scenario.NewList(number(p.X+aside.X), number(p.Y+aside.Y)))
	}
	return list
}
