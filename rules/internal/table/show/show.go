// Package show describes a table in the plain values of package view.
package show

import (
	"fmt"
	"slices"

	"knockback/rules/internal/emblem"
	"knockback/rules/internal/scenery"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// View shows the battle, on a map made by Map.
func View(t *table.Table, m *view.Map) *view.Table {
	shown := &view.Table{
		Name: t.Scene.Name, Rules: t.System.Title(), Briefing: t.Scene.Briefing, Unit: t.System.Unit(), Map: m,
		Sides: t.Sides(), Clock: t.System.Clock(), Winner: t.Winner, Collateral: collateral.Of(t).String(),
	}
	shown.Countdowns, shown.Timers = countdowns(t)
	shown.Clock.Phase, shown.Clock.Elapsed = t.Phases, table.Moment(t.System.Now())
	if t.Screened {
		shown.Clock.Phase -= t.UnseenPhases
	}
	if start := shown.Clock.Start; start != nil {
		*start = offer.Spelt(*start)
	}
	if t.AwaitsGM {
		shown.Clock.Now = nil
		shown.Clock.Idle = "Over to the GM: end the " + t.System.PhaseName() + ", or leave the table view (V)."
	}
	if t.FreePlay {
		shown.Clock.FreePlay, shown.Clock.Moment, shown.Clock.Next, shown.Clock.Start = true, "Free play", nil, nil
		awake := func(c *table.Counter) bool { return !c.Is(table.Unconscious) && !c.Vehicle }
		if i := slices.IndexFunc(t.Counters, awake); i >= 0 && len(shown.Clock.Now) != 1 {
			shown.Clock.Now = []string{t.Counters[i].Name}
		}
	}
	for _, g := range t.Goals {
		shown.Goals = append(shown.Goals, goal.Describe(t, g))
	}
	for _, c := range t.Counters {
		card := character(t, c)
		card.Gauges = slices.DeleteFunc(card.Gauges, func(g view.Gauge) bool {
			return g.Max == 0 && g.Value == 0 || c.Vehicle && g.Key != "body"
		})
		shown.Characters = append(shown.Characters, card)
	}
	return shown
}

func character(t *table.Table, c *table.Counter) view.Character {
	shown := view.Character{
		Name: c.Name, Side: c.Side, Color: c.Color, Portrait: c.Portrait, Bot: c.IsBot(), Hidden: c.Hidden,
		At: c.At, Altitude: c.Altitude, Facing: c.Facing, Holds: c.Holds, Emblem: view.Emblem(c.Emblem),
	}
	if shown.Emblem == "" {
		shown.Emblem = emblem.Guess(c.Name, c.Side == table.Bystanders, c.Source)
	}
	for _, name := range c.Conditions.Names() {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: t.System.Explain(name)})
	}
	t.System.Show(c, &shown)
	showBody(t, c, &shown)
	if carrier := t.Carrier(c); carrier != nil {
		carried := view.Condition{Name: "carried", Help: "Carried by " + carrier.Name + "."}
		shown.Conditions = append(shown.Conditions, carried)
	}
	if c.Hidden {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "hidden", Help: "Left out of the table view."})
	}
	shown.Details = append(shown.Details, c.Notes...)
	if c.Secret {
		return withoutFigures(shown)
	}
	return shown
}

// showBody shows the room that a character takes, and what they ride in or who drives them.
func showBody(t *table.Table, c *table.Counter, shown *view.Character) {
	if c.Shape != nil {
		shown.Tall = c.Shape.Tall
	}
	if c.Shape.Extent() > 0 {
		shown.Cells = slices.Collect(t.Board.Cells(c.Footprint()))
	}
	shown.Clinging = t.OnAWall(c) && !c.Is(table.Flying)
	shown.Vehicle = c.Vehicle
	if c.Vehicle {
		shown.Look = scenery.Guess(c.Name)
	}
	if driver := t.Driver(c); driver != nil {
		shown.Driver = driver.Name
	}
	if vehicle := t.VehicleOf(c); vehicle != nil {
		help := "Inside " + vehicle.Name + ". " + t.System.Explain("aboard")
		shown.Aboard = vehicle.Name
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "aboard", Help: help})
	}
}

// withoutFigures keeps what anyone can see of a character.
func withoutFigures(c view.Character) view.Character {
	seen := view.Character{
		Name: c.Name, Side: c.Side, Color: c.Color, Portrait: c.Portrait, Emblem: c.Emblem, Bot: c.Bot, Secret: true,
		At: c.At, Altitude: c.Altitude, Facing: c.Facing, Holds: c.Holds,
		Cells: c.Cells, Tall: c.Tall, Vehicle: c.Vehicle, Aboard: c.Aboard, Driver: c.Driver, Look: c.Look,
		Clinging: c.Clinging,
		Summary:  words.Capital(c.Side), Ready: c.Ready, Left: c.Left,
	}
	for _, condition := range c.Conditions {
		seen.Conditions = append(seen.Conditions, view.Condition{Name: condition.Name})
	}
	return seen
}

// Actions lists what a character might do now. A stand-in's actions have names, and no figures but a move's,
// so there is no choosing fewer dice.
func Actions(t *table.Table, c *table.Counter) []view.Action {
	actions := t.System.Actions(c)
	for i, a := range actions {
		if c.Secret && a.Group != view.Moves {
			a.Detail, a.Help = "", ""
			a.Options = slices.DeleteFunc(a.Options, func(o view.Option) bool { return o.Key == "dice" })
		}
		actions[i] = offer.Spelt(a)
	}
	return actions
}

func countdowns(t *table.Table) (lines []string, timers []view.Timer) {
	for _, timer := range t.Timers {
		if timer.Name != "" && !timer.Done {
			wait, step := t.Until(timer)
			lines = append(lines, fmt.Sprintf("%s in %s", timer.Name, words.Plural(wait, step)))
			timers = append(timers, view.Timer{Name: timer.Name, In: wait, Step: step})
		}
	}
	return lines, timers
}
