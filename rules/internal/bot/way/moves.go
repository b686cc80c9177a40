package way

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// moveAlong is MoveTo for the end of a route, whose own steps are taken if they may go upstairs or round something harmful.
func (w *Walker) moveAlong(gait *table.BotGait, route []board.Place) (command.Command, int) {
	to := route[len(route)-1]
	if gait.Footing == path.OnFoot && gait.Jump == table.NoJump && gait.Steering.Swing == 0 &&
		(w.Board.Storeyed() || w.Board.Has(board.Harmful|board.Smoke)) {
		steps := make([]grid.Heading, len(route)-1)
		for i := range steps {
			steps[i] = w.headingOf(route[i], route[i+1])
		}
		if leg, err := move.Plan(w.Table, w.Body, gait.Gait, move.Order{Steps: steps, Altitude: w.Body.Altitude}); err == nil && leg.To == to {
			return w.moveOf(gait, leg, to), leg.Path.Cost
		}
	}
	return w.MoveTo(gait, to)
}

// longestSearch bounds the flight that a way is searched for, as the work grows fast with it. A straight one may be any length.
const longestSearch = 40

// MoveTo writes a legal move to a place and gives its cost, which is 0 if there is none.
func (w *Walker) MoveTo(gait *table.BotGait, to board.Place) (command.Command, int) {
	if steps := w.straightTo(gait, to); steps != nil {
		if leg, err := move.Plan(w.Table, w.Body, gait.Gait, move.Order{Steps: steps, Altitude: to.Altitude}); err == nil {
			return w.moveOf(gait, leg, to), leg.Path.Cost
		}
	}
	order, bounded := move.To(to), gait.Gait
	switch {
	case gait.Jump != table.NoJump:
	case gait.Steering.Swing > 0 && gait.Rate > longestSearch:
		bounded.Rate = gait.SoFar.Cost + longestSearch
		if w.Board.Grid.Distance(w.Body.At, to.Cell) > longestSearch {
			return command.Command{}, 0
		}
	case gait.Footing == path.OnFoot && w.Board.Storeyed() && !w.withinWalk(gait, to):
		return command.Command{}, 0
	}
	leg, err := move.Plan(w.Table, w.Body, bounded, order)
	if err != nil || leg.Overshoot() > 1 {
		return command.Command{}, 0
	}
	return w.moveOf(gait, leg, to), leg.Path.Cost
}

// withinWalk spares a plan from searching a whole building for the way to somewhere that is too far.
func (w *Walker) withinWalk(gait *table.BotGait, to board.Place) bool {
	mover := move.Mover(w.Table, w.Body, gait.Gait, to.Altitude)
	if !mover.Climbs() {
		return to.Altitude == w.Body.Altitude
	}
	mover.Steering = path.Steering{}
	for p := range mover.Climb(nil, gait.Allowed).All() {
		if p == to {
			return true
		}
	}
	return false
}

// straightTo gives two straight runs to a place over plain ground, which spares a search. It is nil if there are none.
func (w *Walker) straightTo(gait *table.BotGait, to board.Place) []grid.Heading {
	g, from := w.Board.Grid, w.Body.Place()
	count, _ := g.Steps(from.Cell, to.Cell)
	if count == 0 || gait.Jump != table.NoJump || w.Body.Shape != nil || gait.Footing != path.Airborne && from.Altitude != to.Altitude {
		return nil
	}
	from.Altitude = max(from.Altitude, to.Altitude)
	steps := make([]grid.Heading, 0, count)
	h, _ := g.Toward(from.Cell, to.Cell)
	for at := from.Cell; at != to.Cell; at = g.Step(at, h) {
		if g.Distance(g.Step(at, h), to.Cell) >= g.Distance(at, to.Cell) || !nears(g, at, h, to.Cell) {
			h, _ = g.Toward(at, to.Cell)
		}
		steps = append(steps, h)
	}
	for range 2 {
		if w.clear(from, steps) {
			return steps
		}
		slices.Reverse(steps)
	}
	return nil
}

// nears reports whether a step leaves one fewer to take, with no more diagonals than need be.
func nears(g grid.Grid, from grid.Cell, h grid.Heading, to grid.Cell) bool {
	steps, diagonals := g.Steps(from, to)
	left, leftDiagonals := g.Steps(g.Step(from, h), to)
	return left < steps && (leftDiagonals < diagonals) == g.Diagonal(h) && leftDiagonals <= diagonals
}

func (w *Walker) clear(at board.Place, steps []grid.Heading) bool {
	const awkward = board.Harmful | board.Rubble | board.Crowd
	for _, h := range steps {
		if !w.Board.Open(at, h) {
			return false
		}
		at = w.Board.Step(at, h)
		if !w.Board.Grid.Contains(at.Cell) || w.Board.Has(awkward) && w.Board.Terrain(at)&awkward != 0 {
			return false
		}
	}
	return true
}

func (w *Walker) moveOf(gait *table.BotGait, leg *move.Leg, to board.Place) command.Command {
	cmd, level := w.Who.Does(command.Move), to.Altitude == w.Body.Altitude
	cmd.Keys = make([]command.Key, 0, len(gait.Keys)+2)
	switch onFoot := gait.Footing == path.OnFoot && gait.Jump == table.NoJump; {
	case len(leg.Steps) == 0 && level:
		cmd = cmd.At(command.OnlyCell(to.Cell))
	case len(leg.Steps) == 0, slices.ContainsFunc(leg.Steps, func(h grid.Heading) bool { return h > grid.Down }):
		cmd = cmd.At(command.OnlyPlace(grid.Place(to)))
	default:
		cmd.Keys = append(cmd.Keys, command.Key{Name: "path", Value: command.Steps(leg.Steps)})
		if !level && !onFoot {
			cmd.Keys = append(cmd.Keys, command.Key{Name: "altitude", Value: command.Number(to.Altitude)})
		}
	}
	cmd.Keys = append(cmd.Keys, gait.Keys...)
	return cmd
}
