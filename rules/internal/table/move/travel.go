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
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/script"
	"knockback/rules/internal/table/space"
)

// Travel carries a legal leg out. It is a "half" or a "full" action.
func Travel(t *table.Table, c *table.Counter, leg *Leg, action string) {
	c.MoveTo(leg.To)
	c.Mode, c.Path = leg.Gait.Name, leg.Path
	if len(leg.Way) > 1 && leg.Path.Steps > leg.Gait.SoFar.Steps && !leg.Gait.Backs {
		c.Facing = leg.Path.Heading
	}
	t.Enters(c, slices.Concat([]board.Place{leg.From}, leg.Way, []board.Place{leg.To})...)
	c.Shape = leg.Shape
	t.CarryAlong()
	tellMoved(t, c, leg, action)
	motion := [...]event.Motion{
		table.NoJump: event.Glide, table.Leaps: event.Leap, table.Teleports: event.Blink,
	}[leg.Gait.Jump]
	shown := 0
	for i := 1; leg.Gait.Tunnels && i < len(leg.Way); i++ {
		if obstacle, met := tunnelled(t, c, leg, i); met {
			t.Cue(table.CueOf(motion, c.Name, leg.Way[shown:i]...))
			t.Note(event.Wall, c, "%s tunnels through %s.", c, t.WallName(obstacle.Toughest)).Public()
			burst := table.CueOf(event.Burst, "", leg.Way[i-1:i+1]...)
			burst.Sections = obstacle.Sections
			t.Cue(burst)
			rebuild.Break(t, obstacle.Sections)
			shown = i - 1
		}
	}
	cue := table.CueOf(motion, c.Name, leg.Way[shown:]...)
	if leg.Gait.Hangs {
		cue.Effect = "line"
	}
	t.Cue(cue)
}

// tunnelled finds what a tunneller breaks with the i-th step.
func tunnelled(t *table.Table, c *table.Counter, leg *Leg, i int) (board.Obstacle, bool) {
	if h := leg.Steps[i-1]; h.Rise() == 0 || !t.Board.Joined(leg.Way[i-1], leg.Way[i]) {
		return t.Board.Hindrance(c.FootprintAt(leg.Way[i-1]), h, nil)
	}
	return t.Board.ObstacleOf(t.Board.Piercing(c.FootprintAt(leg.Way[i]))...)
}

func movedText(t *table.Table, c *table.Counter, leg *Leg) string {
	does, cost := c.Name+" "+leg.Gait.Spoken().Does, t.Length(leg.Path.Cost-leg.Gait.SoFar.Cost)
	switch floor := t.FloorName(c.Place()); {
	case c.Altitude == leg.From.Altitude:
		return fmt.Sprintf("%s %s to %s", does, cost, t.Where(c.Place()))
	case floor == "":
		return fmt.Sprintf("%s to %s and altitude %s, at a cost of %s", does, c.At, t.Length(c.Altitude), cost)
	case c.Altitude > leg.From.Altitude:
		return fmt.Sprintf("%s up to %s (on %s), at a cost of %s", does, c.At, floor, cost)
	default:
		return fmt.Sprintf("%s down to %s (on %s), at a cost of %s", does, c.At, floor, cost)
	}
}

func tellMoved(t *table.Table, c *table.Counter, leg *Leg, action string) {
	if t.Quiet {
		return
	}
	text := movedText(t, c, leg)
	rule := fmt.Sprintf("%s can %s %s, and up to %s is a half move.",
		c.Name, leg.Gait.Spoken().Verb, t.Length(leg.Gait.Rate), t.Length(leg.Gait.Half))
	mode := leg.Gait.Steering.TurnMode(leg.Path.Cost)
	if mode > 0 {
		rule += fmt.Sprintf(" A %s of %s has Turn Mode %s, the least distance between two turns.",
			tripOf(leg.Gait), t.Length(leg.Path.Cost), t.Length(mode))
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
			Altitude int       `json:"altitude"`
		}{
			leg.From.Cell, c.At, leg.Path.Cost, action, mode, leg.Gait.Name,
			command.Steps(leg.Steps).Text(), c.Altitude,
		}),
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
