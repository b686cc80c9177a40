package bot

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/table"
)

// runaway is an enemy who is making for a goal, or carrying someone off to one; or nil.
func (b *turn) runaway() *table.Counter {
	for _, goal := range b.Goals {
		if goal.Side == b.Who.Side || goal.Kind != table.Reach && goal.Kind != table.Rescue {
			continue
		}
		for _, name := range goal.Who {
			if c := b.Named(name); c != nil {
				c = cmp.Or(b.Carrier(c), c)
				if b.Who.Opposes(c) && c.InFight() {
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
		named := slices.Contains(goal.Who, b.Who.Name)
		switch vehicle := b.vehicleFor(goal); {
		case goal.Kind != table.Reach && goal.Kind != table.Rescue || len(goal.Cells) == 0:
		case vehicle != nil && (named || b.Body == vehicle):
			advice, found = b.getAway(goal, vehicle)
		case named && (goal.Kind == table.Reach || goal.Side == b.Who.Side || b.Who.Rides == 0 && b.welcome(goal.Side)),
			goal.Side == b.Who.Side && len(goal.Who) == 0 && b.nearestFriendTo(b.Into(goal.Cells, "").Aim):
			advice, found = b.dash(goal)
		case goal.Side == b.Who.Side && goal.Kind == table.Rescue:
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
	return b.Who.Side == table.Bystanders && (side == table.UsualSide || slices.ContainsFunc(b.Scene.Players, players))
}

// dash makes for a goal's cells.
func (b *turn) dash(goal table.Goal) (command.Command, bool) {
	if b.Board.In(b.Body.Footprint(), goal.Cells) {
		return command.Command{}, false
	}
	if advice, striking := b.hinder(goal); striking {
		return advice, true
	}
	return b.HeadFor(b.Into(goal.Cells, "makes for the goal"))
}

// hinder attacks a rival who is one move from their goal, when the character is not so near to their own.
func (b *turn) hinder(own table.Goal) (command.Command, bool) {
	if b.level == table.Easy {
		return command.Command{}, false
	}
	for _, rival := range b.Counters {
		winning := func(goal table.Goal) bool {
			theirs := goal.Side == rival.Side && (len(goal.Who) == 0 || slices.Contains(goal.Who, rival.Name))
			return theirs && goal.Kind == table.Reach && b.nearlyAt(rival, goal.Cells)
		}
		if !b.Who.Opposes(rival) || !rival.InFight() || !slices.ContainsFunc(b.Goals, winning) {
			continue
		}
		if b.nearlyAt(b.Who, own.Cells) {
			break
		}
		b.picker.Begin(&b.Walker, b.level, nil)
		if best := b.picker.BestAt(rival); best.Worth > 0 {
			return b.picker.PlanOf(&best).First, true
		}
	}
	return command.Command{}, false
}

// nearlyAt reports whether someone is about one move from a zone.
func (b *turn) nearlyAt(c *table.Counter, zone board.Zone) bool {
	var walker way.Walker
	walker.Begin(b.Table, c)
	return walker.Within(2*b.Tactics.Threat(walker.Body).Lunge, walker.Into(zone, ""))
}

func (b *turn) nearestFriendTo(p board.Place) bool {
	mine := b.Board.Distance(b.Who.Place(), p)
	return !slices.ContainsFunc(b.Counters, func(c *table.Counter) bool {
		return c.Side == b.Who.Side && c.InFight() && b.Board.Distance(c.Place(), p) < mine
	})
}
