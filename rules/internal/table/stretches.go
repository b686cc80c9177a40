package table

import (
	"iter"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// Stretches yields a legal leg in pieces, for the caller to travel. Each but the last is Paused at a step
// that meets a trigger, which goes off there. Then again says how the mover may go on, and if the rest
// of the leg is no longer possible, the move ends. One that runs into someone unseen may have no pieces at all.
func (t *Table) Stretches(c *Counter, leg *Leg, again func() (Gait, error)) iter.Seq[*Leg] {
	return func(yield func(*Leg) bool) {
		for leg != nil {
			way, met := t.ShortOfUnseen(c, leg)
			steps := t.stepsToTrigger(way)
			if steps == 0 {
				if way == nil || yield(way) {
					t.Discover(c, met)
				}
				return
			}
			part := t.firstSteps(c, leg, steps)
			part.Paused = true
			if !yield(part) {
				return
			}
			t.RunTriggers()
			leg = t.rest(c, leg, part, again)
		}
	}
}

// firstSteps is the beginning of a legal leg, with no dive. All that can be wrong with it is that it ends on someone.
func (t *Table) firstSteps(c *Counter, leg *Leg, steps int) *Leg {
	level := leg.Gait
	level.Sink = 0
	part, _ := t.Plan(c, level, Order{Steps: leg.Steps[:steps], Altitude: leg.Altitude})
	return part
}

// rest is what is left of a leg after a part of it, or nil if the mover can go no further.
func (t *Table) rest(c *Counter, leg, part *Leg, again func() (Gait, error)) *Leg {
	if c.Removed || c.Place() != part.To {
		return nil
	}
	gait, err := again()
	if err == nil {
		leg, err = t.Plan(c, gait, Order{Steps: leg.Steps[len(part.Steps):], Altitude: leg.asked})
	}
	if err != nil {
		t.halt(c, part)
		return nil
	}
	return leg
}

// stepsToTrigger counts the steps up to the first that meets a trigger on the way, or gives 0.
func (t *Table) stepsToTrigger(leg *Leg) int {
	if len(t.Triggers) == 0 || leg == nil || t.Trying() || leg.Gait.Jump != NoJump || len(leg.Cells) < 3 {
		return 0
	}
	return 1 + slices.IndexFunc(leg.Cells[1:len(leg.Cells)-1], func(cell grid.Cell) bool {
		return slices.ContainsFunc(t.Triggers, func(trigger Trigger) bool { return trigger.awaits(cell) })
	})
}

// halt ends a move that a trigger has cut short. Someone who was passing an ally steps back to a free cell.
func (t *Table) halt(c *Counter, part *Leg) {
	back := part.To
	for _, cell := range slices.Backward(part.Cells) {
		back = board.Place{Cell: cell, Altitude: c.Altitude}
		if t.Free(back, c) {
			break
		}
	}
	t.Put(c, back)
	t.Note(event.Halted, c, "%s gets no further than %s.", c, c.At).Public()
	t.Because("A trigger goes off at the step that meets it. If the rest of the move is then impossible, it ends there.")
}
