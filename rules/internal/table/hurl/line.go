package hurl

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A Line is the way from one cell to another, carried on from wherever a body is; or else straight up or down.
type Line struct {
	From, To grid.Cell
	// Rise is 1 for up, and −1 for down.
	Rise int
}

// Along gives the line of a heading.
func Along(t *table.Table, c grid.Cell, h grid.Heading) Line {
	return Line{From: c, To: t.Board.Grid.Step(c, h), Rise: h.Rise()}
}

// Level gives the level line from a source through a target. If they are one cell, it is the facing.
func Level(t *table.Table, source, target grid.Cell, facing grid.Heading) Line {
	if source == target {
		return Along(t, target, facing)
	}
	return Line{From: source, To: target}
}

// Away gives the line on which a blow from a source sends a target: up or down if it is steep, and otherwise level.
func Away(t *table.Table, source, target board.Footprint, facing grid.Heading) Line {
	if flat, rise := t.Board.Gap(source, target); max(rise, -rise) > flat &&
		!t.Board.Joined(source.Place, target.Place) {
		return Line{From: target.Cell, To: target.Cell, Rise: max(-1, min(rise, 1))}
	}
	return Level(t, source.Cell, target.Cell, facing)
}
