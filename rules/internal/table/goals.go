package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/story"
)

// The kinds of goal.
const (
	Defeat  = "defeat"
	Reach   = "reach"
	Rescue  = "rescue"
	Protect = "protect"
	Survive = "survive"
)

// A Goal is something that a side must do. A side wins by meeting all of its
// goals, and one that has none by being the last conscious.
type Goal struct {
	Side  string       `json:"side"`
	Kind  string       `json:"kind"`
	Who   []string     `json:"who,omitempty"`
	Cells board.Region `json:"cells,omitempty"`
	// Turn is the last in which to defeat or reach, or the one to protect or survive to the end of.
	Turn int `json:"turn,omitempty"`
}

func (t *Table) readGoal(keys *form.Form) Goal {
	keys.Need("side", `"heroes"`)
	keys.Need("kind", `"defeat"`)
	goal := Goal{
		Side: t.sideCalled(keys.Name("side", "")), Kind: keys.Choice("kind", Defeat, Defeat, Reach, Rescue, Protect, Survive),
		Who: keys.Texts("who"), Cells: t.readRegion(keys, "cells"), Turn: keys.Int("turn", 0, 1, 10_000),
	}
	if goal.Side != "" && !slices.Contains(t.Sides(), goal.Side) && !t.expected(goal.Side) {
		keys.Fault("side", "nobody is on the side %q; %s", goal.Side, form.Offer(goal.Side, t.Sides()))
	}
	for i, name := range goal.Who {
		if c := t.Named(name); c != nil {
			goal.Who[i] = c.Name
		} else if !t.expected(name) {
			keys.Fault("who", "there is no character called %q; %s", name, form.Offer(name, t.Names()))
		}
	}
	switch goal.Kind {
	case Reach:
		keys.Need("cells", `["A1:C4"]`)
	case Rescue:
		keys.Need("cells", `["A1:C4"]`)
		keys.Need("who", `["Clerk"]`)
	case Protect:
		keys.Need("who", `["Clerk"]`)
	case Survive:
		keys.Need("turn", "3")
	}
	keys.Close()
	return goal
}

// expected reports whether a timer or a trigger mentions a name, as one that brings reinforcements does.
func (t *Table) expected(name string) bool {
	mentions := func(orders []string) bool {
		return name != "" && strings.Contains(strings.ToLower(strings.Join(orders, " ")), strings.ToLower(name))
	}
	return slices.ContainsFunc(t.Timers, func(timer Timer) bool { return mentions(timer.Do) }) ||
		slices.ContainsFunc(t.Triggers, func(trigger Trigger) bool { return mentions(trigger.Do) })
}

// JudgeGoals announces the winner, once.
func (t *Table) JudgeGoals() {
	if t.Winner != "" {
		return
	}
	for _, side := range t.Sides() {
		if side != Bystanders && (t.hasWon(side) || t.outlasts(side)) {
			t.Winner = side
			if !t.Quiet {
				t.Won = t.Clone()
			}
			t.Tell(func() event.Event {
				return event.Event{Type: event.Won, Text: "Victory for " + side + "." + t.wonBy(side), Fields: story.Fields(struct {
					Side string `json:"side"`
				}{side})}
			}).Retold("Victory for %s.", side)
			return
		}
	}
}

// wonBy says how a side won, where the scenario has goals.
func (t *Table) wonBy(side string) string {
	var met []string
	for _, goal := range t.Goals {
		if goal.Side == side && t.met(goal) {
			met = append(met, t.task(goal))
		}
	}
	switch {
	case len(t.Goals) == 0:
		return ""
	case !t.hasWon(side):
		return " The others have run out of time."
	case t.lastStanding(side) && !slices.ContainsFunc(t.Goals, func(goal Goal) bool { return goal.Side == side && len(goal.Cells) > 0 }):
		return " No enemy is left standing."
	}
	return " They had to " + form.Listed(met, "and") + "."
}

func (t *Table) hasWon(side string) bool {
	// Guarding someone with no end in sight is a condition of winning, not a way to.
	achieved := false
	for _, goal := range t.Goals {
		if goal.Side != side {
			continue
		}
		if !t.met(goal) {
			return false
		}
		achieved = achieved || goal.Kind != Protect || goal.Turn > 0
	}
	return achieved || t.lastStanding(side)
}

// outlasts reports whether every other side, and not this one, has run out of time for a goal.
func (t *Table) outlasts(side string) bool {
	late := func(side string) bool {
		return slices.ContainsFunc(t.Goals, func(goal Goal) bool {
			return goal.Side == side && goal.Kind != Protect && goal.Kind != Survive && goal.Turn > 0 && t.TurnsDone >= goal.Turn
		})
	}
	if len(t.Goals) == 0 {
		return false
	}
	others := slices.DeleteFunc(t.Sides(), func(other string) bool { return other == side || other == Bystanders })
	return len(others) > 0 && !late(side) && !slices.ContainsFunc(others, func(other string) bool { return !late(other) })
}

func (t *Table) lastStanding(side string) bool {
	var standing, opposed bool
	for _, c := range t.Counters {
		enemy := c.Side != side && c.Side != Bystanders
		if enemy && !c.Is(Unconscious) {
			return false
		}
		standing, opposed = standing || c.Side == side && !c.Is(Unconscious), opposed || enemy
	}
	return standing && opposed
}

func (t *Table) met(goal Goal) bool {
	inTime, lasted := goal.Turn == 0 || t.TurnsDone < goal.Turn, t.TurnsDone >= goal.Turn
	conscious := func(c *Counter) bool { return !c.Is(Unconscious) }
	switch goal.Kind {
	case Defeat:
		if len(goal.Who) == 0 {
			return inTime && t.lastStanding(goal.Side)
		}
		return inTime && t.concerned(goal, func(c *Counter) bool { return c.Is(Unconscious) })
	case Reach:
		return inTime && t.concerned(goal, func(c *Counter) bool { return goal.Cells.Has(c.At) && conscious(c) })
	case Rescue:
		return inTime && t.concerned(goal, func(c *Counter) bool { return goal.Cells.Has(c.At) && !c.Is(Dead) })
	case Survive:
		return t.unopposed(goal.Side) || lasted && t.concerned(goal, conscious)
	default:
		return (lasted || t.unopposed(goal.Side)) && t.concerned(goal, conscious)
	}
}

// unopposed reports whether nothing is left to stop a side: no enemy, and no timer.
func (t *Table) unopposed(side string) bool {
	return t.lastStanding(side) && !slices.ContainsFunc(t.Timers, func(timer Timer) bool { return !timer.Done })
}

// concerned reports whether something is true of all whom a goal names or, if it names nobody, of any on its side.
func (t *Table) concerned(goal Goal, is func(*Counter) bool) bool {
	if len(goal.Who) == 0 {
		return slices.ContainsFunc(t.Counters, func(c *Counter) bool { return c.Side == goal.Side && is(c) })
	}
	return !slices.ContainsFunc(goal.Who, func(name string) bool {
		c := t.Named(name)
		return c == nil || !is(c)
	})
}

func (t *Table) describe(g Goal) string { return Capital(g.Side) + ": " + t.task(g) }

func (t *Table) task(g Goal) string {
	who := form.Listed(g.Who, "and")
	var text string
	var cells []string
	for _, box := range g.Cells {
		cells = append(cells, box.String())
	}
	for _, patch := range t.Board.Patches {
		if patch.Label != "" && slices.Equal(patch.Cells, g.Cells) {
			cells = []string{patch.Label}
		}
	}
	switch g.Kind {
	case Defeat:
		text = "knock out " + cmp.Or(who, "every enemy")
	case Reach, Rescue:
		text = fmt.Sprintf("get %s to %s", cmp.Or(who, "someone"), form.Listed(cells, "or"))
	default:
		text = fmt.Sprintf("keep %s conscious", cmp.Or(who, "someone"))
	}
	if g.Turn > 0 && (g.Kind == Protect || g.Kind == Survive) {
		text += fmt.Sprint(" through turn ", g.Turn)
	} else if g.Turn > 0 {
		text += fmt.Sprint(" by the end of turn ", g.Turn)
	}
	if g.Kind == Rescue && len(g.Who) > 1 {
		safe := slices.DeleteFunc(slices.Clone(g.Who), func(name string) bool { return t.Named(name) == nil || !g.Cells.Has(t.Named(name).At) })
		text += fmt.Sprintf(" (%d of %d)", len(safe), len(g.Who))
	}
	return text
}
