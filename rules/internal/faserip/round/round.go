// Package round is the order of play: initiative, the sides in turn, the end of a round, and the GM's interruptions.
package round

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/hold"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/script"
)

// Settle hands play on to the next side that can act, or to the next round.
func Settle(f *fight.Fight) {
	hold.Loosen(f)
	if f.FreePlay {
		f.Acting, f.Paused = table.Nobody, nil
		for _, c := range f.Present {
			c.FreshAction()
			c.Earlier = 0
			c.Cease(table.Stunned)
		}
		return
	}
	resume(f)
	for !f.Pending() && !slices.ContainsFunc(f.Present, f.Ready) {
		countOff(f, f.Order[f.Finished])
		if len(f.SeenAmong(f.Order[f.Finished:f.Finished+1])) == 0 {
			f.UnseenPhases++
		}
		f.Finished++
		f.Phases++
		f.Order = f.WithLateSides(f.Order)
		if f.Finished == len(f.Order) {
			endRound(f)
		}
	}
	if f.Pending() {
		script.RunTimers(f.Table)
		hold.Loosen(f)
	}
	for _, c := range f.Present {
		if c.Aside && f.Ready(c) {
			c.Restart()
		}
	}
}

// countOff counts the actions that a side's stunned and unconscious have just lost. Fire does not wait for them to act.
func countOff(f *fight.Fight, side string) {
	for _, c := range f.Present {
		if c.Side != side || c.Done {
			continue
		}
		c.Done = true
		f.Tally.LostPhase(c.Counter)
		c.Lost = max(0, c.Lost-1)
		if c.Lost == 0 && c.Is(table.Stunned) {
			c.Cease(table.Stunned)
			f.Note(event.Condition, c, "%s shakes off the stun.", c).Public()
		}
		c.Out--
		if c.Out == 0 && c.Is(table.Unconscious) && !c.Is(table.Dying|table.Dead) {
			c.Cease(table.Unconscious)
			c.Health = max(c.Health, fight.Endurance(f.Book, c))
			f.Announce(c, "Awake", "%s comes round, with %d Health.", c, c.Health).PublicAs("%s comes round.", c)
		}
		c.Out = max(0, c.Out)
		if c.Health > 0 && !c.Is(table.Withdrawn) {
			harm.Burn(f, c, c.Place())
		}
	}
}

func endRound(f *fight.Fight) {
	for _, counter := range slices.SortedFunc(slices.Values(f.Counters), table.ByPlace) {
		c, from := f.Of(counter), counter.At
		hurl.Currents(f.Table, counter)
		harm.Fall(f, c, c.At != from)
		harm.LoseRank(f, c)
	}
	script.SpreadFire(f.Table)
	f.TurnsDone = f.Round
	goal.Judge(f.Table)
	f.Round, f.Order, f.Finished = f.Round+1, nil, 0
	for _, c := range f.Present {
		c.FreshAction()
		c.MissedBy, c.Earlier = nil, 0
		c.Opening, c.Evasion = c.Evasion, fight.Evasion{}
	}
}
