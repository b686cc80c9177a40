// Package spell writes cells, lines and stairs as a scenario or a command takes them.
package spell

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Region writes cells as a command takes them, with runs along a row joined.
func Region(cells []grid.Cell) command.Value {
	byRow := func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }
	cells = slices.SortedFunc(slices.Values(cells), byRow)
	var runs []string
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (grid.Cell{Column: cells[0].Column + n, Row: cells[0].Row}) {
			n++
		}
		run := cells[0].String()
		if n > 1 {
			run += ":" + cells[n-1].String()
		}
		runs, cells = append(runs, run), cells[n:]
	}
	return command.Word(strings.Join(runs, ","))
}

// WithCells gives a table its cells.
func WithCells(table scenario.Node, cells []grid.Cell) scenario.Node {
	return node.WithItems(table, "cells", node.Words(strings.Split(Region(cells).Text(), ",")))
}

// Points writes a line as a command takes it.
func Points(line []grid.Inches) command.Value {
	points := make([]string, len(line))
	for i, p := range line {
		points[i] = number(p.X).Text + "/" + number(p.Y).Text
	}
	return command.Word(strings.Join(points, ","))
}

// number keeps four places, which is finer than the rules snap to.
func number(inches float64) scenario.Node { return scenario.NewNumber(math.Round(inches*1e4) / 1e4) }

// Point writes a spot as a scenario takes it.
func Point(p grid.Inches) scenario.Node { return scenario.NewList(number(p.X), number(p.Y)) }

// Keys gives a table's keys to a command, but for some.
func Keys(table scenario.Node, but ...string) (keys []command.Key) {
	for _, item := range table.Items {
		if !slices.Contains(but, scenario.Fold(item.Key)) {
			keys = append(keys, command.Key{Name: item.Key, Value: command.Name(item.Text)})
		}
	}
	return keys
}

// Raised gives a table an altitude under a key, which it needs only above the ground.
func Raised(table scenario.Node, key string, altitude int) scenario.Node {
	if altitude == 0 {
		return table.Without(key)
	}
	return table.With(key, scenario.NewNumber(altitude))
}

// Reshaped writes a wall with other sections: a table for its blocks, and one for each line.
func Reshaped(wall scenario.Node, sections []view.Section) (tables []scenario.Node) {
	wall = wall.Without("between").Without("points").Without("cells")
	var blocks []scenario.Node
	for _, s := range sections {
		if s.Block {
			blocks = append(blocks, scenario.NewWord(s.Cell.String()))
		}
	}
	if len(blocks) > 0 {
		tables = append(tables, node.WithItems(wall, "cells", blocks))
	}
	for _, line := range geometry.Lines(sections) {
		points := scenario.NewList()
		for _, p := range line {
			points.Items = append(points.Items, Point(p))
		}
		tables = append(tables, wall.With("points", points))
	}
	return tables
}

// WithStairs gives a scenario those stairs, and no others.
func WithStairs(written scenario.Node, all []view.Stairs) scenario.Node {
	tables := make([]scenario.Node, len(all))
	for i, s := range all {
		tables[i] = node.TableOf("from", s.From.String(), "to", s.To.String())
	}
	return node.WithItems(written, "stairs", tables)
}
