package move

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// jump judges a leap, a swing or a teleport through some cells. It gives the altitude at which it crosses too.
func jump(t *table.Table, c *table.Counter, gait table.Gait, cells []grid.Cell, altitude int) (w path.Walk, peak int) {
	g := t.Board.Grid
	w = path.Walk{Path: gait.SoFar, Way: []board.Place{c.Place()}, Costs: []int{gait.SoFar.Cost}}
	if w.Path.Steps == 0 {
		w.Path.Start = c.At
	}
	for _, to := range cells {
		from, p := w.End().Cell, &w.Path
		if to == from {
			continue
		}
		if gait.Jump == table.Leaps && w.Fault == path.None && !straightOn(g, p.Start, from, to) {
			w.Fault, w.At = path.TooSharp, len(w.Way)-1
		}
		steps, diagonals := g.Steps(from, to)
		p.Cost += steps + (p.Diagonals+diagonals)/2 - p.Diagonals/2
		p.Steps, p.Diagonals = p.Steps+steps, p.Diagonals+diagonals
		p.Heading, _ = g.Toward(from, to)
		w.Way, w.Costs = append(w.Way, board.Place{Cell: to, Altitude: altitude}), append(w.Costs, p.Cost)
	}
	if gait.Jump == table.Teleports || altitude > c.Altitude {
		w.Path.Cost = gait.SoFar.Cost + board.Slant(w.Path.Cost-gait.SoFar.Cost, altitude-c.Altitude)
	}
	if gait.Jump == table.Teleports {
		return w, altitude
	}
	// A drop on the spot is still a move.
	w.Path.Cost = max(w.Path.Cost, gait.SoFar.Cost+min(1, max(0, c.Altitude-altitude)))
	arc := arcOf(t, c, gait, w.Way, altitude)
	if arc.stopper != unstopped {
		w.Fault, w.At = path.Wall, arc.at
	}
	return w, arc.peak
}

// An arc is the way of a leap: up in the first cell, level along the line, and down in the last.
type arc struct {
	peak int
	// stopper is the section that leaves no way, on the stretch from the waypoint at.
	stopper, at int
}

// What an arc's stopper is when it is no section.
const (
	unstopped = -1
	tooHigh   = -2
)

// arcOf finds the highest altitude at which a leap is clear.
func arcOf(t *table.Table, c *table.Counter, gait table.Gait, way []board.Place, altitude int) arc {
	end := c.FootprintAt(board.Place{Cell: way[len(way)-1].Cell, Altitude: altitude})
	low, a := max(c.Altitude, altitude), arc{peak: max(c.Altitude, gait.Summit), stopper: tooHigh}
	if c.Is(table.Desolid) && a.peak >= low {
		return arc{peak: a.peak, stopper: unstopped}
	}
	for _, from := range []board.Footprint{c.Footprint(), end} {
		if reached, stopper := t.Board.Shaft(from, max(from.Altitude, a.peak)); stopper >= 0 {
			a.peak, a.stopper = reached, stopper
		}
	}
	for a.peak >= low {
		crossing := c.FootprintAt(board.Place{Cell: c.At, Altitude: a.peak})
		stopper, at := firstAcross(t.Board, crossing, way)
		if stopper == unstopped {
			return arc{peak: a.peak, stopper: unstopped}
		}
		// The only hope is to pass under it.
		a = arc{min(a.peak-1, t.Board.Section(stopper).Base-1-crossing.Top()+crossing.Altitude), stopper, at}
	}
	return a
}

// firstAcross finds a section that stops a body going level along a way, and the waypoint before it.
func firstAcross(b *board.Board, body board.Footprint, way []board.Place) (stopper, at int) {
	for i := 1; i < len(way); i++ {
		from, to := body, body
		from.Cell, to.Cell = way[i-1].Cell, way[i].Cell
		if o, met := b.Across(from, to); met {
			return o.Toughest, i - 1
		}
	}
	return unstopped, 0
}

// straightOn reports whether c continues the line from a through b.
func straightOn(g grid.Grid, a, b, c grid.Cell) bool {
	p, q, r := g.Lattice(a), g.Lattice(b), g.Lattice(c)
	return (q.X-p.X)*(r.Y-q.Y) == (q.Y-p.Y)*(r.X-q.X) && (q.X-p.X)*(r.X-q.X)+(q.Y-p.Y)*(r.Y-q.Y) >= 0
}

// checkLanding refuses a swing with nothing to hang from, and a leap or a swing that would end on no surface.
func checkLanding(t *table.Table, c *table.Counter, gait table.Gait, end board.Place) error {
	// On a flat map, whoever hangs in the air may leap there.
	hangs := !t.Board.Storeyed() && end.Altitude == c.Altitude && !c.Clings
	switch {
	case !gait.Lands:
	case gait.Hangs && gait.Summit <= min(c.Altitude, end.Altitude):
		return refuse.Cannot("%s has nothing to swing from: no wall or floor within %s is higher.",
			c.Name, t.Length(gait.Rate))
	case hangs || t.Board.Supports(c.FootprintAt(end)):
	case inTheFog(t, end):
		return notSeen(t, end)
	default:
		return refuse.Blocked("There is nothing to land on at %s, %s up. The surface there is %s.",
			end.Cell, t.Length(end.Altitude), grid.Place(t.Board.Resting(c.FootprintAt(end))))
	}
	return nil
}

// blockedLeap says what leaves a leap no way.
func blockedLeap(t *table.Table, c *table.Counter, leg *Leg) error {
	a := arcOf(t, c, leg.Gait, leg.Way, leg.To.Altitude)
	if a.stopper == tooHigh {
		return refuse.Blocked("%s can %s as high as %s, and %s is %s up.",
			c.Name, leg.Gait.Spoken().Verb, t.Length(leg.Gait.Summit), leg.To.Cell, t.Length(leg.To.Altitude))
	}
	if t.Board.Section(a.stopper).Floor || len(leg.Way) == 1 {
		return refuse.Blocked("%s leaves no way to %s to %s.",
			words.Capital(t.WallName(a.stopper)), leg.Gait.Spoken().Verb, t.Where(leg.To))
	}
	return standsBetween(t, c, leg.Gait, a.stopper, leg.Way[a.at].Cell, leg.Way[a.at+1].Cell)
}
