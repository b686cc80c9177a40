package table

import (
	"knockback/rules/grid"
)

// A Line is the way from one cell to another, carried on from wherever a body is.
type Line struct{ From, To grid.Cell }

// Along gives the line of a heading.
func (t *Table) Along(c grid.Cell, h grid.Heading) Line { return Line{c, t.Board.Grid.Step(c, h)} }

// Away gives the line from a source through a target. If they are one cell, it is the facing.
func (t *Table) Away(source, target grid.Cell, facing grid.Heading) Line {
	if source == target {
		return t.Along(target, facing)
	}
	return Line{source, target}
}
