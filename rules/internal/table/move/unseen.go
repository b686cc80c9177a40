package move

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// ShortOfUnseen gives a leg as far as the last free cell before anyone unseen whom it runs into,
// and who that is. The leg is nil if that leaves none of it. A preview never runs into anyone.
func ShortOfUnseen(t *table.Table, c *table.Counter, leg *Leg) (*Leg, *table.Counter) {
	if !t.StopsAtUnseen || t.Trying() {
		return leg, nil
	}
	var met *table.Counter
	steps := len(leg.Way)
	for _, other := range t.Counters {
		if other.Rides > 0 || !t.Overlooks(c, other) {
			continue
		}
		if before, meets := leg.stepsBefore(t, c, other); meets && before < steps {
			met, steps = other, before
		}
	}
	switch {
	case met == nil:
		return leg, nil
	case leg.Gait.Jump != table.NoJump:
		return jumpShort(t, c, leg), met
	}
	for ; steps > 0; steps-- {
		part := firstSteps(t, c, leg, steps)
		if end := (board.Footprint{Place: part.To, Shape: part.Shape}); t.Occupant(end, c) == nil && t.Board.Fits(end) {
			return part, met
		}
	}
	return nil, met
}

// stepsBefore counts the steps that a mover can take before running into someone, if the leg does.
func (l *Leg) stepsBefore(t *table.Table, c, other *table.Counter) (steps int, meets bool) {
	last, bars := len(l.Way)-1, barredBy(t, c, other) && l.Gait.Jump == table.NoJump
	body := other.Footprint()
	filled := func(p board.Place) bool { return t.Board.Overlap(body, leading(c, l.Gait, p)) }
	switch at := slices.IndexFunc(l.Way[1:], filled); {
	case bars && t.Board.Sweeps(c.Footprint(), l.Way[0].Altitude, body):
		return 0, true
	case bars && at >= 0:
		return at, true
	}
	end := board.Footprint{Place: l.To, Shape: l.Shape}
	return last, t.Board.Overlap(body, end) || bars && t.Board.Sweeps(end.At(l.End()), l.To.Altitude, body)
}

// jumpShort is a leap or a teleport to the last cell of its line that will do, or nil.
func jumpShort(t *table.Table, c *table.Counter, leg *Leg) *Leg {
	last := len(leg.Way) - 1
	if last == 0 {
		return nil
	}
	for _, cell := range slices.Backward(t.Board.CellsBetween(leg.Way[last-1].Cell, leg.To.Cell)) {
		shorter := Order{Way: append(slices.Clone(leg.Way[1:last]), board.Place{Cell: cell}), Altitude: leg.asked}
		short, err := Plan(t, c, leg.Gait, shorter)
		if err == nil && space.Free(t, short.To, c) {
			return short
		}
	}
	return nil
}

// Discover reveals whoever a mover has run into, if anyone.
func Discover(t *table.Table, c, met *table.Counter) {
	if met == nil {
		return
	}
	met.Hidden = false
	t.Interruptions++
	t.Note(event.Halted, c, "%s runs into %s, who was hidden at %s.", c, met, met.At).Public().WithRule()
	t.Because("A move that runs into someone unseen ends on the last free cell before them, and reveals them.")
	t.Cue(event.Cue{Motion: event.Say, Who: met.Name, Label: "Revealed"})
}
