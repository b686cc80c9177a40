package way

import (
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"slices"
)

// An Errand is somewhere to get to.
type Errand struct {
	// Aim is what to head for, and Arrived says which places will do.
	Aim     board.Place
	Arrived func(board.Place) bool
	// Pause, if set, says where it is worth stopping: after half a move, or at once if there is no time to strike.
	Pause func(board.Place) bool
	// Hurry is for one worth pushing for, and Binding for one that comes before the fight.
	Hurry, Binding bool
	Reason         string
}

// NextTo is the errand to get next to something.
func (w *Walker) NextTo(other board.Footprint, reason string) Errand {
	return Errand{Aim: other.Place, Reason: reason, Arrived: func(p board.Place) bool {
		return w.Board.Touching(board.Footprint{Place: p, Shape: w.Body.Shape.Head()}, other) && space.Free(w.Table, p, w.Body)
	}}
}

// ToGet is NextTo, for something that comes before the fight.
func (w *Walker) ToGet(other *table.Counter, reason string) Errand {
	e := w.NextTo(other.Footprint(), reason+other.Name)
	e.Binding = true
	return e
}

// Into is the errand to get to a zone.
func (w *Walker) Into(zone board.Zone, reason string) Errand {
	e := Errand{Hurry: true, Binding: true, Reason: reason, Arrived: func(p board.Place) bool { return zone.Has(p) && space.Free(w.Table, p, w.Body) }}
	for i, room := range zone {
		nearest := board.Place{Altitude: room.Altitude, Cell: nearestIn(room, w.Body.At)}
		if !room.Level {
			nearest.Altitude = w.Body.Altitude
		}
		if !room.Level && (!w.Body.Is(table.Flying) || w.Load(w.Who) != nil || w.Board.Storeyed()) {
			nearest = w.Board.Surface(nearest)
		}
		if i == 0 || w.Board.Distance(w.Body.Place(), nearest) < w.Board.Distance(w.Body.Place(), e.Aim) {
			e.Aim = nearest
		}
	}
	return e
}

// nearestIn is the cell of a room that is nearest to another.
func nearestIn(room board.Room, to grid.Cell) grid.Cell {
	return grid.Cell{Column: min(max(to.Column, room.From.Column), room.To.Column), Row: min(max(to.Row, room.From.Row), room.To.Row)}
}

// Within reports whether an errand would take no more than so many steps, by plain means.
func (w *Walker) Within(steps int, e Errand) bool {
	if w.Board.Distance(w.Body.Place(), e.Aim) > steps {
		return false
	}
	route := w.route(e, knacks{floats: w.Body.Is(table.Flying)})
	return len(route) <= steps+1 && e.Arrived(route[len(route)-1])
}

// HeadFor gives the next step of an errand: a move, or dealing with what is in the way.
func (w *Walker) HeadFor(e Errand) (command.Command, bool) {
	if e.Binding && w.Who.Path.Cost > 0 {
		// What is left of the move is not to be spent on going back toward the fight.
		w.Stay()
	}
	gaits := w.Gaits()
	if e.Hurry {
		// Those that are pushed come last, so as to be taken only if they get further.
		gaits = w.Tactics.Gaits(slices.Clip(gaits), w.Who, true)
	}
	// In the open one move goes as far as it can. Only doors, stairs and the like are worth a second thought.
	if len(gaits) == 0 || w.Who.Path.Cost > 0 && !w.Board.Storeyed() && !w.Board.HasDoors() && !w.Board.Has(board.Wet|board.Pit) {
		return command.Command{}, false
	}
	k := w.knacksOf(gaits, e.Aim)
	advice, found := w.follow(w.route(e, k), gaits, e)
	if plain := (knacks{floats: k.floats, top: k.top}); !found && k != plain && w.Who.Path.Cost == 0 {
		advice, found = w.follow(w.route(e, plain), gaits, e)
	}
	if !found && w.Body.Vehicle && w.Who.Path.Cost == 0 && !e.Arrived(w.Body.Place()) {
		back := w.Who.Does(command.Move).With("path", command.Steps([]grid.Heading{board.Opposite(w.Body.Facing)}))
		return w.IfLegal(back.With("by", command.Word("reverse")), "backs up, for room to turn")
	}
	return advice, found
}

// follow goes as far along a route as any gait can, or else deals with the wall that is the next thing on it.
func (w *Walker) follow(route []board.Place, gaits []table.BotGait, e Errand) (advice command.Command, found bool) {
	if len(route) < 2 {
		return advice, false
	}
	if advice, found = w.remedy(route, gaits[0].Rate); found {
		return advice, true
	}
	furthest := 0
	for i := range gaits {
		if move, to := w.furthestBy(&gaits[i], route, furthest, e); to > furthest {
			advice, furthest = move, to
		}
		if move, to := w.race(&gaits[i], route, furthest, e); to > furthest {
			advice, furthest = move, to
		}
	}
	if furthest > 0 {
		return table.Advice(advice, e.Reason), true
	}
	return w.breach(route[0], route[1])
}

// furthestBy finds a legal move to a place of a route beyond the one at beaten, and gives that place's index or 0.
func (w *Walker) furthestBy(gait *table.BotGait, route []board.Place, beaten int, e Errand) (command.Command, int) {
	const mostTries = 5
	last := min(len(route)-1, gait.Allowed-gait.SoFar.Cost)
	if gait.Lands {
		// A drop costs a leaper nothing.
		last = min(len(route)-1, last+max(0, route[0].Altitude-route[len(route)-1].Altitude)+gait.Rate/2)
	}
	for i := 1; i <= last && last > beaten; i++ {
		pauses := e.Pause != nil && (i == min(gait.Striking, last) || gait.Striking == 0) && e.Pause(route[i])
		if gait.Jump == table.NoJump && !w.takes(gait, route[i-1], route[i]) {
			last = i - 1
		} else if pauses {
			last = i
		}
	}
	// The route ignores turning and people, so try a few of its places, from the furthest back.
	for i, tries := last, 0; i > beaten && tries < mostTries; i-- {
		to := route[i]
		if !w.Suits(gait, to) || !space.Free(w.Table, to, w.Body) || w.Unsafe(to) && !w.Unsafe(route[0]) && i > 1 {
			continue
		}
		if move, cost := w.moveAlong(gait, route[:i+1]); cost > 0 {
			return move, i
		}
		tries++
		if tries > 1 {
			i = max(min(i, beaten+2), i-(i-beaten)*tries/mostTries+1)
		}
	}
	return command.Command{}, 0
}

// takes reports whether a gait that goes by steps can make one of a route's.
func (w *Walker) takes(gait *table.BotGait, from, to board.Place) bool {
	switch {
	case w.Board.Joined(from, to) && from.Altitude != to.Altitude && (gait.Footing == path.OnFoot || from.Cell != to.Cell):
		return gait.Footing == path.OnFoot
	case !w.Suits(gait, to):
		return false
	case gait.Tunnels || w.Body.Is(table.Desolid):
		return true
	}
	_, met := w.obstacle(from, to)
	return !met
}

func (w *Walker) headingOf(from, to board.Place) grid.Heading {
	switch {
	case to.Altitude > from.Altitude:
		return grid.Up
	case to.Altitude < from.Altitude:
		return grid.Down
	}
	h, _ := w.Board.Grid.Toward(from.Cell, to.Cell)
	return h
}

func (w *Walker) obstacle(from, to board.Place) (board.Obstacle, bool) {
	return w.Board.Hindrance(board.Footprint{Place: from, Shape: w.Body.Shape.Head()}, w.headingOf(from, to), nil)
}
