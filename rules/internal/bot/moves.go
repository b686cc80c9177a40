package bot

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// moveAlong is moveTo for the end of a route, whose own steps are taken if they may go upstairs or round something harmful.
func (b *turn) moveAlong(gait *table.BotGait, route []board.Place) (command.Command, int) {
	to := route[len(route)-1]
	if gait.Footing == path.OnFoot && gait.Jump == table.NoJump && gait.Steering.Swing == 0 &&
		(b.Board.Storeyed() || b.Board.Has(board.Harmful|board.Smoke)) {
		steps := make([]grid.Heading, len(route)-1)
		for i := range steps {
			steps[i] = b.headingOf(route[i], route[i+1])
		}
		if leg, err := move.Plan(b.Table, b.body, gait.Gait, move.Order{Steps: steps, Altitude: b.body.Altitude}); err == nil && leg.To == to {
			return b.moveOf(gait, leg, to), leg.Path.Cost
		}
	}
	return b.moveTo(gait, to)
}

// longestSearch bounds the flight that a way is searched for, as the work grows fast with it. A straight one may be any length.
const longestSearch = 40

// moveTo writes a legal move to a place and gives its cost, which is 0 if there is none.
func (b *turn) moveTo(gait *table.BotGait, to board.Place) (command.Command, int) {
	if steps := b.straightTo(gait, to); steps != nil {
		if leg, err := move.Plan(b.Table, b.body, gait.Gait, move.Order{Steps: steps, Altitude: to.Altitude}); err == nil {
			return b.moveOf(gait, leg, to), leg.Path.Cost
		}
	}
	order, bounded := move.To(to), gait.Gait
	switch {
	case gait.Jump != table.NoJump:
	case gait.Steering.Swing > 0 && gait.Rate > longestSearch:
		if bounded.Rate = gait.SoFar.Cost + longestSearch; b.Board.Grid.Distance(b.body.At, to.Cell) > longestSearch {
			return command.Command{}, 0
		}
	case gait.Footing == path.OnFoot && b.Board.Storeyed() && !b.withinWalk(gait, to):
		return command.Command{}, 0
	}
	leg, err := move.Plan(b.Table, b.body, bounded, order)
	if err != nil || leg.Overshoot() > 1 {
		return command.Command{}, 0
	}
	return b.moveOf(gait, leg, to), leg.Path.Cost
}

// withinWalk spares a plan from searching a whole building for the way to somewhere that is too far.
func (b *turn) withinWalk(gait *table.BotGait, to board.Place) bool {
	mover := move.Mover(b.Table, b.body, gait.Gait, to.Altitude)
	if !mover.Climbs() {
		return to.Altitude == b.body.Altitude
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
func (b *turn) straightTo(gait *table.BotGait, to board.Place) []grid.Heading {
	g, from := b.Board.Grid, b.body.Place()
	count, _ := g.Steps(from.Cell, to.Cell)
	if count == 0 || gait.Jump != table.NoJump || b.body.Shape != nil || gait.Footing != path.Airborne && from.Altitude != to.Altitude {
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
		if b.clear(from, steps) {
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

func (b *turn) clear(at board.Place, steps []grid.Heading) bool {
	const awkward = board.Harmful | board.Rubble | board.Crowd
	for _, h := range steps {
		if !b.Board.Open(at, h) {
			return false
		}
		if at = b.Board.Step(at, h); !b.Board.Grid.Contains(at.Cell) || b.Board.Has(awkward) && b.Board.Terrain(at)&awkward != 0 {
			return false
		}
	}
	return true
}

func (b *turn) moveOf(gait *table.BotGait, leg *move.Leg, to board.Place) command.Command {
	cmd, level := b.c.Does(command.Move), to.Altitude == b.body.Altitude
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
