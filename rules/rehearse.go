package rules

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/secret"
)

// A Rehearsal is a command told roll by roll, as far as its dice go. Nothing has changed.
type Rehearsal struct {
	// Events are what the viewer would hear before the roll that is Owed, or of the whole command if none is.
	Events []event.Event
	// Rolls end with the one that is Owed. Only those that are Heard are for the viewer.
	Rolls []Rolled
	Owed  *Owed
}

// A Rolled is one roll of a command, as it fell.
type Rolled struct {
	// Owed is how it would be asked for.
	Owed
	// Who rolled those Dice, "8d6", For something: "of damage".
	Who, Dice, For string
	// Value is "11" or "30/9", and Exactly what to type for the very same Faces.
	Value, Exactly string
	Faces          []int
	Typed          bool
	// Heard says that the viewer's log would show it, and Told counts the Events before it.
	Heard bool
	Told  int
}

// Rehearse tells what Give would do, up to the first roll that is owed. An error is a *Refusal.
func (v Viewer) Rehearse(whole *Battle, given command.Command, realDice ...string) (Rehearsal, error) {
	step, err := v.give(whole, given, dice.Roller{Real: realDice, Told: func() int { return 0 }})
	if err != nil {
		return Rehearsal{}, err
	}
	var told Rehearsal
	events, draws := step.Battle.table.Events, step.Battle.table.Roller.Draws
	heard := v.overhears(whole, step.Battle)
	if i := slices.IndexFunc(draws, func(d dice.Draw) bool { return d.Owed }); i >= 0 {
		draws, heard, told.Owed = draws[:i+1], heard[:draws[i].Told], (*Owed)(&draws[i].Asking)
	}
	for _, d := range draws {
		// A roll is shown by the first event with dice that follows it, unless another has been made since.
		shownBy := d.Told + slices.IndexFunc(events[d.Told:], func(e event.Event) bool { return len(e.Rolls) > 0 })
		overtaken := slices.ContainsFunc(draws, func(later dice.Draw) bool {
			return later.Told > d.Told && later.Told <= shownBy
		})
		shown := shownBy >= d.Told && shownBy < len(heard) && !overtaken && showsDice(heard[shownBy])
		told.Rolls = append(told.Rolls, Rolled{
			Owed: Owed(d.Asking), Who: d.Who, Dice: d.Dice, For: d.For,
			Value: d.Value, Exactly: d.Exactly(), Faces: d.Roll.Faces, Typed: d.Roll.Typed,
			Heard: !d.Owed && (!v.players || shown && !d.Unseen), Told: len(spoken(heard[:d.Told])),
		})
	}
	told.Events = spoken(heard)
	return told, nil
}

// showsDice reports whether an event, as heard, gives its roll. An attack does even when its sums are a secret.
func showsDice(e event.Event) bool { return len(e.Rolls) > 0 || e.Type == event.Attack }

// overhears gives each event of a rehearsal as the viewer would hear it, and a blank for one that they would not.
func (v Viewer) overhears(before, after *Battle) []event.Event {
	t := after.table
	if !v.players {
		return t.Events
	}
	// Whoever the command would reveal is still a secret, as it may yet be called off.
	seen := before.SeenBy(v).table
	unseen := func(name string) bool { return seen.Named(name) == nil }
	ear, heard := secret.EarFor(t, before.table, v.gmSides), make([]event.Event, len(t.Events))
	for i, e := range secret.Watched(t, t.Events, v.gmSides) {
		if said, told := ear.Hear(e); told && !slices.ContainsFunc(e.Public.About, unseen) {
			heard[i] = said
		}
	}
	return heard
}

func spoken(events []event.Event) []event.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return e.Type == "" })
}
