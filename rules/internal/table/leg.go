package table

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/view"
)

// A Leg is one move command's worth of a path.
type Leg struct {
	path.Walk
	Gait     Gait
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
func (t *Table) Plan(c *Counter, gait Gait, order Order) (*Leg, error) {
	leg := &Leg{Gait: gait, From: c.Place(), Steps: order.Steps, asked: order.Altitude}
	if err := t.checkAltitude(c, gait, order.Altitude); err != nil {
		return leg, err
	}
	mover := t.Mover(c, gait, order.Altitude)
	leg.Altitude = mover.Altitude
	if last := len(order.Cells) - 1; last >= 0 && gait.Jump == NoJump {
		goal := order.Cells[last]
		if err := t.checkEnd(c, gait, goal, order.Altitude); err != nil {
			return leg, err
		}
		var found bool
		field := mover.Search(order.Cells[:last], gait.Rate, goal)
		defer field.Release()
		if leg.Steps, found = field.Steps(goal); !found {
			return leg, t.noWay(c, gait, board.Place{Cell: goal, Altitude: mover.Altitude})
		}
	}
	leg.Walk = mover.Walk(leg.Steps)
	if gait.Jump != NoJump {
		leg.Walk = t.jump(c, gait, append(leg.Cells[1:], order.Cells...), order.Altitude)
	}
	leg.To = board.Place{Cell: leg.Cells[len(leg.Cells)-1], Altitude: max(0, order.Altitude-gait.Sink)}
	if len(leg.Cells) == 1 && order.Altitude == c.Altitude {
		return leg, refuse.Cannot("%s is already at %s: give a cell to go to, a path= or an altitude=.", c.Name, c.At)
	}
	t.Foresee(func(p *Foresight) { p.Route = t.route(leg, mover) })
	return leg, t.judge(c, leg, order)
}

// jump judges a leap or a teleport through some cells.
func (t *Table) jump(c *Counter, gait Gait, cells []grid.Cell, altitude int) path.Walk {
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
		case gait.Jump == Teleports || w.Fault.Blocks():
		case t.Board.Stops(from, to, gait.Clears):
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

func (t *Table) judge(c *Counter, leg *Leg, order Order) error {
	if leg.Fault.Blocks() {
		return t.blockedStep(c, leg)
	}
	if err := t.checkEnd(c, leg.Gait, leg.To.Cell, order.Altitude); err != nil {
		return err
	}
	return t.Unless(t.checkLimits(c, leg, order))
}

// checkLimits refuses a leg that is too long, turns too much, or ends where the gait may not.
func (t *Table) checkLimits(c *Counter, leg *Leg, order Order) error {
	gait, cost := leg.Gait, leg.Path.Cost
	that := "that path is " + t.Length(cost)
	if gait.SoFar.Cost > 0 {
		that = fmt.Sprintf("with the %s already moved, that makes %s", t.Length(gait.SoFar.Cost), t.Length(cost))
	}
	switch {
	case cost > gait.Rate:
		return refuse.TooFar("%s can %s %s; %s.", c.Name, gait.Verb, t.Length(gait.Rate), that)
	case cost > gait.Allowed && gait.Allowed <= gait.SoFar.Cost:
		return refuse.NoTime("%s.", gait.NoTime)
	case cost > gait.Allowed:
		return refuse.NoTime("%s, which allows %s; %s.", gait.NoTime, t.Length(gait.Allowed), that)
	case leg.Fault != path.None && len(order.Cells) > 0 && gait.Jump == NoJump:
		return refuse.TurnMode("No legal flight of %[2]s reaches %[1]s. The shortest way fails like this. %[3]s", leg.To.Cell, t.Length(gait.Rate), t.badTurn(leg))
	case leg.Fault != path.None:
		return refuse.TurnMode("%s", t.badTurn(leg))
	case gait.Shuns != nil:
		return gait.Shuns(leg.To)
	}
	return nil
}

func (t *Table) badTurn(leg *Leg) string {
	steering := leg.Gait.Steering
	mode, degrees := steering.TurnMode(leg.Path.Cost), 360/len(t.Board.Grid.Headings())
	switch {
	case leg.Gait.Jump == Leaps:
		return "A leap is one straight line."
	case leg.Fault == path.TooSharp:
		return fmt.Sprintf("The turn at %s is too sharp: a flyer turns %d° at most.", leg.Cells[leg.At], steering.Swing*degrees)
	case leg.Fault == path.TooMany:
		return fmt.Sprintf("A flyer has %s in a phase; the one at %s is one too many.", Plural(steering.MostTurns, "turn"), leg.Cells[leg.At])
	case leg.At < 0:
		return fmt.Sprintf("A flight of %s has Turn Mode %s, but two earlier turns were only %s apart.",
			t.Length(leg.Path.Cost), t.Length(mode), t.Length(leg.Gap))
	}
	return fmt.Sprintf("Turn Mode %s: %s more before the turn at %s.", t.Length(mode), t.Length(mode-leg.Gap), leg.Cells[leg.At])
}

func (t *Table) blockedStep(c *Counter, leg *Leg) error {
	from, to := leg.Cells[leg.At], leg.Cells[leg.At+1]
	if leg.Fault != path.Wall {
		return t.noWay(c, leg.Gait, board.Place{Cell: to, Altitude: leg.Altitude})
	}
	altitude := leg.Altitude
	if leg.Gait.Jump == Leaps {
		altitude = leg.Gait.Clears
	}
	obstacle, _ := t.Board.Obstacle(from, to, altitude)
	why := ""
	switch wall := t.Board.Section(obstacle.Toughest); {
	case wall.Kind == board.Door:
		why = " Open it first."
	case leg.Gait.Tunnels && !wall.Unbreakable:
		why = fmt.Sprintf(" It has DEF %d, and %s tunnels through %d.", wall.Hardness, c.Name, leg.Gait.Hardness)
	case wall.Height > 0:
		why = fmt.Sprintf(" It is %s high.", t.Length(wall.Height))
	}
	return refuse.Blocked("%s stands between %s and %s.%s", Capital(t.WallName(obstacle.Toughest)), from, to, why)
}

// noWay says why a place cannot be got to at all.
func (t *Table) noWay(c *Counter, gait Gait, p board.Place) error {
	switch terrain, other := t.Board.Terrain(p), t.Occupant(p, c); {
	case gait.Footing == path.OnFoot && terrain&board.Wet != 0:
		return refuse.Blocked("%s is water: %s must swim, fly or leap into it.", p.Cell, c.Name)
	case gait.Footing == path.OnFoot && terrain&board.Pit != 0:
		return refuse.Blocked("%s is a pit, which nobody enters on foot.", p.Cell)
	case gait.Footing == path.Swimming && terrain&board.Wet == 0:
		return refuse.Blocked("%s is not water: a swimmer leaves it by running.", p.Cell)
	case other != nil && c.barredBy(other) && !t.Overlooks(c, other):
		return refuse.Blocked("%s bars the way at %s.", other.Name, p.Cell)
	}
	return refuse.Blocked("There is no way for %s to %s to %s.", c.Name, gait.Verb, p.Cell)
}

func (t *Table) route(leg *Leg, mover *path.Mover) *view.Route {
	route := &view.Route{Cells: leg.Cells, Turns: leg.Turns, Direct: leg.Gait.Jump != NoJump, Full: leg.Full(), Altitude: leg.To.Altitude}
	for route.Legal < len(leg.Cells) && leg.Costs[route.Legal] <= leg.Gait.Allowed && (leg.Fault == path.None || route.Legal <= leg.At) {
		route.Legal++
	}
	route.Legal = max(1, route.Legal)
	if t.Anyway && !leg.Fault.Blocks() {
		route.Legal = len(leg.Cells)
	}
	for _, h := range t.Board.Grid.Headings() {
		if next := mover.Walk(append(slices.Clip(leg.Steps), h)); !route.Direct && next.Fault == path.None && next.Path.Cost <= leg.Gait.Allowed {
			route.Next = append(route.Next, next.Cells[len(next.Cells)-1])
		}
	}
	return route
}

// TurnNotes describes a flyer's turns so far, for a preview.
func (t *Table) TurnNotes(leg *Leg) []string {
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

// Travel carries a legal leg out. It is a "half" or a "full" action.
func (t *Table) Travel(c *Counter, leg *Leg, action string) {
	c.At, c.Altitude, c.Mode, c.Path = leg.To.Cell, leg.To.Altitude, leg.Gait.Name, leg.Path
	if len(leg.Cells) > 1 {
		c.Facing = leg.Path.Heading
	}
	t.Enters(leg.Cells[1:]...)
	t.CarryAlong()
	t.tellMoved(c, leg, action)
	motion := [...]event.Motion{NoJump: event.Glide, Leaps: event.Leap, Teleports: event.Blink}[leg.Gait.Jump]
	shown := 0
	for i := 1; leg.Gait.Tunnels && i < len(leg.Cells); i++ {
		if obstacle, met := t.Board.Obstacle(leg.Cells[i-1], leg.Cells[i], leg.Altitude); met {
			t.Break(obstacle.Sections)
			t.Cue(event.Cue{Motion: motion, Who: c.Name, Path: leg.Cells[shown:i]})
			t.Note(event.Wall, c, "%s tunnels through %s.", c, t.WallName(obstacle.Toughest)).Public()
			t.Cue(event.Cue{Motion: event.Burst, Sections: obstacle.Sections, Path: leg.Cells[i-1 : i+1]})
			shown = i - 1
		}
	}
	t.Cue(event.Cue{Motion: motion, Who: c.Name, Path: leg.Cells[shown:]})
}

func (t *Table) tellMoved(c *Counter, leg *Leg, action string) {
	if t.Quiet {
		return
	}
	text := fmt.Sprintf("%s %s %s to %s", c.Name, leg.Gait.Does, t.Length(leg.Path.Cost-leg.Gait.SoFar.Cost), c.At)
	if c.Altitude != leg.From.Altitude {
		text = fmt.Sprintf("%s %s to %s and altitude %s, at a cost of %s", c.Name, leg.Gait.Does, c.At, t.Length(c.Altitude), t.Length(leg.Path.Cost-leg.Gait.SoFar.Cost))
	}
	rule := fmt.Sprintf("%s can %s %s, and up to %s is a half move.", c.Name, leg.Gait.Verb, t.Length(leg.Gait.Rate), t.Length(leg.Gait.Half))
	mode := leg.Gait.Steering.TurnMode(leg.Path.Cost)
	if mode > 0 {
		rule += fmt.Sprintf(" A flight of %s has Turn Mode %s, the least distance between two turns.", t.Length(leg.Path.Cost), t.Length(mode))
	}
	moved := event.Event{
		Type: event.Moved, Who: c.Name, Text: fmt.Sprintf("%s: a %s move.", text, action), Rule: rule,
		Fields: story.Fields(struct {
			From     grid.Cell `json:"from"`
			To       grid.Cell `json:"to"`
			Cells    int       `json:"cells"`
			Action   string    `json:"action"`
			TurnMode int       `json:"turn_mode,omitempty"`
			By       string    `json:"by"`
			Path     string    `json:"path,omitempty"`
		}{leg.From.Cell, c.At, leg.Path.Cost, action, mode, leg.Gait.Name, command.Steps(leg.Steps).Text()}),
	}
	t.Tell(func() event.Event { return moved }, c).PublicAs("%s.", text)
}
