package rules

import (
	"errors"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/secret"
	"knockback/rules/view"
)

// A Viewer is whoever is looking at a battle. Its zero value is the GM, who may know everything.
type Viewer struct {
	players bool
	gmSides []string
}

// Players may not know of hidden characters, nor the sheets and gauges of the GM's sides.
func Players(gmSides ...string) Viewer { return Viewer{players: true, gmSides: slices.Clone(gmSides)} }

// SeenBy gives the battle with all that a viewer may not know taken out. Whatever is worked out
// from it is safe to show them. It is for looking at: commands go to the whole battle, by Viewer.Give.
func (b *Battle) SeenBy(v Viewer) *Battle {
	if !v.players {
		return b
	}
	return &Battle{table: secret.FromPlayers(b.table, v.gmSides), shown: b.shown}
}

// Give carries out a command on the whole battle, in front of the viewer. For the players, a
// move stops at anyone unseen, and neither a refusal nor the asking for dice gives a secret away.
func (v Viewer) Give(whole *Battle, given command.Command, realDice ...string) (Step, error) {
	if !v.players {
		return whole.Give(given, realDice...)
	}
	given.StopAtUnseen = given.StopAtUnseen || moves(given)
	step, err := whole.give(given, dice.Cup{Real: realDice, Watched: true})
	refusal, refused := errors.AsType[*Refusal](err)
	if !refused || refusal.Code == string(view.BadRoll) {
		return step, err
	}
	if seen := whole.SeenBy(v).Try(given); seen.Refusal != "" {
		return Step{}, &Refusal{Code: string(seen.Code), Message: seen.Refusal}
	}
	return Step{}, &Refusal{Code: refusal.Code, Message: "That cannot be done, for a reason that only the GM knows."}
}

func moves(given command.Command) bool {
	defence, _ := given.Verb.Defence()
	runsUp := slices.ContainsFunc(given.Keys, func(key command.Key) bool { return key.Name == "runup" })
	return given.Verb == command.Move || defence == command.Dive || runsUp
}

// A Told is one entry of a viewer's own history.
type Told struct {
	// When, Who and Events are a Step's, as far as the viewer may know them.
	When, Who string
	Events    []event.Event
	// First and Last are the steps that it covers: a command, and any after it that the viewer may not know of.
	First, Last int
}

// Hears gives the history that a viewer knows of, from a battle's opening and each step since.
// What they would have seen anyway of a step that they may not know of goes with the entry before.
func (v Viewer) Hears(steps []Step) []Told {
	history := make([]Told, 0, len(steps))
	for i, step := range steps {
		told, known := Told{When: step.When, Who: step.Who, Events: step.Events, First: i, Last: i}, true
		if v.players {
			told.Events, known = hear(step, secret.EarFor(step.Battle.table, steps[len(steps)-1].Battle.table, v.gmSides))
		}
		if known || i == 0 || step.Afresh() {
			history = append(history, told)
			continue
		}
		last := &history[len(history)-1]
		last.Events, last.Last = append(last.Events, told.Events...), i
	}
	return history
}

// hear gives what may be heard of a step, and whether its command is known: that of
// someone in sight, or one of the GM's that begins with something public.
func hear(step Step, ear secret.Ear) (events []event.Event, known bool) {
	for i, e := range step.Events {
		if heard, told := ear.Hear(e); told {
			events = append(events, heard)
			known = known || i == 0
		}
	}
	if step.Who != "" {
		known = ear.Knows(step.Who) && len(events) > 0
	}
	return events, known
}
