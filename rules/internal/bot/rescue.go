package bot

import (
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// rescue carries out whoever this character is the nearest to.
func (b *turn) rescue(goal table.Goal) (command.Command, bool) {
	if load := b.Load(b.Who); load != nil && slices.Contains(goal.Who, load.Name) {
		return b.deliver(load, goal.Cells)
	}
	switch person := b.charge(goal); {
	case person == nil:
		return command.Command{}, false
	case b.Who.Holds > 0:
		return b.IfLegal(b.Who.Does(command.Drop), "needs both hands for "+person.Name)
	case !b.Touching(b.Who, person):
		return b.HeadFor(b.ToGet(person, "goes to get "))
	default:
		b.Stay()
		return b.IfLegal(b.Who.Does(command.Carry, command.Name(person.Name)), "picks "+person.Name+" up")
	}
}

func (b *turn) deliver(load *table.Counter, zone board.Zone) (command.Command, bool) {
	for _, cell := range b.Board.Grid.Within(b.Who.At, 1) {
		at := b.Board.Surface(board.Place{Cell: cell, Altitude: b.Who.Altitude})
		if zone.Has(at) && b.Board.Touching(b.Who.Footprint(), at.Footprint()) && space.Free(b.Table, at, nil) && !b.Unsafe(at) {
			if advice, legal := b.IfLegal(b.Who.Does(command.Drop, command.OnlyPlace(grid.Place(at))), "sets "+load.Name+" down"); legal {
				return advice, true
			}
		}
	}
	e := b.Into(zone, "carries "+load.Name+" off")
	inside := e.Arrived
	e.Arrived = func(p board.Place) bool { return inside(p) && b.Board.Supports(b.Body.FootprintAt(p)) }
	return b.HeadFor(e)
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
		if closest[0] == b.Who {
			return closest[1]
		}
		pairs = slices.DeleteFunc(pairs, func(pair [2]*table.Counter) bool { return pair[0] == closest[0] || pair[1] == closest[1] })
	}
	return nil
}

// rescuers lists the friends who could fetch someone: any who have orders to, or else all who are free.
func (b *turn) rescuers(person *table.Counter) (able []*table.Counter) {
	for _, c := range b.Counters {
		if c.Side != b.Who.Side || c == person || !c.InFight() || b.Load(c) != nil || !b.Tactics.Lifts(c, person) {
			continue
		}
		if strings.EqualFold(c.Ordered().GoFor, person.Name) {
			return []*table.Counter{c}
		}
		able = append(able, c)
	}
	return able
}
