package mode

import (
	"knockback/game/internal/notice"
	"knockback/game/internal/sight"
)

// Menu is the mode in which a menu's item, or a line at the console, is previewed in place of the pointer's plan.
type Menu struct {
	notices    *notice.Board
	considered *Plan
}

// Plan is the one that is being considered.
func (m *Menu) Plan(sight.Spot) (Plan, bool) {
	if m.considered == nil {
		return Plan{}, false
	}
	return *m.considered, true
}

// Hint has nothing to add.
func (m *Menu) Hint() string { return "" }

// Cancel is left to the window, whose menu it is.
func (m *Menu) Cancel() bool { return false }

// Consider previews a plan. Nil goes back to the pointer.
func (m *Menu) Consider(plan *Plan) {
	if plan != m.considered {
		m.notices.Changed()
		m.considered = plan
	}
}

// Draft previews a line that is being typed, once it makes sense.
func (s *Stack) Draft(line string) {
	s.notices.Touch()
	s.Menu.considered = nil
	order, err := s.seat.Battle.Parse(line)
	if err != nil {
		return
	}
	if preview := s.seat.Try(order); preview.Route != nil || preview.Forecast != nil {
		s.Menu.considered = &Plan{Command: line, Preview: preview, order: order}
	}
}
