// Package fall finds where a body comes down, and brings it there. What that does to it is the system's to say.
package fall

import (
	"cmp"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/space"
)

// Prone leaves a character prone, unless they are flying and in the air.
func Prone(t *table.Table, c *table.Counter) {
	if !t.Aloft(c) || !c.Is(table.Flying) {
		c.Cease(table.Flying)
		c.Become(table.Prone)
	}
}

// Height is how far a body would fall. Only a newcomer falls into a pit; anyone else is at its bottom.
func Height(t *table.Table, f board.Footprint, newcomer bool) int {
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
	// Drop is Cells without those that count as fallen before. It has a pit's depth in it.
	Drop int
	// On is what bears the faller. The ground has no sections.
	On board.Obstacle
	// Frail says that it is all floor, which a hard enough fall breaks.
	Frail bool
}

// LandingFrom finds where someone would come down from a place, having fallen some cells already.
func LandingFrom(t *table.Table, c *table.Counter, from board.Place, newcomer bool, fallen int) Landing {
	body := c.FootprintAt(from)
	l := Landing{At: from, Cells: Height(t, body, newcomer)}
	if t.Board.TerrainOf(body)&board.ZeroG == 0 {
		l.Cells += fallen
	}
	if l.Cells == 0 {
		return l
	}
	l.At = space.Nearest(t, t.Board.Resting(body), c)
	// On a floor with no room left, the faller goes on past its edge.
	for rest := t.Board.Resting(body.At(l.At)); rest.Altitude < l.At.Altitude && l.At.Altitude <= from.Altitude; {
		next := space.Nearest(t, rest, c)
		if next.Altitude >= l.At.Altitude {
			break
		}
		l.Cells, l.At = l.Cells+l.At.Altitude-next.Altitude, next
		rest = t.Board.Resting(body.At(next))
	}
	l.Drop = l.Cells - fallen
	l.On, l.Frail = t.Board.Bearing(body.At(l.At))
	l.Frail = l.Frail && !slices.ContainsFunc(l.On.Sections, func(i int) bool { return !t.Board.Section(i).Floor })
	return l
}

// To brings someone down to a landing.
func To(t *table.Table, c *table.Counter, l Landing) {
	from := c.Place()
	t.Enters(c, from, l.At)
	c.MoveTo(l.At)
	c.Become(table.Prone)
	t.CarryAlong()
	t.Note(event.Fell, c, "%s falls %s.", c, t.Length(l.Cells)).Public()
	t.Cue(table.CueOf(event.Fall, c.Name, from, l.At))
}

// Through breaks the floor that someone has landed on.
func Through(t *table.Table, c *table.Counter, l Landing) {
	t.Note(event.Wall, c, "%s crashes through %s.", c, t.WallName(l.On.Toughest)).Public()
	t.Because("A fall that is harder than a floor is tough breaks it, and goes on.")
	t.Cue(event.Cue{Motion: event.Burst, Who: c.Name, Sections: l.On.Sections})
	rebuild.Break(t, l.On.Sections)
}

// Undermined lets those fall who have lost their floor or their hold, the lowest first.
func Undermined(t *table.Table) {
	for len(t.Undermined) > 0 {
		c := slices.MinFunc(t.Undermined, func(a, b *table.Counter) int {
			return cmp.Or(a.Altitude-b.Altitude, table.ByPlace(a, b))
		})
		t.Undermined = slices.DeleteFunc(t.Undermined, func(other *table.Counter) bool { return other == c })
		if !c.Removed && !t.HeldUp(c) {
			t.System.Undermine(c)
		}
	}
}
