package rules

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/table/fact"
	"knockback/rules/internal/table/fog"
)

// A Viewer is whoever is looking at a battle. Its zero value is the GM, who may know everything.
type Viewer struct {
	players bool
	// sided says that gmSides have been chosen, and so whose eyes the fog follows.
	sided   bool
	gmSides []string
}

// Players may not know of characters who are hidden or out of sight, of what lies in the fog,
// nor of the sheets and gauges of the GM's sides.
func Players(gmSides ...string) Viewer {
	return Viewer{players: true, sided: true, gmSides: slices.Clone(gmSides)}
}

// GM is the GM who plays those sides, and is shown the players' fog faintly.
func GM(gmSides ...string) Viewer { return Viewer{sided: true, gmSides: slices.Clone(gmSides)} }

// GMSides lists this battle's sides among those chosen. If there are none, it is all but the players':
// those that the scenario names, or else the heroes, or else the first.
func (b *Battle) GMSides(chosen ...string) []string {
	if sides := b.table.SidesAmong(chosen); len(sides) > 0 {
		return sides
	}
	return b.table.SidesBut(b.table.UsualPlayers())
}

// SeenBy gives the battle with all that a viewer may not know taken out. Whatever is worked out
// from it is safe to show them. It is for looking at: commands go to the whole battle, by Viewer.Give.
func (b *Battle) SeenBy(v Viewer) *Battle {
	if !v.players && (!v.sided || b.table.Fog == nil) {
		return b
	}
	b = b.watchedBy(v)
	if !v.players {
		return &Battle{table: b.table, shown: b.fogged.gm, fogged: b.fogged}
	}
	t := secret.FromPlayers(b.table, b.fogged.board(), v.gmSides)
	if b.table.Fog != nil {
		t.FoggedMap = b.fogged.players
	}
	return &Battle{table: t, shown: b.fogged.players, fogged: fogMaps(t, b.fogged.players)}
}

// watchedBy gives the battle with the eyes of the viewer's choice of sides.
func (b *Battle) watchedBy(v Viewer) *Battle {
	if !v.sided {
		return b
	}
	sides := b.table.SidesBut(v.gmSides)
	if slices.Equal(sides, b.table.PlayersSides()) {
		return b
	}
	t := b.table.Clone()
	fog.HandTo(t, sides)
	return b.next(t)
}

// Give carries out a command on the whole battle, in front of the viewer. For the players, a
// move stops at anything unseen, and neither a refusal nor the asking for dice gives a secret away.
func (v Viewer) Give(whole *Battle, given command.Command, realDice ...string) (step Step, err error) {
	return v.give(whole, given, dice.Roller{Real: realDice})
}

func (v Viewer) give(whole *Battle, given command.Command, roller dice.Roller) (step Step, err error) {
	watched := whole.watchedBy(v)
	if v.players {
		step, err = giveBefore(watched, watched.SeenBy(v), given, roller)
	} else {
		step, err = watched.give(given, roller)
	}
	if err == nil && watched != whole {
		step.Facts = fact.Since(step.Battle.table, whole.table)
	}
	return step, err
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
			ear := secret.EarFor(step.Battle.table, steps[len(steps)-1].Battle.table, v.gmSides)
			step.Events = secret.Watched(step.Battle.table, step.Events, v.gmSides)
			told.Events, known = hear(step, ear)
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
