package edit

import (
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

// objects writes those that stand, and those that are carried at their carriers' feet.
func (w writer) objects() (objects []built) {
	write := func(section int, at board.Place) {
		object := w.Board.Section(section)
		piece, source := object.Piece, raised(object.Source, at.Altitude)
		piece.Cell = w.cell(at.Cell)
		if !slices.Contains(w.onto.Headings(), facingOf(source)) {
			piece.Facing, source = grid.S, source.With("facing", scenario.NewWord(grid.S.String()))
		}
		if !slices.ContainsFunc(piece.Cells(w.onto), func(c grid.Cell) bool { return !w.onto.Contains(c) }) {
			objects = append(objects, built{source.With("at", scenario.NewWord(piece.Cell.String())), []int{section}})
		}
	}
	for _, section := range object.Standing(w.Table) {
		write(section, board.Place{Cell: w.Board.Section(section).Cell, Altitude: w.Board.Section(section).Base})
	}
	for _, c := range w.Counters {
		if c.Holds > 0 {
			at := space.ForObject(w.Table, c.Holds-1, c.Place())
			if !w.onto.Contains(w.cell(at.Cell)) {
				// Its carrier is kept on a smaller map, and so it is too.
				at.Cell = nearestOn(w.Board.Grid, w.onto, nearestOn(w.onto, w.Board.Grid, at.Cell))
			}
			write(c.Holds-1, at)
		}
	}
	return objects
}

// facingOf is the heading that a table states, or else north.
func facingOf(table scenario.Node) (h grid.Heading) {
	facing, _ := table.Get("facing")
	_ = h.UnmarshalText([]byte(facing.Text))
	return h
}

func (w writer) walls() []built { return w.standing(false) }

func (w writer) floors() []built { return w.standing(true) }

// standing writes what is left of the floors, or of the walls.
func (w writer) standing(floors bool) (walls []built) {
	awaited := map[string]bool{}
	for _, trigger := range w.Triggers {
		awaited[scenario.Fold(trigger.Name)] = true
	}
	first := 0
	for _, wall := range w.Board.Walls() {
		if wall.IsFloor() != floors {
			first += len(wall.Pieces)
			continue
		}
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
			plain := board.Unplaced(source).Without("open")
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
		case piece.Block, piece.Floor:
			cells, blocks = append(cells, piece.Cell), append(blocks, i)
		case isEdge && w.onto.Hex == w.Board.Grid.Hex && w.onto.Contains(a) && w.onto.Contains(b):
			pairs, edges = append(pairs, form.WordList([]string{a.String(), b.String()})), append(edges, i)
		case last >= 0 && lines[last].points[len(lines[last].points)-1] == from:
			lines[last] = line{append(lines[last].points, to), append(lines[last].sections, i)}
		default:
			lines = append(lines, line{[]grid.Inches{from, to}, []int{i}})
		}
	}
	cellular := form.WithTables(form.WithTables(wall, "cells", w.region(cells).Items), "between", pairs)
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

// raised gives a table the altitude that its thing now has, if it states one or that is above the ground.
func raised(table scenario.Node, altitude int) scenario.Node {
	if altitude == 0 {
		if _, stated := table.Get("altitude"); !stated {
			return table
		}
	}
	return table.With("altitude", scenario.NewNumber(altitude))
}

// stairs leaves out those that are off a smaller map. On another shape of cell, the ends stay neighbours.
func (w writer) stairs() (tables []scenario.Node) {
	for _, s := range w.Board.Stairs {
		from, to := w.cell(s.From.Cell), w.cell(s.To.Cell)
		if _, beside := w.onto.Toward(to, from); !beside && from != to {
			from = w.footBeside(to, from, s.From.Altitude)
		}
		if w.onto.Contains(from) && w.onto.Contains(to) {
			tables = append(tables, scenario.NewTable().
				With("from", scenario.NewWord(grid.Place{Cell: from, Altitude: s.From.Altitude}.String())).
				With("to", scenario.NewWord(grid.Place{Cell: to, Altitude: s.To.Altitude}.String())))
		}
	}
	return tables
}

// footBeside is the neighbour of a cell of the new grid that is nearest to another, and has a floor if any has.
func (w writer) footBeside(cell, toward grid.Cell, altitude int) grid.Cell {
	h, _ := w.onto.Toward(cell, toward)
	for _, turns := range []int{0, 1, -1, 2, -2, 3, -3} {
		foot := w.onto.Step(cell, w.onto.Turn(h, turns))
		old := w.Board.Grid.CellAt(w.onto.Centre(foot))
		if w.Board.Grid.Contains(old) && !w.Board.Aloft(board.Place{Cell: old, Altitude: altitude}) {
			return foot
		}
	}
	return w.onto.Step(cell, h)
}
