package clock

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/recovery"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/script"
)

func openSegment(f *fight.Fight) {
	f.Opened = true
	for _, c := range f.Present {
		c.Done = false
		if c.Is(table.Holding) && c.HasPhase(f.Turn, f.Segment) {
			f.Note(event.Lost, c, "%s's held phase is lost.", c).Public()
			f.Because("A held phase is lost when the segment of the holder's next phase begins.")
			phase.Finish(f, c)
		}
	}
	script.RunTimers(f.Table)
	f.Parries = fight.ParriesDue(f.Parries, func(id int) bool {
		c := f.All[id]
		return !c.Removed && c.HasPhase(f.Turn, f.Segment) && c.LostTo() == ""
	})
}

func closeSegment(f *fight.Fight) {
	f.Closed = true
	// Putting everyone in order is slow, and in most segments nothing lands.
	if slices.ContainsFunc(f.Present, func(c *fight.Character) bool { return c.Delayed != nil || len(c.Pending) > 0 }) {
		for _, c := range f.InOrder() {
			if c.Delayed != nil && c.Delayed.Due <= f.Moment() {
				attack.LandDelayed(f, c)
			}
			power.BringOnSlow(f, c)
		}
	}
	wound.FailPowers(f)
	for _, c := range f.Present {
		if c.Is(table.Deafened) && c.DeafUntil == f.Moment() {
			c.Cease(table.Deafened)
			f.Note(event.Condition, c, "%s can hear again.", c).Public()
		}
		if c.Is(table.Blinded) && c.BlindUntil == f.Moment() {
			c.Cease(table.Blinded)
			f.Note(event.Condition, c, "%s can see again.", c).Public()
		}
	}
	goal.Judge(f.Table)
	if f.Segment < table.Segments {
		return
	}
	recovery.AfterSegment12(f)
	f.TurnsDone = f.Turn
	goal.Judge(f.Table)
	f.Idle++
	if f.Idle > 1 {
		f.Stopped = true
		f.Note(event.Clock, nil, "Nobody has been able to act for a whole turn, so the clock stops.").Public()
	}
}
