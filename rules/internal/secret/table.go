// Package secret takes out of a battle, and out of its story, all that a viewer may not know.
// What it gives is built up from what may be known, so a new field or event is withheld until someone says otherwise.
package secret

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// FromPlayers gives a table without anyone hidden or out of sight, and with stand-ins for the sheets of the
// GM's sides. Known is the board as the players know it.
func FromPlayers(whole *table.Table, known *board.Board, gmSides []string) *table.Table {
	t := without(whole, func(c *table.Counter) bool { return c.Hidden || slices.Contains(whole.OutOfSight, c.ID) })
	t.Board, t.Marks = known, whole.OpenMarks()
	t.Fog, t.OutOfSight, t.WereOutOfSight = nil, nil, nil
	for _, c := range t.Counters {
		c.Orders = nil
		if onSide(c.Side, gmSides) {
			t.System.StandIn(c)
			c.Secret, c.Notes, c.Source = true, nil, blankSheet()
		}
	}
	scene := *t.Scene
	scene.Source = scenario.NewTable()
	for _, key := range []string{"rules", "map", "house_rules"} {
		if value, written := whole.Scene.Source.Get(key); written {
			scene.Source = scene.Source.With(key, value)
		}
	}
	t.Scene, t.Seed, t.Commands, t.Triggers, t.Timers = &scene, 0, 0, nil, nil
	for _, timer := range whole.Timers {
		if timer.Name != "" {
			t.Timers = append(t.Timers,
				table.Timer{Name: timer.Name, Turn: timer.Turn, Segment: timer.Segment, Done: timer.Done})
		}
	}
	return t
}

// ClockAhead is the clock of a table that FromPlayers gave, as it would stand if nobody unseen were acting.
func ClockAhead(seen *table.Table) *table.Table {
	t := seen.Clone()
	t.Quiet, t.Roller.Blind, t.AwaitsGM = true, true, false
	t.System.Settle()
	return t
}

// FromSide gives a table without the hidden of other sides. If there are none, it is the same table.
func FromSide(whole *table.Table, side string) *table.Table {
	unknown := func(c *table.Counter) bool { return c.Hidden && c.Side != side }
	if !slices.ContainsFunc(whole.Counters, unknown) {
		return whole
	}
	return without(whole, unknown)
}

func onSide(side string, sides []string) bool {
	return slices.ContainsFunc(sides, func(other string) bool { return strings.EqualFold(side, other) })
}

func blankSheet() *scenario.Node { return &scenario.Node{Kind: scenario.Table} }

// without gives a copy from which some have gone, and left no trace.
func without(whole *table.Table, unknown func(*table.Counter) bool) *table.Table {
	t := whole.Clone()
	t.Screened = true
	var names []string
	for _, c := range t.Seats {
		if unknown(c) {
			names = append(names, c.Name)
			forget(t, c)
		}
	}
	if len(names) == 0 {
		return t
	}
	t.Reseat()
	seen := func(name string) bool { return !slices.Contains(names, name) }
	acting := whole.System.Clock().Now
	t.AwaitsGM = len(acting) > 0 && !slices.ContainsFunc(acting, seen) && !t.FreePlay
	t.Goals = nil
	for _, goal := range whole.Goals {
		named := len(goal.Who) > 0
		goal.Who = slices.DeleteFunc(slices.Clone(goal.Who), func(name string) bool { return !seen(name) })
		if (!named || len(goal.Who) > 0) &&
			(slices.Contains(t.Sides(), goal.Side) || !slices.Contains(whole.Sides(), goal.Side)) {
			t.Goals = append(t.Goals, goal)
		}
	}
	return t
}

func forget(t *table.Table, c *table.Counter) {
	if c.Hurt {
		t.PeopleHurt--
	}
	if load := t.Load(c); load != nil {
		load.GetOff()
	}
	for _, passenger := range t.Passengers(c) {
		passenger.GetOff()
	}
	// A refusal may yet name whoever is acting.
	*c = table.Counter{ID: c.ID, Name: "the GM", Removed: true, Source: blankSheet()}
	t.System.Forget(c)
}
