package table

import (
	"iter"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// Stretches yields a legal leg in pieces, for the caller to travel. Each but the last is Paused at a step
// that meets a trigger, which goes off there. Then again says how the mover may go on, and if the rest
// of the leg is no longer possible, the move ends.
func (t *Table) Stretches(c *Counter, leg *Leg, again func() (Gait, error)) iter.Seq[*Leg] {
	return func(yield func(*Leg) bool) {
		for steps := t.stepsToTrigger(leg); steps > 0; steps = t.stepsToTrigger(leg) {
			level := leg.Gait
			level.Sink = 0
			// All that can be wrong with a part of a legal leg is that it pauses on an ally.
			part, _ := t.Plan(c, level, Order{Steps: leg.Steps[:steps], Altitude: leg.Altitude})
			part.Paused = true
			if !yield(part) {
				return
			}
			t.RunTriggers()
			gait, err := again()
			if err == nil && !c.Removed && c.Place() == part.To {
				leg, err = t.Plan(c, gait, Order{Steps: leg.Steps[steps:], Altitude: leg.asked})
				if err == nil {
					continue
				}
			}
			t.halt(c, part)
			return
		}
		yield(leg)
	}
}

// stepsToTrigger counts the steps up to the first that meets a trigger on the way, or gives 0.
func (t *Table) stepsToTrigger(leg *Leg) int {
	if len(t.Triggers) == 0 || t.Preview != nil || leg.Gait.Jump != NoJump || len(leg.Cells) < 3 {
		return 0
	}
	return 1 + slices.IndexFunc(leg.Cells[1:len(leg.Cells)-1], func(cell grid.Cell) bool {
		return slices.ContainsFunc(t.Triggers, func(trigger Trigger) bool { return trigger.awaits(cell) })
	})
}

// halt ends a move that a trigger has cut short. Someone who was passing an ally steps back to a free cell.
func (t *Table) halt(c *Counter, part *Leg) {
	if c.Removed || c.Place() != part.To {
		return
	}
	back := part.To
	for _, cell := range slices.Backward(part.Cells) {
		back = board.Place{Cell: cell, Altitude: c.Altitude}
		if t.Free(back, c) {
			break
		}
	}
	t.Put(c, back)
	t.Note("halted", c, "%s gets no further than %s.", c.Name, c.At)
	t.Because("A trigger goes off at the step that meets it. If the rest of the move is then impossible, it ends there.")
}
