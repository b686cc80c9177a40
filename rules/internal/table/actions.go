package table

import (
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/view"
)

// Trial runs a command on a copy, with blind dice, and gives what it would do.
func (t *Table) Trial(cmd *syntax.Command) (*Foresight, error) {
	trial, sight := t.Clone(), &Foresight{}
	trial.sight, trial.Cup.Blind, trial.Quiet = sight, true, true
	for _, value := range slices.Concat(cmd.Args, cmd.Keys) {
		named := value.Slot == syntax.Who || value.Slot == syntax.Thing || value.Slot == syntax.Target
		if other := t.Named(value.Text); named && other != nil {
			sight.Concerns(other)
		}
	}
	if c := t.Actor(cmd); c != nil {
		sight.Who, sight.actor = c.Name, c.Secret
	}
	err := trial.Play(cmd)
	sight.Refusal, sight.Code = refuse.Read(err)
	return sight, err
}

// Allows gives the refusal that a command would meet, if any.
func (t *Table) Allows(given command.Command) error {
	cmd, err := t.Bind(given)
	if err == nil {
		_, err = t.Trial(cmd)
	}
	return err
}

// Simple judges an action that needs no aim, by trying it.
func (t *Table) Simple(a view.Action) view.Action { return Judged(a, t.Allows(a.Order)) }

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

// MoveAction offers a mode of movement, unless barred says why not.
func (t *Table) MoveAction(c *Counter, gait Gait, barred error) view.Action {
	var late error
	if gait.Allowed <= gait.SoFar.Cost && gait.NoTime != "" {
		late = refuse.NoTime("%s.", gait.NoTime)
	} else if gait.Allowed <= gait.SoFar.Cost {
		late = refuse.TooFar("%s has moved all of %s.", c.Name, t.Length(gait.Rate))
	}
	a := view.Action{
		ID: gait.Name, Label: Capital(gait.Verb) + " " + t.Length(gait.Rate), Detail: "half: " + t.Length(gait.Half),
		Group: view.Moves, Aim: view.AtPath, Order: c.Does(command.Move).With("by", command.Word(gait.Name)),
	}
	a = Judged(a, barred, t.checkAltitude(c, gait, c.Altitude), late)
	if gait.Dives {
		top := c.Altitude
		if gait.Climbs {
			top = max(top, min(t.Scene.Ceiling, top+gait.Rate))
		}
		a.Options = []view.Option{Counting("altitude", "Altitude", "Where to end. A climb comes before the steps, and a dive after them.", 0, top, c.Altitude, t.Length)}
	}
	return a
}

// DoorActions offers opening and closing, unless late says why there is no time.
func (t *Table) DoorActions(c *Counter, help string, late error) []view.Action {
	var actions []view.Action
	for _, verb := range []string{"open", "close"} {
		far := t.checkDoorNear(c, verb == "open")
		actions = append(actions, Judged(view.Action{
			ID: verb, Label: Capital(verb) + " door", Help: help, Group: view.Others, Aim: view.AtDoor, Main: far == nil && verb == "open",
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

// Near reports whether a character is in or next to one of those kinds of terrain.
func (t *Table) Near(c *Counter, kinds board.Kind) bool {
	return slices.ContainsFunc(t.Board.Grid.Within(c.At, 1), func(cell grid.Cell) bool {
		return t.Board.Terrain(board.Place{Cell: cell, Altitude: c.Altitude})&kinds != 0
	})
}
