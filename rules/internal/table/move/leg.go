package move

import (
	"iter"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// A Leg is one move command's worth of a path.
type Leg struct {
	path.Walk
	Gait     table.Gait
	From, To board.Place
	Steps    []grid.Heading
	// Shape is the mover's at the end.
	Shape *board.Shape
	// Altitude is that of the steps or of a leap's crossing, and asked the one that the order gave.
	Altitude, asked int
	// Paused marks a piece of a leg that a trigger interrupts.
	Paused bool
}

// Full reports whether the path is longer than a half move.
func (l *Leg) Full() bool { return l.Path.Cost > l.Gait.Half }

// Overshoot is how much of a leap's drop is a fall.
func (l *Leg) Overshoot() int {
	if !l.Gait.Lands {
		return 0
	}
	return max(0, l.From.Altitude-l.To.Altitude-l.Gait.SafeDrop)
}

// Crossed yields the room that the mover takes after each step. A jump has none.
func (l *Leg) Crossed(c *table.Counter) iter.Seq[board.Footprint] {
	return func(yield func(board.Footprint) bool) {
		for i := 1; i < len(l.Way) && l.Gait.Jump == table.NoJump && yield(leading(c, l.Gait, l.Way[i])); {
			i++
		}
	}
}

// Plan works out a leg and judges it. An illegal leg is given too, as far as it goes.
func Plan(t *table.Table, c *table.Counter, gait table.Gait, order Order) (*Leg, error) {
	leg := &Leg{Gait: gait, From: c.Place(), Steps: order.Steps, Shape: c.Shape, asked: order.Altitude}
	if err := CheckAltitude(t, c, gait, order); err != nil {
		return leg, err
	}
	mover := Mover(t, c, gait, order.Altitude)
	leg.Altitude = mover.Altitude
	if len(order.Way) > 0 && gait.Jump == table.NoJump {
		if err := leg.find(t, c, mover, order); err != nil {
			return leg, err
		}
	}
	leg.Walk = mover.Walk(leg.Steps)
	end := board.Place{Cell: leg.End().Cell, Altitude: order.Altitude}
	switch {
	case gait.Footing != path.OnFoot &&
		slices.ContainsFunc(leg.Steps, func(h grid.Heading) bool { return h.Rise() != 0 }):
		return leg, refuse.Cannot("U and D are steps on foot. To %s up or down, end at a place such as %s@2.",
			gait.Spoken().Verb, c.At)
	case gait.Jump != table.NoJump:
		leg.Walk, leg.Altitude = jump(t, c, gait, cellsOf(append(leg.Way[1:], order.Way...)), order.Altitude)
		end.Cell = leg.End().Cell
	case gait.Footing == path.OnFoot && order.Altitude != c.Altitude && leg.End() != end && leg.Fault == path.None:
		return leg, refuse.Cannot("That path does not end at altitude %s: stairs are the steps U and D.",
			t.Length(end.Altitude))
	case gait.Footing == path.OnFoot:
		end, leg.asked = leg.End(), leg.End().Altitude
	}
	leg.To = endOf(t, c, gait, end)
	if c.Vehicle && !gait.Backs {
		leg.Shape = c.Shape.Driven(leg.Steps)
	}
	if len(leg.Way) == 1 && order.Altitude == c.Altitude && leg.Fault == path.None {
		return leg, refuse.Cannot("%s is already at %s: give a cell to go to, a path= or an altitude=.", c.Name, c.At)
	}
	t.Foresee(func(p *table.Foresight) { p.Route = joined(p.Route, route(t, leg, mover)) })
	return leg, judge(t, c, leg, board.Footprint{Place: end, Shape: leg.Shape}, len(order.Way) > 0)
}

// find searches for the steps through an order's places.
func (l *Leg) find(t *table.Table, c *table.Counter, mover *path.Mover, order Order) error {
	last := len(order.Way) - 1
	goal := board.Place{Cell: order.Way[last].Cell, Altitude: order.Altitude}
	if err := checkEnd(t, c, l.Gait, leading(c, l.Gait, goal)); err != nil {
		return err
	}
	ways := search(mover, order.Way[:last], l.Gait.Rate, goal)
	defer ways.release()
	var found bool
	l.Steps, found = ways.steps(goal)
	if found {
		return nil
	}
	if l.Gait.Footing != path.OnFoot {
		goal.Altitude = mover.Altitude
	}
	return noWay(t, c, l.Gait, goal)
}
