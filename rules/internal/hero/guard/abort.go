package guard

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// CheckAbort refuses someone who cannot give up a phase to defend out of turn.
func CheckAbort(f *fight.Fight, c *fight.Character) error {
	switch {
	case c.Vehicle:
		return fight.NoPhase(c)
	case f.Timing.Actor == c.ID && !f.FreePlay:
		return refuse.Cannot("It is %s's own phase: dodge, block or dive without aborting.", c.Name)
	case c.Is(table.Unconscious):
		return refuse.Cannot("%s is unconscious.", c.Name)
	case c.Is(table.Stunned):
		return refuse.Cannot("%s is Stunned, and cannot abort.", c.Name)
	case c.ActedAt == f.Moment():
		return refuse.Cannot("%s has already acted in segment %d, and cannot abort until the next.", c.Name, f.Segment)
	case c.Is(table.Aborted) && !c.Is(table.Holding):
		return refuse.Cannot("%s has already given up the next phase.", c.Name)
	case c.Delayed != nil && !c.Done && c.HasPhase(f.Turn, f.Segment):
		return refuse.Cannot("%s's next phase is already spent on the %s.", c.Name, c.Delayed.Title())
	}
	return nil
}

// abort pays for a defence out of turn, with a held phase or else the next.
func abort(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Holding) {
		f.Note(event.Aborted, c, "%s aborts, with the held phase.", c).Public()
	} else {
		c.Become(table.Aborted)
		f.Note(event.Aborted, c, "%s aborts, giving up the next phase.", c).Public()
	}
	f.Because(f.Explain("aborted"))
	wound.Spoil(f, c, "forced to abort")
}
