package move

import (
	"fmt"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A Leg is one move command's worth of a path.
type Leg struct {
	path.Walk
	Gait     table.Gait
	From, To board.Place
	Steps    []grid.Heading
	// Altitude is that of the steps, and asked the one that the order gave.
	Altitude, asked int
	// Paused marks a piece of a leg that a trigger interrupts.
	Paused bool
}

// Full reports whether the path is longer than a half move.
func (l *Leg) Full() bool { return l.Path.Cost > l.Gait.Half }

// Plan works out a leg and judges it. An illegal leg is given too, as far as it goes.
func Plan(t *table.Table, c *table.Counter, gait table.Gait, order Order) (*Leg, error) {
	leg := &Leg{Gait: gait, From: c.Place(), Steps: order.Steps, asked: order.Altitude}
	if err := CheckAltitude(t, c, gait, order.Altitude); err != nil {
		return leg, err
	}
	mover := Mover(t, c, gait, order.Altitude)
	leg.Altitude = mover.Altitude
	if last := len(order.Cells) - 1; last >= 0 && gait.Jump == table.NoJump {
		goal := order.Cells[last]
		if err := checkEnd(t, c, gait, goal, order.Altitude); err != nil {
			return leg, err
		}
		var found bool
		field := mover.Search(order.Cells[:last], gait.Rate, goal)
		defer field.Release()
		leg.Steps, found = field.Steps(goal)
		if !found {
			return leg, noWay(t, c, gait, board.Place{Cell: goal, Altitude: mover.Altitude})
		}
	}
	leg.Walk = mover.Walk(leg.Steps)
	if gait.Jump != table.NoJump {
		leg.Walk = jump(t, c, gait, append(leg.Cells[1:], order.Cells...), order.Altitude)
	}
	leg.To = endOf(t, gait, leg.Cells[len(leg.Cells)-1], order.Altitude)
	if len(leg.Cells) == 1 && order.Altitude == c.Altitude {
		return leg, refuse.Cannot("%s is already at %s: give a cell to go to, a path= or an altitude=.", c.Name, c.At)
	}
	t.Foresee(func(p *table.Foresight) { p.Route = route(t, leg, mover) })
	return leg, judge(t, c, leg, order)
}

// jump judges a leap or a teleport through some cells.
func jump(t *table.Table, c *table.Counter, gait table.Gait, cells []grid.Cell, altitude int) path.Walk {
	g := t.Board.Grid
	w := path.Walk{Path: gait.SoFar, Cells: []grid.Cell{c.At}, Costs: []int{gait.SoFar.Cost}}
	if w.Path.Steps == 0 {
		w.Path.Start = c.At
	}
	for _, to := range cells {
		from, p := w.Cells[len(w.Cells)-1], &w.Path
		if to == from {
			continue
		}
		switch {
		case gait.Jump == table.Teleports || w.Fault.Blocks():
		case !c.Is(table.Desolid) && t.Board.Stops(from, to, gait.Clears):
			w.Fault, w.At = path.Wall, len(w.Cells)-1
		case w.Fault == path.None && !straightOn(g, p.Start, from, to):
			w.Fault, w.At = path.TooSharp, len(w.Cells)-1
		}
		steps, diagonals := g.Steps(from, to)
		p.Cost += steps + (p.Diagonals+diagonals)/2 - p.Diagonals/2
		p.Steps, p.Diagonals = p.Steps+steps, p.Diagonals+diagonals
		p.Heading, _ = g.Toward(from, to)
		w.Cells, w.Costs = append(w.Cells, to), append(w.Costs, p.Cost)
	}
	flat, rise := w.Path.Cost-gait.SoFar.Cost, max(altitude-c.Altitude, c.Altitude-altitude)
	w.Path.Cost = gait.SoFar.Cost + max(flat, rise) + min(flat, rise)/2
	return w
}

// straightOn reports whether c continues the line from a through b.
func straightOn(g grid.Grid, a, b, c grid.Cell) bool {
	p, q, r := g.Lattice(a), g.Lattice(b), g.Lattice(c)
	return (q.X-p.X)*(r.Y-q.Y) == (q.Y-p.Y)*(r.X-q.X) && (q.X-p.X)*(r.X-q.X)+(q.Y-p.Y)*(r.Y-q.Y) >= 0
}

func route(t *table.Table, leg *Leg, mover *path.Mover) *view.Route {
	route := &view.Route{
		Cells: leg.Cells, Turns: leg.Turns, Direct: leg.Gait.Jump != table.NoJump,
		Full: leg.Full(), Altitude: leg.To.Altitude,
	}
	for route.Legal < len(leg.Cells) && leg.Costs[route.Legal] <= leg.Gait.Allowed &&
		(leg.Fault == path.None || route.Legal <= leg.At) {
		route.Legal++
	}
	route.Legal = max(1, route.Legal)
	if t.Anyway && !leg.Fault.Blocks() {
		route.Legal = len(leg.Cells)
	}
	for _, h := range t.Board.Grid.Headings() {
		next := mover.Walk(append(slices.Clip(leg.Steps), h))
		if !route.Direct && next.Fault == path.None && next.Path.Cost <= leg.Gait.Allowed {
			route.Next = append(route.Next, next.Cells[len(next.Cells)-1])
		}
	}
	return route
}

// TurnNotes describes a flyer's turns so far, for a preview.
func TurnNotes(t *table.Table, leg *Leg) []string {
	steering := leg.Gait.Steering
	mode := steering.TurnMode(leg.Path.Cost)
	if mode == 0 {
		return nil
	}
	notes := []string{fmt.Sprintf("Turn Mode %s · %d of %d turns", t.Length(mode), leg.Path.Turns, steering.MostTurns)}
	if wait := mode - leg.Path.Since; leg.Path.Turns > 0 && wait > 0 && leg.Path.Turns < steering.MostTurns {
		notes = append(notes, t.Length(wait)+" until you may turn")
	}
	return notes
}
