package mode

import (
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
)

// Lesson is the mode in which a lesson keeps a preview on the map.
type Lesson struct {
	// Shown gives the command to preview, if there is one just now. It is nil outside a lesson.
	Shown func() (command.Command, bool)

	seat  *seat.Seat
	tools *Toolbox
}

// Plan is the lesson's preview, which a click leaves alone. It gives way to a tool.
func (m *Lesson) Plan(sight.Spot) (Plan, bool) {
	if m.Shown == nil || m.tools.Tool() != NoTool {
		return Plan{}, false
	}
	order, shown := m.Shown()
	if !shown {
		return Plan{}, false
	}
	plan := Trying(m.seat.Sight, "", order, sight.Spot{})
	if forecast := plan.Preview.Forecast; forecast != nil {
		plan.Target = m.seat.At(forecast.To)
		if target, named := m.seat.Table.Character(order.Target()); named {
			plan.Target = sight.On(target)
		}
	}
	return Instead(plan, func() {}), true
}

// Hint says whose preview it is.
func (m *Lesson) Hint() string {
	plan, shown := m.Plan(sight.Spot{})
	if !shown {
		return ""
	}
	return "The lesson is showing a preview: " + plan.Preview.Title
}

// Cancel does not leave the lesson.
func (m *Lesson) Cancel() bool { return false }
