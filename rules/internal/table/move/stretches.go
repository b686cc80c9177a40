package move

import (
	"iter"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
	"knockback/rules/internal/table/space"
)

// Stretches yields a legal leg in pieces, for the caller to travel. Each but the last is Paused at a step
// that meets a trigger, which goes off there. Then again says how the mover may go on, and if the rest
// of the leg is no longer possible, the move ends. One that runs into someone unseen may have no pieces at all.
func Stretches(t *table.Table, c *table.Counter, leg *Leg, again func() (table.Gait, error)) iter.Seq[*Leg] {
	return func(yield func(*Leg) bool) {
		for leg != nil {
			way, met := ShortOfUnseen(t, c, leg)
			steps := stepsToTrigger(t, c, way)
			if steps == 0 {
				if way == nil || yield(way) {
					Discover(t, c, met)
				}
				return
			}
			part := firstSteps(t, c, leg, steps)
			part.Paused = true
			if !yield(part) {
				return
			}
			script.RunTriggers(t)
			leg = rest(t, c, leg, part, again)
		}
	}
}

// firstSteps is the beginning of a legal leg, with no dive. All that can be wrong with it is that it ends on someone.
func firstSteps(t *table.Table, c *table.Counter, leg *Leg, steps int) *Leg {
	level := leg.Gait
	level.Sink = 0
	order := Order{Steps: leg.Steps[:steps], Altitude: leg.Way[steps].Altitude}
	part, _ := Plan(t, c, level, order)
	return part
}

// rest is what is left of a leg after a part of it, or nil if the mover can go no further.
func rest(t *table.Table, c *table.Counter, leg, part *Leg, again func() (table.Gait, error)) *Leg {
	if c.Removed || c.Place() != part.To {
		return nil
	}
	gait, err := again()
	if err == nil {
		leg, err = Plan(t, c, gait, Order{Steps: leg.Steps[len(part.Steps):], Altitude: leg.asked})
	}
	if err != nil {
		halt(t, c, part)
		return nil
	}
	return leg
}

// stepsToTrigger counts the steps up to the first that meets a trigger on the way, or gives 0.
func stepsToTrigger(t *table.Table, c *table.Counter, leg *Leg) int {
	if len(t.Triggers) == 0 || leg == nil || t.Trying() || leg.Gait.Jump != table.NoJump {
		return 0
	}
	for i := 1; i < len(leg.Way)-1; i++ {
		from, to := leading(c, leg.Gait, leg.Way[i-1]), leading(c, leg.Gait, leg.Way[i])
		if slices.ContainsFunc(t.Triggers, func(trigger table.Trigger) bool { return t.Trips(&trigger, from, to) }) {
			return i
		}
	}
	return 0
}

// halt ends a move that a trigger has cut short. Someone who was passing an ally steps back to a free cell.
func halt(t *table.Table, c *table.Counter, part *Leg) {
	back := part.To
	for _, back = range slices.Backward(part.Way) {
		if space.Free(t, back, c) {
			break
		}
	}
	space.Put(t, c, back)
	t.Note(event.Halted, c, "%s gets no further than %s.", c, c.At).Public()
	t.Because("A trigger goes off at the step that meets it. " +
		"If the rest of the move is then impossible, it ends there.")
}
