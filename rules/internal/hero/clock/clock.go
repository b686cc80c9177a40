// Package clock runs the speed chart on to whoever acts next.
package clock

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/recovery"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
)

// Settle tidies up after a command, and runs the clock on to whoever acts next.
func Settle(f *fight.Fight) {
	tidy(f)
	if f.FreePlay {
		settleFreePlay(f)
		return
	}
	if f.Stopped && anyoneConscious(f) {
		f.Stopped = false
	}
	for f.Timing.Actor == table.Nobody && !f.Stopped && !f.FreePlay && len(f.Present) > 0 {
		f.Tally.Knockouts(f.Counters)
		tick(f)
		tidy(f)
		if script.RunTriggers(f.Table) {
			tidy(f)
		}
	}
}

// settleFreePlay readies everyone for a fresh phase. A Haymaker has no segment to wait for.
func settleFreePlay(f *fight.Fight) {
	for _, c := range f.InOrder() {
		if c.Delayed != nil {
			attack.LandDelayed(f, c)
		}
		power.BringOnSlow(f, c)
	}
	wound.FailPowers(f)
	for _, c := range f.Present {
		c.Stance.Braced = c.Stance.Braced && !c.Phase.Struck
		c.FreshPhase()
		c.Stance.Concentration, c.Stance.Multiple = "", false
		c.Cease(table.Stunned | table.Noncombat | table.Holding | table.Aborted)
		c.Fought, c.FoughtBefore, c.ActedAt = false, false, 0
	}
}

func anyoneConscious(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Present, func(c *fight.Character) bool { return c.InFight() })
}

// tick does the next thing on the speed chart.
func tick(f *fight.Fight) {
	switch next := nextToAct(f); {
	case len(f.Waiting) > 0:
		resume(f)
	case f.Closed:
		wound.FailPowers(f)
		f.Segment++
		if f.Segment > table.Segments {
			f.Turn, f.Segment = f.Turn+1, 1
		}
		f.Opened, f.Closed = false, false
	case !f.Opened:
		openSegment(f)
	case next != nil:
		takePhase(f, next)
	default:
		closeSegment(f)
	}
}

func nextToAct(f *fight.Fight) *fight.Character {
	if slices.ContainsFunc(f.Parries, func(p fight.Parry) bool { return p.Due }) {
		idle := func(c *fight.Character) bool { return c.Done || !c.HasPhase(f.Turn, f.Segment) }
		waiting := slices.DeleteFunc(f.InOrder(), idle)
		if len(waiting) > 0 {
			return fight.BlockersFirst(waiting, f.Parries)[0]
		}
	}
	var next *fight.Character
	for _, c := range f.Present {
		if !c.Done && c.HasPhase(f.Turn, f.Segment) && (next == nil || f.Order(c, next) < 0) {
			next = c
		}
	}
	return next
}

// takePhase begins a character's phase on the chart. One that is lost passes by itself.
func takePhase(f *fight.Fight, c *fight.Character) {
	c.Done = true
	lost := c.LostTo()
	tellPhase(f, c, lost)
	if lost != "" {
		f.Tally.LostPhase(c.Counter)
	}
	phase.Begin(f, c)
	wound.DropIfFelled(f, c)
	c.Cease(table.Stunned | table.Aborted)
	check.BreakOut(f, c)
	power.Upkeep(f, c)
	movement.Float(f, c)
	wound.SufferTerrain(f, c, c.Footprint())
	switch {
	case lost == "" && !c.Is(table.Stunned|table.Unconscious):
		f.Parries = fight.LapseParries(f.Parries, c.ID)
		f.Activate(c)
		return
	case c.OutAt == f.Moment() && !f.Recovery.InSegmentOfKnockout:
	case lost == fight.LostToKnockout && c.Stun >= f.Recovery.EachPhaseTo:
		recovery.Take(f, c, false)
	}
	phase.Finish(f, c)
}

func tellPhase(f *fight.Fight, c *fight.Character, lost string) {
	f.Tell(func() event.Event {
		text := fmt.Sprintf("Turn %d, segment %d: %s %s.", f.Turn, f.Segment, c.Name, cmp.Or(lost, "acts"))
		return event.Event{
			Type: event.Phase, Who: c.Name, Text: text, Minor: lost == "" || !c.InFight(),
			Rule: fmt.Sprintf("SPD %d has phases in segments %s. Within a segment the higher DEX goes first.",
				c.SPD, fight.SegmentsOf(c.SPD)),
			Fields: story.Fields(struct {
				Turn    int `json:"turn"`
				Segment int `json:"segment"`
			}{f.Turn, f.Segment}),
		}
	}, c).Public()
}

// resume goes back to the phase that the GM last put aside.
func resume(f *fight.Fight) {
	last := len(f.Waiting) - 1
	c := f.All[f.Waiting[last]]
	f.Waiting = f.Waiting[:last:last]
	f.Activate(c)
}
