package move

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// ShortOfUnseen gives a leg as far as the last free cell before anyone unseen whom it runs into,
// and who that is. The leg is nil if that leaves none of it. A preview never runs into anyone.
func ShortOfUnseen(t *table.Table, c *table.Counter, leg *Leg) (*Leg, *table.Counter) {
	if !t.StopsAtUnseen || t.Trying() {
		return leg, nil
	}
	var met *table.Counter
	steps := len(leg.Cells)
	for _, other := range t.Counters {
		if other.Rides > 0 || !t.Overlooks(c, other) {
			continue
		}
		if before, meets := leg.stepsBefore(c, other); meets && before < steps {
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
		if t.Free(board.Place{Cell: leg.Cells[steps], Altitude: leg.Altitude}, c) {
			return firstSteps(t, c, leg, steps), met
		}
	}
	return nil, met
}

// stepsBefore counts the steps that a mover can take before running into someone, if the leg does.
func (l *Leg) stepsBefore(c, other *table.Counter) (steps int, meets bool) {
	last, bars := len(l.Cells)-1, barredBy(c, other) && l.Gait.Jump == table.NoJump
	body := other.Footprint()
	filled := func(cell grid.Cell) bool { return body.Fills(board.Place{Cell: cell, Altitude: l.Altitude}) }
	switch at := slices.IndexFunc(l.Cells[1:], filled); {
	case bars && body.FillsAny(l.From.Cell, l.From.Altitude, l.Altitude):
		return 0, true
	case bars && at >= 0:
		return at, true
	}
	return last, body.Overlaps(c.FootprintAt(l.To)) || bars && body.FillsAny(l.To.Cell, l.To.Altitude, l.Altitude)
}

// jumpShort is a leap or a teleport to the last cell of its line that will do, or nil.
func jumpShort(t *table.Table, c *table.Counter, leg *Leg) *Leg {
	last := len(leg.Cells) - 1
	if last == 0 {
		return nil
	}
	var line []grid.Cell
	for cell := range t.Board.Grid.Line(leg.Cells[last-1], leg.Cells[last-1], leg.To.Cell) {
		if cell == leg.To.Cell {
			break
		}
		line = append(line, cell)
	}
	for _, cell := range slices.Backward(line) {
		shorter := Order{Cells: append(slices.Clone(leg.Cells[1:last]), cell), Altitude: leg.asked}
		short, err := Plan(t, c, leg.Gait, shorter)
		if err == nil && t.Free(short.To, c) {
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
