// Package offer builds the actions that a system offers to the window.
package offer

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/door"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/play"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Simple judges an action that needs no aim, by trying it.
func Simple(t *table.Table, a view.Action) view.Action { return Judged(a, play.Allows(t, a.Order)) }

// Spelt fills in an action's command as a line has it.
func Spelt(a view.Action) view.Action {
	if a.Order.Verb != "" {
		a.Command = command.New(a.Order.Verb, a.Order.Who, a.Order.Args...).String()
	}
	var keys []string
	for _, key := range a.Order.Keys {
		keys = append(keys, key.String())
	}
	a.Keys = strings.Join(keys, " ")
	return a
}

// Choice makes one value of an option.
func Choice(label string, value command.Value) view.Choice {
	return view.Choice{Label: label, Value: value.String(), Given: value}
}

// Judged gives an action the first of some refusals, if there is one.
func Judged(a view.Action, refusals ...error) view.Action {
	a.Refusal, a.Code = refuse.Read(refuse.First(refusals...))
	return a
}

// Move offers a mode of movement, unless barred says why not.
func Move(t *table.Table, c *table.Counter, gait table.Gait, barred error) view.Action {
	mover := cmp.Or(t.Driven(c), c)
	var late error
	if gait.Allowed <= gait.SoFar.Cost && gait.NoTime != "" {
		late = refuse.NoTime("%s.", gait.NoTime)
	} else if gait.Allowed <= gait.SoFar.Cost {
		late = refuse.TooFar("%s has moved all of %s.", c.Name, t.Length(gait.Rate))
	}
	a := view.Action{
		ID: gait.Name, Label: words.Capital(gait.Spoken().Verb) + " " + t.Length(gait.Rate),
		Detail: "half: " + t.Length(gait.Half),
		Group:  view.Moves, Aim: view.AtPath, Order: c.Does(command.Move).With("by", command.Word(gait.Name)),
	}
	a = Judged(a, barred, move.CheckAltitude(t, mover, gait, move.Order{Altitude: c.Altitude}), late)
	if gait.Dives {
		top := c.Altitude
		if gait.Climbs {
			top = max(top, min(t.Scene.Ceiling, top+gait.Rate))
		}
		const help = "Where to end. A climb comes before the steps, and a dive after them."
		a.Options = []view.Option{Counting("altitude", "Altitude", help, 0, top, c.Altitude, t.Length)}
	} else if c.Clings && !c.Aboard() && gait.Footing == path.OnFoot && gait.Jump == table.NoJump {
		a.Options = []view.Option{holds(t, c.Altitude, gait.Rate)}
	}
	return a
}

// holds is the altitude of a move by someone who clings. Left as usual, it writes no key.
func holds(t *table.Table, altitude, rate int) view.Option {
	const help = "How far up a wall to end. Then click a cell beside the wall."
	option := Counting("altitude", "Climb to", help, 0, altitude+rate, altitude+1, t.Length)
	option.Choices = slices.Insert(option.Choices, option.Usual, view.Choice{Label: "a surface"})
	return option
}

// Doors offers opening and closing, unless late says why there is no time.
func Doors(t *table.Table, c *table.Counter, help string, late error) []view.Action {
	var actions []view.Action
	for _, verb := range []string{"open", "close"} {
		far := door.CheckNear(t, c, verb == "open")
		actions = append(actions, Judged(view.Action{
			ID: verb, Label: words.Capital(verb) + " door", Help: help, Group: view.Others, Aim: view.AtDoor,
			Main:  far == nil && verb == "open",
			Order: c.Does(command.Verb(verb)),
		}, far, late))
	}
	return actions
}

// Counting makes an option of the numbers from least to most.
func Counting(key, label, help string, least, most, usual int, show func(int) string) view.Option {
	option := view.Option{Key: key, Label: label, Help: help, Usual: usual - least}
	for n := least; n <= most; n++ {
		option.Choices = append(option.Choices, Choice(show(n), command.Number(n)))
	}
	return option
}

// Withdrawals offers to give up and, at the edge of the map, to get away.
func Withdrawals(t *table.Table, c *table.Counter) []view.Action {
	actions := []view.Action{Simple(t, view.Action{
		ID: "surrender", Order: c.Does("surrender"), Label: "Give up", Group: view.Others, Help: goal.WithdrawnRule,
	})}
	if t.Board.AtEdge(c.Footprint()) {
		actions = append(actions, Simple(t, view.Action{
			ID: "flee", Order: c.Does("flee"), Label: "Flee the map", Group: view.Others, Help: goal.WithdrawnRule,
		}))
	}
	return actions
}
