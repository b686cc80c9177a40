// Package play runs one command on a table, with all that follows from it, in earnest or as a trial.
package play

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/breath"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/script"
)

// Command carries out a command, and all that follows from it.
func Command(t *table.Table, cmd *syntax.Command) error {
	t.Commands++
	t.Roller.Seed, t.Roller.Command, t.Roller.Typed = t.Seed, t.Commands, cmd.Rolls
	do := gm.CarryOut
	if cmd.Anyway {
		do = allow
	}
	t.Anyway, t.StopsAtUnseen, t.Lifted = cmd.Anyway, cmd.StopAtUnseen, nil
	err := do(t, cmd)
	t.Anyway = false
	if err != nil {
		return err
	}
	if !t.Trying() {
		settle(t)
	}
	if bad, mistyped := errors.AsType[dice.BadRoll](t.Roller.Err); mistyped {
		return refuse.BadRoll("%s", bad)
	}
	return t.Roller.Err
}

// allow carries out a command that has the GM's leave, and marks it in the log with what that lifted.
func allow(t *table.Table, cmd *syntax.Command) error {
	const allowed = "this is allowed anyway."
	mark := len(t.Events)
	// The players are not told what was lifted, as a refusal may have figures in it.
	t.GM(t.Actor(cmd), allowed).Retold("GM: " + allowed)
	t.Because("The GM's leave lifts the limits of turn, time, distance and sight. All else is played as usual.")
	err := gm.CarryOut(t, cmd)
	if !t.Quiet && len(t.Lifted) > 0 {
		t.Events[mark].Text += " " + strings.Join(t.Lifted, " ")
	}
	return err
}

func settle(t *table.Table) {
	// A fight is won by the blow, even if the loser comes round as the clock runs on.
	fall.Undermined(t)
	t.CarryAlong()
	script.RunTriggers(t)
	for again := true; again; again = script.RunTriggers(t) {
		goal.Judge(t)
		t.System.Settle()
	}
	goal.Judge(t)
}

// Conclude follows a change that is not a command as a command is followed.
func Conclude(t *table.Table) {
	t.Commands++
	t.Roller.Seed, t.Roller.Command = t.Seed, t.Commands
	settle(t)
}

// Start starts the clock of a table that has been set up, with those dice.
func Start(t *table.Table, seed int64) {
	t.Seed, t.Roller.Seed = seed, seed
	if t.Scene.DrawsTies {
		drawLots(t)
	}
	settle(t)
}

// drawLots gives each character a lot for ties in the order of play, from the seed.
func drawLots(t *table.Table) {
	roller := dice.Roller{Seed: t.Seed, Command: -1}
	for _, c := range t.Counters {
		for _, face := range roller.Total(dice.Ask{Name: "lot"}, dice.Whole(10)).Faces {
			c.Lot = 6*c.Lot + face
		}
	}
}

// Trial runs a command on a copy, with blind dice, and gives what it would do.
func Trial(t *table.Table, cmd *syntax.Command) (*table.Foresight, error) {
	trial, preview := t.Clone(), &table.Foresight{}
	trial.Foresight, trial.Roller.Blind, trial.Quiet = preview, true, true
	for _, value := range slices.Concat(cmd.Args, cmd.Keys) {
		named := value.Slot == syntax.Who || value.Slot == syntax.Thing || value.Slot == syntax.Target
		if other := t.Named(value.Text); named && other != nil {
			preview.Concerns(other)
		}
	}
	if c := t.Actor(cmd); c != nil {
		preview.Who, preview.Actor = c.Name, c.Secret
	}
	err := Command(trial, cmd)
	script.Forewarn(trial)
	preview.Refusal, preview.Code = refuse.Read(err)
	return preview, err
}

// Allows gives the refusal that a command would meet, if any.
func Allows(t *table.Table, given command.Command) error {
	cmd, err := parse.Bind(t, given)
	if err == nil {
		_, err = Trial(t, cmd)
	}
	return err
}

// Imagined is a copy of a table to play on, with dice that are not the battle's and none of the GM's surprises.
func Imagined(t *table.Table) *table.Table {
	breath.Take()
	t = t.Clone()
	t.Quiet, t.Seed, t.Timers, t.Triggers = true, 0, nil, nil
	return t
}

// Goes reports whether a command is legal. It is quicker than Allows, which works out a forecast.
func Goes(t *table.Table, given command.Command) bool {
	cmd, err := parse.Bind(t, given)
	return err == nil && Command(Imagined(t), cmd) == nil
}

// Gather introduces rule sets to each other, and adds the GM's commands to each.
func Gather(ruleSets ...*table.RuleSet) []*table.RuleSet {
	for _, rules := range ruleSets {
		rules.Usages = append(rules.Usages, gm.Verbs.Usages()...)
		for _, other := range ruleSets {
			if other.Family != rules.Family {
				rules.Others = append(rules.Others, other)
			}
		}
	}
	return ruleSets
}
