package hero

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/script"
)

// timing is where the speed chart stands.
type timing struct {
	Turn    int `json:"turn"`
	Segment int `json:"segment"`
	// Actor is the ID of the character whose phase it is.
	Actor int `json:"actor"`
	// Waiting are those whose phases the GM has put aside, to go on afterwards: the last, first.
	Waiting []int `json:"waiting"`
	// Parries are the Blocks that may yet change the order of a segment.
	Parries []Parry `json:"parries"`
	// Opened and Closed say how far the segment has come.
	Opened bool `json:"opened"`
	Closed bool `json:"closed"`
	// Idle counts the turns that have ended since anyone could act, that turn included.
	Idle    int  `json:"idle"`
	Stopped bool `json:"stopped"`
}

var speedChart = [table.Segments + 1][]int{
	1: {7}, 2: {6, 12}, 3: {4, 8, 12}, 4: {3, 6, 9, 12}, 5: {3, 5, 8, 10, 12}, 6: {2, 4, 6, 8, 10, 12},
	7: {2, 4, 6, 7, 9, 11, 12}, 8: {2, 3, 5, 6, 8, 9, 11, 12}, 9: {2, 3, 4, 6, 7, 8, 10, 11, 12},
	10: {2, 3, 4, 5, 6, 8, 9, 10, 11, 12}, 11: {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, 12: {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
}

// onChart reads the speed chart. Everyone has the opening segment 12.
func onChart(spd, turn, segment int) bool {
	return turn == 1 && segment == table.Segments || slices.Contains(speedChart[spd], segment)
}

func (c *Character) hasPhase(turn, segment int) bool {
	return onChart(c.SPD, turn, segment) && table.Moment(turn, segment) >= c.NoPhaseBefore
}

// changeSpeed makes someone whose SPD has changed wait for a segment that the old and the new share, or for the next turn.
func (f *Fight) changeSpeed(c *Character, old int) {
	if old == c.SPD || !f.Time.SPDChangeWaits {
		return
	}
	segment := f.Segment
	if c.Done || f.Closed {
		segment++
	}
	for ; segment <= table.Segments; segment++ {
		if onChart(old, f.Turn, segment) && c.hasPhase(f.Turn, segment) {
			break
		}
	}
	c.NoPhaseBefore = table.Moment(f.Turn, segment)
}

// Now gives the turn and the segment.
func (f *Fight) Now() (turn, segment int) { return f.Turn, f.Segment }

func (f *Fight) moment() int { return table.Moment(f.Turn, f.Segment) }

// order compares two characters by who acts first.
func (f *Fight) order(a, b *Character) int {
	bySPD := 0
	if f.Time.TiesBySPD {
		bySPD = b.SPD - a.SPD
	}
	return cmp.Or(b.DEX-a.DEX, bySPD, a.Lot-b.Lot, a.ID-b.ID)
}

// Settle tidies up after a command, and runs the clock on to whoever acts next.
func (f *Fight) Settle() {
	f.tidy()
	if f.FreePlay {
		f.settleFreePlay()
		return
	}
	if f.Stopped && f.anyoneConscious() {
		f.Stopped = false
	}
	for f.timing.Actor == table.Nobody && !f.Stopped && !f.FreePlay && len(f.Present) > 0 {
		f.CountKnockouts()
		f.tick()
		f.tidy()
		if script.RunTriggers(f.Table) {
			f.tidy()
		}
	}
}

// settleFreePlay readies everyone for a fresh phase. A Haymaker has no segment to wait for.
func (f *Fight) settleFreePlay() {
	for _, c := range f.inOrder() {
		if c.Delayed != nil {
			f.landDelayed(c)
		}
	}
	f.failPowers()
	for _, c := range f.Present {
		c.freshPhase()
		c.Cease(table.Stunned | table.Noncombat | table.Holding | table.Aborted)
		c.Fought, c.FoughtBefore, c.ActedAt = false, false, 0
	}
}

// tidy ends what cannot go on: falls, grips, and the phases of the felled.
func (f *Fight) tidy() {
	f.drop()
	for _, c := range f.those(func(c *Character) bool { return c.Is(table.Stunned|table.Unconscious) && f.burden(c) != "" }) {
		f.unload(c, c.At)
	}
	for _, c := range f.All {
		if c.Removed && f.timing.Actor == c.ID {
			f.timing.Actor = table.Nobody
		}
		if !c.Removed && f.ready(c) && c.Is(table.Stunned|table.Unconscious) {
			f.finishPhase(c)
			f.drop()
		}
		if !c.Removed && c.Is(table.Stunned|table.Unconscious) {
			f.unload(c, c.At)
		}
		f.checkGrip(c)
	}
	f.CarryAlong()
}

func (f *Fight) anyoneConscious() bool {
	return slices.ContainsFunc(f.Present, func(c *Character) bool { return !c.Is(table.Unconscious) })
}

// tick does the next thing on the speed chart.
func (f *Fight) tick() {
	switch next := f.nextToAct(); {
	case len(f.Waiting) > 0:
		f.resume()
	case f.Closed:
		f.failPowers()
		if f.Segment++; f.Segment > table.Segments {
			f.Turn, f.Segment = f.Turn+1, 1
		}
		f.Opened, f.Closed = false, false
	case !f.Opened:
		f.openSegment()
	case next != nil:
		f.takePhase(next)
	default:
		f.closeSegment()
	}
}

func (f *Fight) nextToAct() *Character {
	if slices.ContainsFunc(f.Parries, func(p Parry) bool { return p.Due }) {
		waiting := slices.DeleteFunc(f.inOrder(), func(c *Character) bool { return c.Done || !c.hasPhase(f.Turn, f.Segment) })
		if len(waiting) > 0 {
			return blockersFirst(waiting, f.Parries)[0]
		}
	}
	var next *Character
	for _, c := range f.Present {
		if !c.Done && c.hasPhase(f.Turn, f.Segment) && (next == nil || f.order(c, next) < 0) {
			next = c
		}
	}
	return next
}

func (f *Fight) openSegment() {
	f.Opened = true
	for _, c := range f.Present {
		c.Done = false
		if c.Is(table.Holding) && c.hasPhase(f.Turn, f.Segment) {
			f.Note(event.Lost, c, "%s's held phase is lost.", c).Public()
			f.Because("A held phase is lost when the segment of the holder's next phase begins.")
			f.finishPhase(c)
		}
	}
	script.RunTimers(f.Table)
	f.Parries = fallDue(f.Parries, func(id int) bool {
		c := f.All[id]
		return !c.Removed && c.hasPhase(f.Turn, f.Segment) && c.lostTo() == ""
	})
}

// takePhase begins a character's phase on the chart. One that is lost passes by itself.
func (f *Fight) takePhase(c *Character) {
	c.Done = true
	lost := c.lostTo()
	if f.tellPhase(c, lost); lost != "" {
		f.CountLostPhase(c.Counter)
	}
	f.beginPhase(c)
	f.dropIfFelled(c)
	c.Cease(table.Stunned | table.Aborted)
	f.upkeep(c)
	f.float(c)
	f.sufferTerrain(c, c.Place())
	switch {
	case lost == "" && !c.Is(table.Stunned|table.Unconscious):
		f.Parries = lapse(f.Parries, c.ID)
		f.activate(c)
		return
	case c.OutAt == f.moment() && !f.Recovery.InSegmentOfKnockout:
	case lost == lostToKnockout && c.Stun >= f.Recovery.EachPhaseTo:
		f.takeRecovery(c, false)
	}
	f.finishPhase(c)
}

const lostToKnockout = "is unconscious"

// lostTo says why a character's next phase will pass by itself, if it will.
func (c *Character) lostTo() string {
	switch {
	case c.Is(table.Dead):
		return "is dead"
	case c.Is(table.Unconscious):
		return lostToKnockout
	case c.Is(table.Stunned):
		return "spends the phase getting over being Stunned"
	case c.Is(table.Aborted):
		return "has already spent this phase by aborting"
	case c.Delayed != nil:
		return "is still winding up"
	}
	return ""
}

func (f *Fight) activate(c *Character) {
	f.timing.Actor, f.Idle = c.ID, 0
	f.HandTo(c.Counter)
}

func (f *Fight) closeSegment() {
	f.Closed = true
	for _, c := range f.inOrder() {
		if c.Delayed != nil && c.Delayed.Due <= f.moment() {
			f.landDelayed(c)
		}
	}
	f.failPowers()
	for _, c := range f.Present {
		if c.Is(table.Blinded) && c.BlindUntil == f.moment() {
			c.Cease(table.Blinded)
			f.Note(event.Condition, c, "%s can see again.", c).Public()
		}
	}
	goal.Judge(f.Table)
	if f.Segment < table.Segments {
		return
	}
	f.afterSegment12()
	f.TurnsDone = f.Turn
	goal.Judge(f.Table)
	if f.Idle++; f.Idle > 1 {
		f.Stopped = true
		f.Note(event.Clock, nil, "Nobody has been able to act for a whole turn, so the clock stops.").Public()
	}
}

func (f *Fight) inOrder() []*Character { return slices.SortedFunc(slices.Values(f.Present), f.order) }

func (f *Fight) tellPhase(c *Character, lost string) {
	f.Tell(func() event.Event {
		text := fmt.Sprintf("Turn %d, segment %d: %s %s.", f.Turn, f.Segment, c.Name, cmp.Or(lost, "acts"))
		return event.Event{
			Type: event.Phase, Who: c.Name, Text: text, Minor: lost == "" || c.Is(table.Unconscious),
			Rule: fmt.Sprintf("SPD %d has phases in segments %s. Within a segment the higher DEX goes first.", c.SPD, segmentsOf(c.SPD)),
			Fields: story.Fields(struct {
				Turn    int `json:"turn"`
				Segment int `json:"segment"`
			}{f.Turn, f.Segment}),
		}
	}, c).Public()
}

func segmentsOf(spd int) string {
	var numbers []string
	for _, segment := range speedChart[spd] {
		numbers = append(numbers, fmt.Sprint(segment))
	}
	return form.Listed(numbers, "and")
}

// resume goes back to the phase that the GM last put aside.
func (f *Fight) resume() {
	last := len(f.Waiting) - 1
	c := f.All[f.Waiting[last]]
	f.Waiting = f.Waiting[:last:last]
	f.activate(c)
}

// those lists whoever something is true of, in the order of play: dice are rolled for them in that order, not the file's.
func (f *Fight) those(are func(*Character) bool) (some []*Character) {
	for _, c := range f.Present {
		if are(c) {
			some = append(some, c)
		}
	}
	slices.SortFunc(some, f.order)
	return some
}
