// Package phase begins and ends a phase, and counts its two halves.
package phase

import (
	"slices"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// Begin ends all that lasts until a character's next phase.
func Begin(f *fight.Fight, c *fight.Character) {
	// A defence that was aborted to lasts through the phase that paid for it.
	if !c.Is(table.Aborted) {
		c.LowerGuard()
	}
	c.Stance = fight.Stance{}
	c.Cease(table.Holding | table.Surprised | table.Noncombat | table.Recovering)
	c.AnnounceResist(0)
	c.FoughtBefore, c.Fought = c.Fought, false
	c.FreshPhase()
	if vehicle := f.Driven(c.Counter); vehicle != nil {
		f.Of(vehicle).FreshPhase()
	}
	for _, ally := range f.Present {
		ally.ForgetHelp(func(h fight.Help) bool { return h.From == c.ID && !h.Thrown })
	}
}

// Afresh ends, in free play, what the last deed left until the next phase.
func Afresh(c *fight.Character) {
	c.LowerGuard()
	c.Cease(table.Surprised | table.Recovering)
}

// Finish ends a running, held or lost phase.
func Finish(f *fight.Fight, c *fight.Character) {
	c.Cease(table.Holding)
	c.ForgetHelp(func(h fight.Help) bool { return h.Thrown })
	c.Phase.During = 0
	if f.FreePlay {
		return
	}
	if f.Timing.Actor == c.ID {
		f.Timing.Actor = table.Nobody
	}
	if !c.Phase.SpentEND {
		wound.HoldBreath(f, c)
	}
}

// CutIn readies someone whom the GM lets act out of turn. All that they do during one running phase
// counts as one phase of theirs, so that a run-up and a blow may be two commands.
func CutIn(f *fight.Fight, c *fight.Character) {
	if !f.Ready(c) && !slices.Contains(f.Waiting, c.ID) && c.Phase.During != f.Phases+1 {
		c.FreshPhase()
		c.Phase.During = f.Phases + 1
	}
}
