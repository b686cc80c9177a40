package mode

import (
	"cmp"

	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/sight"
	"knockback/rules/view"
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

// Choices lists what can be done to the counter or wall under the pointer, legal or not.
func (s *Stack) Choices() []Plan {
	at := s.pointer.at
	section, wall := s.seat.Wall(at)
	if at.Who == "" && !wall {
		return s.Aiming.storeyChoices(at)
	}
	if at.Who != "" {
		at.OnWall = false
	}
	plans := s.liftChoices(cmp.Or(at.Who, section.Wall), at)
	for _, b := range s.bar.Buttons() {
		if !s.suits(b, at, section) {
			continue
		}
		if plan, ok := s.Aiming.aim(b.Action, at); ok {
			plans = append(plans, plan)
		}
	}
	plans = append(plans, s.Aiming.storeyChoices(at)...)
	plans = append(plans, s.vehicleChoices(at)...)
	if at.Who != "" && at.Who != s.seat.Selected() {
		plans = append(plans, s.Aiming.selectPlan(at.Who))
	}
	if at.Who != s.seat.Actor() && s.seat.CanAbort(at.Who) {
		offer := func() {
			s.Tools.Cancel()
			s.Aiming.lookAt(at.Who)
		}
		plans = append(plans, Plan{Label: "have " + at.Who + " abort…", instead: offer})
	}
	return plans
}

// liftChoices offers to pick up an object or a bystander, when the action bar has a button for it.
func (s *Stack) liftChoices(name string, at sight.Spot) []Plan {
	lift, offered := s.seat.Action(s.seat.Selected(), "carry "+name)
	if !offered || !lift.Main {
		return nil
	}
	return []Plan{Trying(s.seat.Sight, "pick up "+name, s.bar.Order(lift, bar.Aim{}), at).by(lift)}
}

// vehicleChoices offers to board a vehicle, and the ready attack on each enemy who is aboard.
func (s *Stack) vehicleChoices(at sight.Spot) (plans []Plan) {
	if board, offered := s.seat.Action(s.seat.Selected(), "board "+at.Who); offered {
		plans = append(plans, Trying(s.seat.Sight, "board "+at.Who, s.bar.Order(board, bar.Aim{}), at).by(board))
	}
	attack, armed := s.bar.Attack()
	for _, c := range sight.Crew(s.seat.Table, at.Who) {
		if !armed || s.seat.Looking() || !s.seat.Hostile(c.Name) {
			continue
		}
		if plan, ok := s.Aiming.aim(attack, sight.On(c)); ok {
			plans = append(plans, plan)
		}
	}
	return plans
}

// suits keeps a menu short: but for attacks on an enemy, the rarer actions are left to the action bar.
func (s *Stack) suits(b bar.Button, at sight.Spot, section view.Section) bool {
	if b.Aim == view.AtDoor {
		return at.OnWall && section.Kind != "wall"
	}
	return b.Aim == view.AtCharacter && (b.Main || b.Ready || bar.IsAttack(b.Action) && s.seat.Hostile(at.Who))
}
