package mode

import (
	"math"
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// steering moves the actor cell by cell.
type steering struct {
	plainTool
	// trail is the cells steered through, beginning with the actor's own.
	trail []grid.Cell
	// drawing lays the trail wherever the pointer goes.
	drawing bool
}

// steer takes up steering, if the actor can move.
func (b *Toolbox) steer() {
	move, mobile := b.bar.Mover()
	switch {
	case !mobile:
		b.notices.Say("Nobody can move just now.")
	case move.Refusal != "":
		b.notices.Say(move.Refusal)
	default:
		b.inUse = &steering{plainTool: plainTool{b}, trail: []grid.Cell{b.seat.Character(b.seat.Actor()).At}}
	}
}

func (b *Toolbox) drawing() bool {
	t, is := b.inUse.(*steering)
	return is && t.drawing
}

func (t *steering) kind() Tool { return Steering }

func (t *steering) Hint() string {
	return "Click the lit cells one by one, or drag " + t.box.seat.Selected() + " through them. Esc cancels."
}

func (t *steering) Plan(at sight.Spot) (Plan, bool) {
	if !at.OnMap || at.Cell == t.trail[len(t.trail)-1] {
		return t.pending(), true
	}
	longer := t.trailTo(at.Cell)
	plan := t.along(longer)
	if t.legal(longer) {
		plan.Label = "steer to " + at.Cell.String()
		plan.instead = func() { t.steerTo(at.Cell) }
	}
	return plan, true
}

func (t *steering) pending() Plan { return t.along(t.trail) }

func (t *steering) follow(at sight.Spot) {
	if t.drawing {
		t.steerTo(at.Cell)
	}
}

func (t *steering) beginDrag(at sight.Spot) bool {
	i := slices.Index(t.trail, at.Cell)
	if i >= 0 {
		t.trail, t.drawing = t.trail[:i+1], true
	}
	return i >= 0
}

func (t *steering) endDrag(at sight.Spot) {
	t.drawing = false
	if !at.OnMap {
		return
	}
	if plan := t.along(t.trailTo(at.Cell)); plan.Command != "" {
		t.box.give(plan)
	}
}

func (t *steering) stepBack() { t.trail = t.trail[:max(len(t.trail)-1, 1)] }

// steerTo lays the trail to a cell, if every step of the way is legal.
func (t *steering) steerTo(to grid.Cell) {
	if trail := t.trailTo(to); t.legal(trail) {
		t.trail = trail
	}
}

// trailTo carries the trail on to a cell, or takes it back to one of its last few.
func (t *steering) trailTo(to grid.Cell) []grid.Cell {
	const retraced = 4 // no more, so that a flyer can loop across their own path
	trail := slices.Clone(t.trail)
	for i := len(trail) - 1; i >= max(len(trail)-retraced, 0); i-- {
		if trail[i] == to {
			return trail[:i+1]
		}
	}
	for trail[len(trail)-1] != to {
		trail = append(trail, stepToward(t.box.seat.Table.Map.Grid, trail[len(trail)-1], to))
	}
	return trail
}

func stepToward(g grid.Grid, from, to grid.Cell) (nearest grid.Cell) {
	least := math.Inf(1)
	for _, heading := range g.Headings() {
		next := g.Step(from, heading)
		far := math.Hypot(g.Centre(next).X-g.Centre(to).X, g.Centre(next).Y-g.Centre(to).Y)
		if g.Contains(next) && far < least {
			nearest, least = next, far
		}
	}
	return nearest
}

// legal allows a trail that ends where nobody may stop, such as on an ally, since it may go on.
func (t *steering) legal(trail []grid.Cell) bool {
	preview := t.along(trail).Preview
	if preview.Refusal == "" {
		return true
	}
	return preview.Route != nil && preview.Route.Legal == len(trail) && t.box.seat.At(trail[len(trail)-1]).Who != ""
}

func (t *steering) along(trail []grid.Cell) Plan {
	seat := t.box.seat
	move, mobile := t.box.bar.Mover()
	if !mobile || len(trail) < 2 {
		return Plan{}
	}
	steps := t.steps(trail, bar.Walks(move))
	order := t.box.bar.Order(move, bar.Aim{Keys: []command.Key{{Name: "path", Value: command.Steps(steps)}}})
	end := trail[len(trail)-1]
	label := "move " + seat.Selected() + " this way to " + end.String()
	return Trying(seat.Sight, label, order, sight.Spot{OnMap: true, Cell: end}).by(move)
}

// steps gives the headings of a trail. On foot, a step from one end of some stairs to the other takes them.
func (t *steering) steps(trail []grid.Cell, onFoot bool) []grid.Heading {
	seat := t.box.seat
	me := seat.Character(seat.Actor())
	steps, altitude := make([]grid.Heading, len(trail)-1), me.Altitude
	for i := range steps {
		steps[i], _ = seat.Table.Map.Grid.Toward(trail[i], trail[i+1])
		ends := seat.Building.Flights(grid.Place{Cell: trail[i], Altitude: altitude})
		at := slices.IndexFunc(ends, func(end grid.Place) bool { return end.Cell == trail[i+1] })
		if at < 0 || !onFoot || me.Aboard != "" || len(me.Cells) > 1 {
			continue
		}
		if steps[i] = grid.Up; ends[at].Altitude < altitude {
			steps[i] = grid.Down
		}
		altitude = ends[at].Altitude
	}
	return steps
}

// NextCells are where the next steered step may go.
func (b *Toolbox) NextCells() []grid.Cell {
	t, is := b.inUse.(*steering)
	if !is {
		return nil
	}
	if route := t.pending().Preview.Route; route != nil {
		return route.Next
	}
	var cells []grid.Cell
	g, start := b.seat.Table.Map.Grid, t.trail[0]
	for _, heading := range g.Headings() {
		if next := g.Step(start, heading); g.Contains(next) && t.legal([]grid.Cell{start, next}) {
			cells = append(cells, next)
		}
	}
	return cells
}
