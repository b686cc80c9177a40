package move

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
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
