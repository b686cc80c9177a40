package move

import (
	"fmt"
	"iter"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
)

// Travel carries a legal leg out. It is a "half" or a "full" action.
func Travel(t *table.Table, c *table.Counter, leg *Leg, action string) {
	c.At, c.Altitude, c.Mode, c.Path = leg.To.Cell, leg.To.Altitude, leg.Gait.Name, leg.Path
	if len(leg.Cells) > 1 {
		c.Facing = leg.Path.Heading
	}
	t.Enters(leg.Cells[1:]...)
	t.CarryAlong()
	tellMoved(t, c, leg, action)
	motion := [...]event.Motion{
		table.NoJump: event.Glide, table.Leaps: event.Leap, table.Teleports: event.Blink,
	}[leg.Gait.Jump]
	shown := 0
	for i := 1; leg.Gait.Tunnels && i < len(leg.Cells); i++ {
		if obstacle, met := t.Board.Obstacle(leg.Cells[i-1], leg.Cells[i], leg.Altitude); met {
			t.Break(obstacle.Sections)
			t.Cue(event.Cue{Motion: motion, Who: c.Name, Path: leg.Cells[shown:i]})
			t.Note(event.Wall, c, "%s tunnels through %s.", c, t.WallName(obstacle.Toughest)).Public()
			t.Cue(event.Cue{Motion: event.Burst, Sections: obstacle.Sections, Path: leg.Cells[i-1 : i+1]})
			shown = i - 1
		}
	}
	t.Cue(event.Cue{Motion: motion, Who: c.Name, Path: leg.Cells[shown:]})
}

func tellMoved(t *table.Table, c *table.Counter, leg *Leg, action string) {
	if t.Quiet {
		return
	}
	text := fmt.Sprintf("%s %s %s to %s", c.Name, leg.Gait.Does, t.Length(leg.Path.Cost-leg.Gait.SoFar.Cost), c.At)
	if c.Altitude != leg.From.Altitude {
		text = fmt.Sprintf("%s %s to %s and altitude %s, at a cost of %s",
			c.Name, leg.Gait.Does, c.At, t.Length(c.Altitude), t.Length(leg.Path.Cost-leg.Gait.SoFar.Cost))
	}
	rule := fmt.Sprintf("%s can %s %s, and up to %s is a half move.",
		c.Name, leg.Gait.Verb, t.Length(leg.Gait.Rate), t.Length(leg.Gait.Half))
	mode := leg.Gait.Steering.TurnMode(leg.Path.Cost)
	if mode > 0 {
		rule += fmt.Sprintf(" A flight of %s has Turn Mode %s, the least distance between two turns.",
			t.Length(leg.Path.Cost), t.Length(mode))
	}
	moved := event.Event{
		Type: event.Moved, Who: c.Name, Text: fmt.Sprintf("%s: a %s move.", text, action), Rule: rule,
		Fields: story.Fields(struct {
			From     grid.Cell `json:"from"`
			To       grid.Cell `json:"to"`
			Cells    int       `json:"cells"`
			Action   string    `json:"action"`
			TurnMode int       `json:"turn_mode,omitempty"`
			By       string    `json:"by"`
			Path     string    `json:"path,omitempty"`
		}{leg.From.Cell, c.At, leg.Path.Cost, action, mode, leg.Gait.Name, command.Steps(leg.Steps).Text()}),
	}
	t.Tell(func() event.Event { return moved }, c).PublicAs("%s.", text)
}

// Stretches yields a legal leg in pieces, for the caller to travel. Each but the last is Paused at a step
// that meets a trigger, which goes off there. Then again says how the mover may go on, and if the rest
// of the leg is no longer possible, the move ends. One that runs into someone unseen may have no pieces at all.
func Stretches(t *table.Table, c *table.Counter, leg *Leg, again func() (table.Gait, error)) iter.Seq[*Leg] {
	return func(yield func(*Leg) bool) {
		for leg != nil {
			way, met := ShortOfUnseen(t, c, leg)
			steps := stepsToTrigger(t, way)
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
	part, _ := Plan(t, c, level, Order{Steps: leg.Steps[:steps], Altitude: leg.Altitude})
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
func stepsToTrigger(t *table.Table, leg *Leg) int {
	if len(t.Triggers) == 0 || leg == nil || t.Trying() || leg.Gait.Jump != table.NoJump || len(leg.Cells) < 3 {
		return 0
	}
	return 1 + slices.IndexFunc(leg.Cells[1:len(leg.Cells)-1], func(cell grid.Cell) bool {
		return slices.ContainsFunc(t.Triggers, func(trigger table.Trigger) bool { return trigger.Awaits(cell) })
	})
}

// halt ends a move that a trigger has cut short. Someone who was passing an ally steps back to a free cell.
func halt(t *table.Table, c *table.Counter, part *Leg) {
	back := part.To
	for _, cell := range slices.Backward(part.Cells) {
		back = board.Place{Cell: cell, Altitude: c.Altitude}
		if t.Free(back, c) {
			break
		}
	}
	t.Put(c, back)
	t.Note(event.Halted, c, "%s gets no further than %s.", c, c.At).Public()
	t.Because("A trigger goes off at the step that meets it. " +
		"If the rest of the move is then impossible, it ends there.")
}
