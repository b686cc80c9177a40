package table

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
)

// Land ends a flight on a surface.
func (t *Table) Land(c *Counter) error {
	switch rest := t.Board.Resting(c.Footprint()).Altitude; {
	case !c.Is(Flying):
		return refuse.Cannot("%s is not flying.", c.Name)
	case rest < c.Altitude:
		return refuse.Cannot("%s is %s up, and must dive to altitude %d to land.", c.Name, t.Length(c.Altitude), rest)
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

// Drop is how far a body would fall. Only a newcomer falls into a pit; anyone else is at its bottom.
func (t *Table) Drop(f board.Footprint, newcomer bool) int {
	if t.Board.TerrainOf(f)&board.ZeroG != 0 {
		return 0
	}
	rest := f.At(t.Board.Resting(f))
	cells := f.Altitude - rest.Altitude
	if t.Board.Has(board.Pit) && (newcomer || cells > 0) && t.Board.TerrainOf(rest)&board.Pit != 0 {
		cells += t.Board.PatchAt(rest, board.Pit).Depth
	}
	return cells
}

// A Landing is the end of one stretch of a fall.
type Landing struct {
	At board.Place
	// Cells is how far it was. At 0 there is no fall.
	Cells int
	// On is what bears the faller. The ground has no sections.
	On board.Obstacle
	// Frail says that it is all floor, which a hard enough fall breaks.
	Frail bool
}

// LandingFrom finds where someone would come down from a place, having fallen some cells already.
func (t *Table) LandingFrom(c *Counter, from board.Place, newcomer bool, fallen int) Landing {
	body := c.FootprintAt(from)
	l := Landing{At: from, Cells: t.Drop(body, newcomer)}
	if t.Board.TerrainOf(body)&board.ZeroG == 0 {
		l.Cells += fallen
	}
	if l.Cells == 0 {
		return l
	}
	l.At = t.NearestFree(t.Board.Resting(body), c)
	// On a floor with no room left, the faller goes on past its edge.
	for rest := t.Board.Resting(body.At(l.At)); rest.Altitude < l.At.Altitude && l.At.Altitude <= from.Altitude; {
		next := t.NearestFree(rest, c)
		if next.Altitude >= l.At.Altitude {
			break
		}
		l.Cells, l.At = l.Cells+l.At.Altitude-next.Altitude, next
		rest = t.Board.Resting(body.At(next))
	}
	l.On, l.Frail = t.Board.Bearing(body.At(l.At))
	l.Frail = l.Frail && !slices.ContainsFunc(l.On.Sections, func(i int) bool { return !t.Board.Section(i).Floor })
	return l
}

// Fall brings someone down to a landing.
func (t *Table) Fall(c *Counter, l Landing) {
	from := c.Place()
	t.Enters(c, from, l.At)
	c.MoveTo(l.At)
	c.Become(Prone)
	t.CarryAlong()
	t.Note(event.Fell, c, "%s falls %s.", c, t.Length(l.Cells)).Public()
	t.Cue(CueOf(event.Fall, c.Name, from, l.At))
}

// FallThrough breaks the floor that someone has landed on.
func (t *Table) FallThrough(c *Counter, l Landing) {
	t.Note(event.Wall, c, "%s crashes through %s.", c, t.WallName(l.On.Toughest)).Public()
	t.Because("A fall that is harder than a floor is tough breaks it, and goes on.")
	t.Cue(event.Cue{Motion: event.Burst, Who: c.Name, Sections: l.On.Sections})
	t.Break(l.On.Sections)
}
