package bot

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// wanted reports whether a goal turns on knocking someone out.
func (b *turn) wanted(target *table.Counter) bool {
	for i := range b.Goals {
		if goal := &b.Goals[i]; (goal.Side == b.c.Side) == (goal.Kind == table.Defeat) && slices.Contains(goal.Who, target.Name) {
			return true
		}
	}
	return false
}

// hunts reports whether the side has to find its enemies to win, as against getting somewhere or lasting out.
func (b *turn) hunts() bool {
	ours := func(goal table.Goal) bool { return goal.Side == b.c.Side && goal.Kind != table.Protect }
	return !slices.ContainsFunc(b.Goals, ours) ||
		slices.ContainsFunc(b.Goals, func(goal table.Goal) bool { return ours(goal) && goal.Kind == table.Defeat })
}

// runaway is an enemy who is making for a goal, or carrying someone off to one; or nil.
func (b *turn) runaway() *table.Counter {
	for _, goal := range b.Goals {
		if goal.Side == b.c.Side || goal.Kind != table.Reach && goal.Kind != table.Rescue {
			continue
		}
		for _, name := range goal.Who {
			if c := b.Named(name); c != nil {
				if c = cmp.Or(b.Carrier(c), c); b.c.Opposes(c) && c.InFight() {
					return c
				}
			}
		}
	}
	return nil
}

// pursueGoal goes for the side's goals that are about getting somewhere.
func (b *turn) pursueGoal() (advice command.Command, found bool) {
	for _, goal := range b.Goals {
		named := slices.Contains(goal.Who, b.c.Name)
		switch vehicle := b.vehicleFor(goal); {
		case goal.Kind != table.Reach && goal.Kind != table.Rescue || len(goal.Cells) == 0:
		case vehicle != nil && (named || b.body == vehicle):
			advice, found = b.getAway(goal, vehicle)
		case named && (goal.Kind == table.Reach || goal.Side == b.c.Side || b.c.Rides == 0 && b.welcome(goal.Side)),
			goal.Side == b.c.Side && len(goal.Who) == 0 && b.nearestFriendTo(b.into(goal.Cells, "").aim):
			advice, found = b.dash(goal)
		case goal.Side == b.c.Side && goal.Kind == table.Rescue:
			advice, found = b.rescue(goal)
		}
		if found {
			return advice, true
		}
	}
	return advice, false
}

// welcome reports whether the character is a bystander whom that side would be saving, and not carrying off.
func (b *turn) welcome(side string) bool {
	players := func(name string) bool { return strings.EqualFold(name, side) }
	return b.c.Side == table.Bystanders && (side == table.UsualSide || slices.ContainsFunc(b.Scene.Players, players))
}

// dash makes for a goal's cells.
func (b *turn) dash(goal table.Goal) (command.Command, bool) {
	if b.Board.In(b.body.Footprint(), goal.Cells) {
		return command.Command{}, false
	}
	return b.headFor(b.into(goal.Cells, "makes for the goal"))
}

// vehicleFor is one that a goal names, if it still runs; or nil.
func (b *turn) vehicleFor(goal table.Goal) *table.Counter {
	for _, name := range goal.Who {
		if c := b.Named(name); c != nil && c.Vehicle && !c.Is(table.Wrecked) && goal.Side == b.c.Side {
			return c
		}
	}
	return nil
}

// getAway boards a goal's vehicle, and drives it off once all whom the goal names are aboard.
func (b *turn) getAway(goal table.Goal, vehicle *table.Counter) (command.Command, bool) {
	if b.body != vehicle {
		if b.Touching(b.c, vehicle) {
			return b.ifLegal(b.c.Does("board", command.Name(vehicle.Name)), "gets into "+vehicle.Name)
		}
		e := b.toGet(vehicle, "makes for ")
		e.hurry = true
		return b.headFor(e)
	}
	awaited := slices.IndexFunc(goal.Who, func(name string) bool {
		c := b.Named(name)
		return c != nil && c != vehicle && b.VehicleOf(c) != vehicle
	})
	if awaited >= 0 && !b.Named(goal.Who[awaited]).InFight() {
		return command.Command{}, false
	}
	b.stay()
	if awaited >= 0 {
		return command.Command{}, false
	}
	return b.dash(goal)
}

// rescue carries out whoever this character is the nearest to.
func (b *turn) rescue(goal table.Goal) (command.Command, bool) {
	if load := b.Load(b.c); load != nil && slices.Contains(goal.Who, load.Name) {
		return b.deliver(load, goal.Cells)
	}
	switch person := b.charge(goal); {
	case person == nil:
		return command.Command{}, false
	case b.c.Holds > 0:
		return b.ifLegal(b.c.Does(command.Drop), "needs both hands for "+person.Name)
	case !b.Touching(b.c, person):
		return b.headFor(b.toGet(person, "goes to get "))
	default:
		b.stay()
		return b.ifLegal(b.c.Does(command.Carry, command.Name(person.Name)), "picks "+person.Name+" up")
	}
}

func (b *turn) deliver(load *table.Counter, zone board.Zone) (command.Command, bool) {
	for _, cell := range b.Board.Grid.Within(b.c.At, 1) {
		at := b.Board.Surface(board.Place{Cell: cell, Altitude: b.c.Altitude})
		if zone.Has(at) && b.Board.Touching(b.c.Footprint(), at.Footprint()) && b.Free(at, nil) && !b.unsafe(at) {
			if advice, legal := b.ifLegal(b.c.Does(command.Drop, command.OnlyPlace(grid.Place(at))), "sets "+load.Name+" down"); legal {
				return advice, true
			}
		}
	}
	e := b.into(zone, "carries "+load.Name+" off")
	inside := e.arrived
	e.arrived = func(p board.Place) bool { return inside(p) && b.Board.Supports(b.body.FootprintAt(p)) }
	return b.headFor(e)
}

// charge is whom the character is to rescue, or nil. The closest pairs of rescuer and person are made first.
func (b *turn) charge(goal table.Goal) *table.Counter {
	var pairs [][2]*table.Counter
	for _, name := range goal.Who {
		person := b.Named(name)
		if person == nil || person.Rides > 0 || person.Is(table.Dead) || b.Board.In(person.Footprint(), goal.Cells) {
			continue
		}
		for _, c := range b.rescuers(person) {
			pairs = append(pairs, [2]*table.Counter{c, person})
		}
	}
	// Another storey is much further than it looks.
	far := func(pair [2]*table.Counter) int {
		const perRise = 3
		return b.Apart(pair[0], pair[1]) + perRise*max(pair[0].Altitude-pair[1].Altitude, pair[1].Altitude-pair[0].Altitude)
	}
	for len(pairs) > 0 {
		closest := slices.MinFunc(pairs, func(x, y [2]*table.Counter) int { return far(x) - far(y) })
		if closest[0] == b.c {
			return closest[1]
		}
		pairs = slices.DeleteFunc(pairs, func(pair [2]*table.Counter) bool { return pair[0] == closest[0] || pair[1] == closest[1] })
	}
	return nil
}

// rescuers lists the friends who could fetch someone: any who have orders to, or else all who are free.
func (b *turn) rescuers(person *table.Counter) (able []*table.Counter) {
	for _, c := range b.Counters {
		if c.Side != b.c.Side || c == person || !c.InFight() || b.Load(c) != nil || !b.tactics.Lifts(c, person) {
			continue
		}
		if strings.EqualFold(c.Ordered().GoFor, person.Name) {
			return []*table.Counter{c}
		}
		able = append(able, c)
	}
	return able
}

func (b *turn) nearestFriendTo(p board.Place) bool {
	mine := b.Board.Distance(b.c.Place(), p)
	return !slices.ContainsFunc(b.Counters, func(c *table.Counter) bool {
		return c.Side == b.c.Side && c.InFight() && b.Board.Distance(c.Place(), p) < mine
	})
}
