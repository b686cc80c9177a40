package table

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
)

// ReadBuild reads how many cells across a character is, and how many altitudes they fill.
func ReadBuild(keys *form.Form) (span, tall int) {
	span, tall = keys.Cells("span", 1), keys.Cells("tall", 1)
	switch {
	case span < 1 || span > board.WidestSpan:
		keys.Wrong("span", "1, 3, 5 or 7 cells")
		span = 1
	case span%2 == 0:
		keys.Warn("span", "a span must be odd, so %d is taken as %d", span, span+1)
		span++
	}
	if tall < 1 || tall > board.Tallest {
		keys.Wrong("tall", "from 1 to %d cells", board.Tallest)
		tall = 1
	}
	return span, tall
}

// ReadLength reads how many cells long a vehicle or an object is.
func ReadLength(keys *form.Form, usual int) int {
	length := keys.Cells("length", usual)
	if length < 1 || length > board.Longest {
		keys.Wrong("length", "from 1 to %d cells", board.Longest)
		return usual
	}
	return length
}

// Shaped is the shape that the character would have with that build. A tail that keeps its length keeps its bends.
func (c *Counter) Shaped(span, tall, length int) *board.Shape {
	if c.Shape != nil && len(c.Shape.Tail) == length-1 {
		return board.ShapeOf(span, tall, c.Shape.Tail)
	}
	return board.ShapeOf(span, tall, board.Straight(c.Facing, length))
}

// Straighten lays a vehicle's tail straight back from its facing.
func (c *Counter) Straighten() {
	if c.Shape != nil && len(c.Shape.Tail) > 0 {
		c.Shape = board.ShapeOf(1, c.Shape.Tall, board.Straight(c.Facing, len(c.Shape.Tail)+1))
	}
}
