package guard

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/space"
)

// planDive finds the way to a cell within a half move. It needs no turning room, and is no part of the phase's path.
func planDive(f *fight.Fight, c *fight.Character, to board.Place) (*move.Leg, error) {
	if err := pace.CheckFree(c); err != nil {
		return nil, err
	}
	m := pace.UsualMode(f, c)
	_, half := pace.Rate(f, c, m, pace.Pace{})
	diving := &table.Mode{Name: "diving", Verb: "dive", Footing: m.Footing, Dives: m.Dives}
	gait := table.Gait{Mode: diving, Rate: half, Half: half, Allowed: half}
	return move.Plan(f.Table, c.Counter, gait, move.To(to))
}

// ToDive is what the roll to dive so many cells needs.
func ToDive(c *fight.Character, cells int) event.Terms {
	return check.CharacteristicRoll(c.DEX, "DEX").Add(-cells, "distance")
}

func diveFor(f *fight.Fight, c *fight.Character, leg *move.Leg) {
	var met *table.Counter
	needs := ToDive(c, leg.Path.Cost)
	if check.Roll(f, c, check.Test{Name: dice.PlainRoll, Kind: "dive", Purpose: "to dive for cover", Needs: needs}) {
		leg, met = move.ShortOfUnseen(f.Table, c.Counter, leg)
	} else {
		leg = nil
	}
	if leg != nil {
		space.Put(f.Table, c.Counter, leg.To)
		f.Note(event.Dived, c, "%s dives to %s.", c, c.At).Public()
		f.Cue(table.CueOf(event.Leap, c.Name, leg.Way...))
	} else {
		f.Note(event.Dived, c, "%s sprawls at %s.", c, c.At).Public()
	}
	f.Because("A Dive for Cover is a DEX roll at −1 for each cell. " +
		"The diver ends prone, there or, on a failure, where they stood.")
	move.Discover(f.Table, c.Counter, met)
	flying := c.Is(table.Flying)
	fall.Prone(f.Table, c.Counter)
	wound.SufferTerrain(f, c, c.Footprint())
	wound.Fall(f, c, flying)
}
