package table

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/view"
)

// Reason is an error's message, or nothing.
func Reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Trial runs a command on a copy, with blind dice, and gives the copy with its Preview filled in.
func (t *Table) Trial(line string) (*Table, error) {
	trial := t.Clone()
	trial.Preview, trial.Cup.Blind, trial.Quiet = &view.Preview{}, true, true
	cmd, err := trial.Parse(line)
	if err != nil {
		return trial, err
	}
	if c := trial.Actor(cmd); c != nil {
		trial.Preview.Who = c.Name
	}
	return trial, trial.Run(cmd)
}

// Try shows what a command would do.
func (t *Table) Try(line string) view.Preview {
	trial, err := t.Trial(line)
	trial.Preview.Refusal, trial.Preview.Liftable = Reason(err), Liftable(err)
	return *trial.Preview
}

// Simple completes an action that needs no aim, and whose ID begins with its verb. It is judged by trying it.
func (t *Table) Simple(c *Counter, a view.Action) view.Action {
	verb, _, _ := strings.Cut(a.ID, " ")
	a.Command = verb + " " + command.Quote(c.Name)
	_, err := t.Trial(a.Command + " " + a.Keys)
	return Judged(a, err)
}

// Judged gives an action the first of some refusals, if there is one.
func Judged(a view.Action, refusals ...error) view.Action {
	err := First(refusals...)
	a.Refusal, a.Liftable = Reason(err), Liftable(err)
	return a
}

// MoveAction offers a mode of movement, unless barred says why not.
func (t *Table) MoveAction(c *Counter, gait Gait, barred error) view.Action {
	var late error
	if gait.Allowed <= gait.SoFar.Cost && gait.NoTime != "" {
		late = NoTime.Refuse("%s.", gait.NoTime)
	} else if gait.Allowed <= gait.SoFar.Cost {
		late = TooFar.Refuse("%s has moved all of %s.", c.Name, t.Length(gait.Rate))
	}
	a := view.Action{
		ID: gait.Name, Label: Capital(gait.Verb) + " " + t.Length(gait.Rate), Detail: "half: " + t.Length(gait.Half),
		Group: view.Moves, Aim: view.AtPath, Command: "move " + command.Quote(c.Name), Keys: "by=" + gait.Name,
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
			Command: verb + " " + command.Quote(c.Name),
		}, far, late))
	}
	return actions
}

// Counting makes an option of the numbers from least to most.
func Counting(key, label, help string, least, most, usual int, show func(int) string) view.Option {
	option := view.Option{Key: key, Label: label, Help: help, Usual: usual - least}
	for n := least; n <= most; n++ {
		option.Choices = append(option.Choices, view.Choice{Label: show(n), Value: strconv.Itoa(n)})
	}
	return option
}

// Near reports whether a character is in or next to one of those kinds of terrain.
func (t *Table) Near(c *Counter, kinds board.Kind) bool {
	return slices.ContainsFunc(t.Board.Grid.Within(c.At, 1), func(cell grid.Cell) bool {
		return t.Board.Terrain(board.Place{Cell: cell, Altitude: c.Altitude})&kinds != 0
	})
}
