package bot

import (
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// An errand is somewhere to get to.
type errand struct {
	// aim is what to head for, and arrived says which places will do.
	aim     board.Place
	arrived func(board.Place) bool
	// pause, if set, says where it is worth stopping after half a move.
	pause func(board.Place) bool
	// hurry is for one worth pushing for, and binding for one that comes before the fight.
	hurry, binding bool
	reason         string
}

// beside is the errand to get next to something.
func (b *turn) beside(other board.Footprint, reason string) errand {
	return errand{aim: other.Place, reason: reason, arrived: func(p board.Place) bool {
		return b.Board.Touching(board.Footprint{Place: p, Shape: b.body.Shape.Head()}, other) && b.Free(p, b.body)
	}}
}

// toGet is beside, for something that comes before the fight.
func (b *turn) toGet(other *table.Counter, reason string) errand {
	e := b.beside(other.Footprint(), reason+other.Name)
	e.binding = true
	return e
}

// into is the errand to get to a zone.
func (b *turn) into(zone board.Zone, reason string) errand {
	e := errand{hurry: true, binding: true, reason: reason, arrived: func(p board.Place) bool { return zone.Has(p) && b.Free(p, b.body) }}
	for i, room := range zone {
		nearest := board.Place{Altitude: room.Altitude, Cell: grid.Cell{
			Column: min(max(b.body.At.Column, room.From.Column), room.To.Column), Row: min(max(b.body.At.Row, room.From.Row), room.To.Row),
		}}
		if !room.Level {
			nearest.Altitude = b.body.Altitude
		}
		if !room.Level && (!b.body.Is(table.Flying) || b.Load(b.c) != nil || b.Board.Storeyed()) {
			nearest = b.Board.Surface(nearest)
		}
		if i == 0 || b.Board.Distance(b.body.Place(), nearest) < b.Board.Distance(b.body.Place(), e.aim) {
			e.aim = nearest
		}
	}
	return e
}

// headFor gives the next step of an errand: a move, or dealing with what is in the way.
func (b *turn) headFor(e errand) (command.Command, bool) {
	if e.binding && b.c.Path.Cost > 0 {
		// What is left of the move is not to be spent on going back toward the fight.
		b.stay()
	}
	gaits := b.fightingGaits()
	if e.hurry {
		gaits = b.tactics.Gaits(nil, b.c, true)
	}
	// In the open one move goes as far as it can. Only doors, stairs and the like are worth a second thought.
	if len(gaits) == 0 || b.c.Path.Cost > 0 && !b.Board.Storeyed() && !b.Board.HasDoors() && !b.Board.Has(board.Wet|board.Pit) {
		return command.Command{}, false
	}
	k := b.knacksOf(gaits, e.aim)
	advice, found := b.follow(b.route(e, k), gaits, e)
	if plain := (knacks{floats: k.floats, top: k.top}); !found && k != plain && b.c.Path.Cost == 0 {
		advice, found = b.follow(b.route(e, plain), gaits, e)
	}
	if !found && b.body.Vehicle && b.c.Path.Cost == 0 && !e.arrived(b.body.Place()) {
		back := b.c.Does(command.Move).With("path", command.Steps([]grid.Heading{board.Opposite(b.body.Facing)}))
		return b.ifLegal(back.With("by", command.Word("reverse")), "backs up, for room to turn")
	}
	return advice, found
}

// follow goes as far along a route as any gait can, or else deals with the wall that is the next thing on it.
func (b *turn) follow(route []board.Place, gaits []table.BotGait, e errand) (advice command.Command, found bool) {
	if len(route) < 2 {
		return advice, false
	}
	if advice, found = b.remedy(route, gaits[0].Rate); found {
		return advice, true
	}
	furthest := 0
	for i := range gaits {
		if move, to := b.furthestBy(&gaits[i], route, furthest, e); to > furthest {
			advice, furthest = move, to
		}
	}
	if furthest > 0 {
		return table.Advice(advice, e.reason), true
	}
	return b.breach(route[0], route[1])
}

// furthestBy finds a legal move to a place of a route beyond the one at beaten, and gives that place's index or 0.
func (b *turn) furthestBy(gait *table.BotGait, route []board.Place, beaten int, e errand) (command.Command, int) {
	const mostTries = 5
	last := min(len(route)-1, gait.Allowed-gait.SoFar.Cost)
	if gait.Lands {
		// A drop costs a leaper nothing.
		last = min(len(route)-1, last+max(0, route[0].Altitude-route[len(route)-1].Altitude)+gait.Rate/2)
	}
	for i := 1; i <= last && last > beaten; i++ {
		pauses := e.pause != nil && i == min(gait.Striking, last) && e.pause(route[i])
		if gait.Jump == table.NoJump && !b.takes(gait, route[i-1], route[i]) {
			last = i - 1
		} else if pauses {
			last = i
		}
	}
	// The route ignores turning and people, so try a few of its places, from the furthest back.
	for i, tries := last, 0; i > beaten && tries < mostTries; i-- {
		to := route[i]
		if !b.suits(gait, to) || !b.Free(to, b.body) || b.unsafe(to) && !b.unsafe(route[0]) && i > 1 {
			continue
		}
		if move, cost := b.moveAlong(gait, route[:i+1]); cost > 0 {
			return move, i
		}
		if tries++; tries > 1 {
			i = max(min(i, beaten+2), i-(i-beaten)*tries/mostTries+1)
		}
	}
	return command.Command{}, 0
}

// takes reports whether a gait that goes by steps can make one of a route's.
func (b *turn) takes(gait *table.BotGait, from, to board.Place) bool {
	switch {
	case b.Board.Joined(from, to) && from.Altitude != to.Altitude && (gait.Footing == path.OnFoot || from.Cell != to.Cell):
		return gait.Footing == path.OnFoot
	case !b.suits(gait, to):
		return false
	case gait.Tunnels || b.body.Is(table.Desolid):
		return true
	}
	_, met := b.obstacle(from, to)
	return !met
}

func (b *turn) headingOf(from, to board.Place) grid.Heading {
	switch {
	case to.Altitude > from.Altitude:
		return grid.Up
	case to.Altitude < from.Altitude:
		return grid.Down
	}
	h, _ := b.Board.Grid.Toward(from.Cell, to.Cell)
	return h
}

func (b *turn) obstacle(from, to board.Place) (board.Obstacle, bool) {
	return b.Board.Hindrance(board.Footprint{Place: from, Shape: b.body.Shape.Head()}, b.headingOf(from, to), nil)
}
