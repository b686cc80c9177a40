package table

import (
	"math"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// Written gives the battle as a scenario that would begin with everything where
// it now is, and everyone fresh. It is laid out on g: on another shape of cell
// things keep their spots on the mat, and on a smaller map they are cut off.
func (t *Table) Written(g grid.Grid) scenario.Node {
	w := writer{t, g}
	mat, _ := t.Scene.Source.Get("map")
	mat.Kind = scenario.Table
	file := scenario.NewTable().With("format", scenario.NewNumber(scenario.Format))
	file.Items = append(file.Items, t.Scene.Source.Without("format").Items...)
	file = file.With("map", mat.With("grid", scenario.NewWord(map[bool]string{true: "hex", false: "inch"}[g.Hex])).
		With("columns", scenario.NewNumber(g.Columns)).With("rows", scenario.NewNumber(g.Rows)))
	for _, list := range []scenario.Node{
		{Key: "terrain", Items: w.terrain()}, {Key: "wall", Items: w.walls()}, {Key: "object", Items: w.objects()},
		{Key: "character", Items: w.characters()}, {Key: "trigger", Items: w.triggers()}, {Key: "goal", Items: w.goals()},
	} {
		if file = file.Without(list.Key); len(list.Items) > 0 {
			file = file.With(list.Key, scenario.NewList(list.Items...))
		}
	}
	return file
}

type writer struct {
	*Table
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

// listed gives the tables under one of the scene's keys.
func (w writer) listed(key string) []scenario.Node {
	written, _ := w.Scene.Source.Get(key)
	if written.Kind == scenario.Table {
		return []scenario.Node{written}
	}
	return slices.Clone(written.Items)
}

func (w writer) goals() []scenario.Node {
	tables := w.listed("goal")
	for i, goal := range w.Goals {
		if len(goal.Cells) > 0 && w.onto != w.Board.Grid {
			tables[i] = tables[i].With("cells", w.region(goal.Cells.Cells()))
		}
	}
	return tables
}

// triggers leaves out those whose cells, wall or character are no longer there to set them off.
func (w writer) triggers() (tables []scenario.Node) {
	for i, table := range w.listed("trigger") {
		trigger := w.Triggers[i]
		var cells []string
		for _, box := range w.region(trigger.Cells.Cells()).Items {
			cells = append(cells, box.Text)
		}
		switch {
		case trigger.When == whenEnter && len(cells) == 0, trigger.When != whenEnter && !w.remains(trigger):
			continue
		case trigger.When == whenEnter && w.onto != w.Board.Grid:
			table = table.With("when", scenario.NewWord(whenEnter+":"+strings.Join(cells, ",")))
		}
		tables = append(tables, table)
	}
	return tables
}

func (w writer) remains(trigger Trigger) bool {
	for i, state := range w.Board.States() {
		if !state.Broken && !state.Gone && scenario.Fold(w.Board.Section(i).Name) == scenario.Fold(trigger.Name) {
			return true
		}
	}
	return w.Named(trigger.Name) != nil || w.expected(trigger.Name) && trigger.When == whenDown
}

func (w writer) characters() (tables []scenario.Node) {
	// An empty copy of the new map, on which to find each a cell of their own.
	placed := &Table{Board: board.New(w.onto)}
	for _, c := range w.Counters {
		at := w.cell(c.At)
		at.Column, at.Row = max(0, min(at.Column, w.onto.Columns-1)), max(0, min(at.Row, w.onto.Rows-1))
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
		set("side", scenario.NewWord(c.Side), c.Side == usualSide)
		set("altitude", scenario.NewNumber(moved.Altitude), moved.Altitude == 0)
		set("flying", scenario.NewSwitch(c.Is(Flying)), !c.Is(Flying))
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
func (w writer) objects() (tables []scenario.Node) {
	write := func(section int, at grid.Cell) {
		if at = w.cell(at); w.onto.Contains(at) {
			tables = append(tables, w.Board.Section(section).Source.With("at", scenario.NewWord(at.String())))
		}
	}
	for _, section := range w.Objects() {
		write(section, w.Board.Section(section).Cell)
	}
	for _, c := range w.Counters {
		if c.Holds > 0 {
			write(c.Holds-1, w.nearestFree(board.Place{Cell: c.At}, nil).Cell)
		}
	}
	return tables
}

func (w writer) walls() (tables []scenario.Node) {
	first := 0
	for _, wall := range w.Board.Walls() {
		states := make([]board.State, len(wall.Pieces))
		for i := range states {
			states[i] = w.Board.State(first + i)
		}
		first += len(states)
		if wall.Mass > 0 {
			continue
		}
		if w.onto == w.Board.Grid && !slices.ContainsFunc(states, func(s board.State) bool { return s.Broken || s.Gone || s.Open != wall.Open }) {
			tables = append(tables, wall.Source)
			continue
		}
		for _, open := range []bool{false, true} {
			var pieces []board.Piece
			for i, state := range states {
				if !state.Broken && !state.Gone && state.Open == open {
					pieces = append(pieces, wall.Pieces[i])
				}
			}
			plain := wall.Source.Without("between").Without("points").Without("cells").Without("open")
			if open {
				plain = plain.With("open", scenario.NewSwitch(true))
			}
			tables = append(tables, w.pieces(plain, pieces)...)
		}
	}
	return tables
}

// pieces writes what is left of a wall: one table for its blocks and edges, and one for each unbroken line.
func (w writer) pieces(wall scenario.Node, pieces []board.Piece) (tables []scenario.Node) {
	var blocks []grid.Cell
	var edges []scenario.Node
	var lines [][]grid.Inches
	for _, piece := range pieces {
		from, to := piece.Ends(w.Board.Grid)
		a, b, isEdge := piece.Edge(w.Board.Grid)
		switch last := len(lines) - 1; {
		case piece.Block:
			blocks = append(blocks, piece.Cell)
		case isEdge && w.onto.Hex == w.Board.Grid.Hex && w.onto.Contains(a) && w.onto.Contains(b):
			edges = append(edges, scenario.NewList(scenario.NewWord(a.String()), scenario.NewWord(b.String())))
		case last >= 0 && lines[last][len(lines[last])-1] == from:
			lines[last] = append(lines[last], to)
		default:
			lines = append(lines, []grid.Inches{from, to})
		}
	}
	cellular := wall
	if cells := w.region(blocks); len(cells.Items) > 0 {
		cellular = cellular.With("cells", cells)
	}
	if len(edges) > 0 {
		cellular = cellular.With("between", scenario.NewList(edges...))
	}
	if len(cellular.Items) > len(wall.Items) {
		tables = append(tables, cellular)
	}
	for _, line := range lines {
		tables = append(tables, wall.With("points", w.points(line)))
	}
	return tables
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

// typed gives a command's text the kind that a file would give it.
func typed(text string) scenario.Node {
	if n, ok := form.Number(text); ok && scenario.NewNumber(n).Text == text {
		return scenario.NewNumber(n)
	}
	if text == "true" || text == "false" {
		return scenario.NewSwitch(text == "true")
	}
	return scenario.NewWord(text)
}
