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
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/recovery"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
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
		power.Ripen(f, c)
	}
	wound.FailPowers(f)
	for _, c := range f.Present {
		c.FreshPhase()
		c.Stance.Concentration, c.Stance.Multiple = "", false
		c.Cease(table.Stunned | table.Noncombat | table.Holding | table.Aborted)
		c.Fought, c.FoughtBefore, c.ActedAt = false, false, 0
	}
}

// tidy ends what cannot go on: falls, grips, and the phases of the felled.
func tidy(f *fight.Fight) {
	wound.DropToppled(f)
	felledCarrier := func(c *fight.Character) bool {
		return c.Is(table.Stunned|table.Unconscious|table.Desolid) && grip.Burden(f, c) != ""
	}
	for _, c := range f.Those(felledCarrier) {
		grip.Unload(f, c, c.Place())
	}
	for _, c := range f.All {
		if c.Removed && f.Timing.Actor == c.ID {
			f.Timing.Actor = table.Nobody
		}
		if !c.Removed && f.Ready(c) && c.Is(table.Stunned|table.Unconscious) {
			phase.Finish(f, c)
			wound.DropToppled(f)
		}
		if !c.Removed && c.Is(table.Stunned|table.Unconscious) {
			grip.Unload(f, c, c.Place())
		}
		if c.Is(table.Desolid) && !c.Removed && f.Carrier(c.Counter) != nil {
			grip.Unload(f, f.Of(f.Carrier(c.Counter)), c.Place())
		}
		grip.ReleaseIfBroken(f, c)
		f.Shelter(c)
		if c.Vehicle && !c.Removed {
			wound.JudgeWreck(f, c)
			wound.DropToppled(f)
		}
		if c.SetOn.Target != "" && c.SetOn.From != c.Place() {
			c.SetOn = fight.SetOn{}
		}
	}
	f.CarryAlong()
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

func closeSegment(f *fight.Fight) {
	f.Closed = true
	// Putting everyone in order is slow, and in most segments nothing lands.
	if slices.ContainsFunc(f.Present, func(c *fight.Character) bool { return c.Delayed != nil || len(c.Pending) > 0 }) {
		for _, c := range f.InOrder() {
			if c.Delayed != nil && c.Delayed.Due <= f.Moment() {
				attack.LandDelayed(f, c)
			}
			power.Ripen(f, c)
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
