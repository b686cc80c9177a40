// Package goal judges who has won, and words the goals.
package goal

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// Judge announces the winner, once.
func Judge(t *table.Table) {
	if t.Winner != "" || len(t.Goals) == 0 && contested(t) {
		return
	}
	for _, side := range t.Sides() {
		if side != table.Bystanders && (hasWon(t, side) || outlasts(t, side)) && slices.Contains(contenders(t), side) {
			announce(t, side, wonBy)
			return
		}
	}
}

// Award makes a side the winner, whatever its goals, and whoever has won already.
func Award(t *table.Table, side string) {
	announce(t, side, func(*table.Table, string) string { return "" })
}

// announce ends the contest. The sentence that says how is written only if someone will read it.
func announce(t *table.Table, side string, how func(t *table.Table, side string) string) {
	t.Winner = side
	if !t.Quiet {
		t.Won = t.Clone()
	}
	t.Tell(func() event.Event {
		text := "Victory for " + side + "." + how(t, side)
		return event.Event{Type: event.Won, Text: text, Fields: story.Fields(struct {
			Side string `json:"side"`
		}{side})}
	}).Retold("Victory for %s.", side)
}

// contested reports whether any two enemies are both in the fight.
func contested(t *table.Table) bool {
	var first *table.Counter
	for _, c := range t.Counters {
		switch {
		case !c.InFight():
		case first != nil && first.Opposes(c):
			return true
		case first == nil && c.Side != table.Bystanders:
			first = c
		}
	}
	return false
}

// out is what takes someone out of the fight, or a vehicle that a goal names.
const out = table.Unconscious | table.Wrecked | table.Withdrawn

// contenders are the sides that have more than vehicles.
func contenders(t *table.Table) []string {
	return slices.DeleteFunc(t.Sides(), func(side string) bool {
		return !slices.ContainsFunc(t.Counters, func(c *table.Counter) bool { return c.Side == side && !c.Vehicle })
	})
}

func hasWon(t *table.Table, side string) bool {
	// Guarding someone with no end in sight is a condition of winning, not a way to.
	achieved := false
	for _, goal := range t.Goals {
		if goal.Side != side {
			continue
		}
		if !met(t, goal) {
			return false
		}
		achieved = achieved || goal.Kind != table.Protect || goal.Turn > 0
	}
	return achieved || lastStanding(t, side)
}

// outlasts reports whether every other side, and not this one, has run out of time for a goal.
func outlasts(t *table.Table, side string) bool {
	late := func(side string) bool {
		return slices.ContainsFunc(t.Goals, func(goal table.Goal) bool {
			deadline := goal.Kind != table.Protect && goal.Kind != table.Survive && goal.Turn > 0
			return goal.Side == side && deadline && t.TurnsDone >= goal.Turn
		})
	}
	if len(t.Goals) == 0 {
		return false
	}
	others := slices.DeleteFunc(contenders(t), func(other string) bool {
		return other == side || other == table.Bystanders
	})
	inTime := func(other string) bool { return !late(other) }
	return len(others) > 0 && !late(side) && !slices.ContainsFunc(others, inTime)
}

func lastStanding(t *table.Table, side string) bool {
	var standing, opposed bool
	for _, c := range t.Counters {
		if c.Vehicle {
			continue
		}
		enemy := c.Side != side && c.Side != table.Bystanders
		if enemy && c.InFight() {
			return false
		}
		standing, opposed = standing || c.Side == side && c.InFight(), opposed || enemy
	}
	return standing && opposed
}

func met(t *table.Table, goal table.Goal) bool {
	inTime, lasted := goal.Turn == 0 || t.TurnsDone < goal.Turn, t.TurnsDone >= goal.Turn
	there := func(c *table.Counter) bool { return t.Board.In(c.Footprint(), goal.Cells) }
	conscious := func(c *table.Counter) bool { return !c.Is(out) }
	switch goal.Kind {
	case table.Defeat:
		if len(goal.Who) == 0 {
			return inTime && lastStanding(t, goal.Side)
		}
		return inTime && concerned(t, goal, func(c *table.Counter) bool { return c.Is(out) })
	case table.Reach:
		return inTime && concerned(t, goal, func(c *table.Counter) bool { return there(c) && conscious(c) })
	case table.Rescue:
		return inTime && concerned(t, goal, func(c *table.Counter) bool { return there(c) && !c.Is(table.Dead) })
	case table.Survive:
		return unopposed(t, goal.Side) || lasted && concerned(t, goal, conscious)
	default:
		return (lasted || unopposed(t, goal.Side)) && concerned(t, goal, conscious)
	}
}

// unopposed reports whether nothing is left to stop a side: no enemy, and no timer.
func unopposed(t *table.Table, side string) bool {
	return lastStanding(t, side) && !slices.ContainsFunc(t.Timers, func(timer table.Timer) bool { return !timer.Done })
}

// concerned reports whether something is true of all whom a goal names or, if it names nobody, of any on its side.
func concerned(t *table.Table, goal table.Goal, is func(*table.Counter) bool) bool {
	if len(goal.Who) == 0 {
		return slices.ContainsFunc(t.Counters, func(c *table.Counter) bool {
			return c.Side == goal.Side && !c.Vehicle && is(c)
		})
	}
	return !slices.ContainsFunc(goal.Who, func(name string) bool {
		c := t.Named(name)
		return c == nil || !is(c)
	})
}
