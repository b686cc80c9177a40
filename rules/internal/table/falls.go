package table

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
)

// Land ends a flight on a surface.
func (t *Table) Land(c *Counter) error {
	switch {
	case !c.Is(Flying):
		return refuse.Cannot("%s is not flying.", c.Name)
	case t.Aloft(c):
		return refuse.Cannot("%s is %s up, and must dive to altitude 0 to land.", c.Name, t.Length(c.Altitude))
	}
	c.Cease(Flying)
	t.Note(event.Grounded, c, "%s lands.", c).Public()
	return nil
}

// Floor leaves a character prone, unless they are flying and in the air.
func (t *Table) Floor(c *Counter) {
	if !t.Aloft(c) || !c.Is(Flying) {
		c.Cease(Flying)
		c.Become(Prone)
	}
}

// Drop is how far someone at a place would fall. Only a newcomer falls into a pit; anyone else is at its bottom.
func (t *Table) Drop(p board.Place, newcomer bool) int {
	if t.Board.Terrain(p)&board.ZeroG != 0 {
		return 0
	}
	if t.Board.Has(board.Pit) && (newcomer || t.Board.Aloft(p)) {
		if pit := t.Board.PatchAt(p.Cell, board.Pit); pit != nil {
			return t.Board.Height(p) + pit.Depth
		}
	}
	return t.Board.Height(p)
}

// Fall brings down someone who has nothing to hold them up, and gives how far they fell.
func (t *Table) Fall(c *Counter, newcomer bool) int {
	cells := t.Drop(c.Place(), newcomer)
	if cells == 0 || c.Is(Flying) {
		return 0
	}
	from := c.At
	t.Put(c, t.Board.Surface(c.Place()))
	c.Become(Prone)
	t.Note(event.Fell, c, "%s falls %s.", c, t.Length(cells)).Public()
	t.Cue(event.Cue{Motion: event.Fall, Who: c.Name, Path: []grid.Cell{from, c.At}})
	return cells
}
