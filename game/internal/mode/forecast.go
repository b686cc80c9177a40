package mode

import (
	"cmp"
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Forecast is the attack to show chances for. It stays on the last target when
// the pointer leaves, so that attacks and options can be compared.
func (s *Stack) Forecast() (Plan, bool) {
	if plan := s.Plan(); plan.attack || plan.Preview.Forecast != nil {
		return plan, true
	}
	attack, armed := s.bar.Attack()
	at := s.Aiming.target
	if !armed || attack.Refusal != "" || !at.OnMap || s.seat.Looking() || s.Tools.inUse != nil {
		return Plan{}, false
	}
	if s.bar.AimingOther() {
		return Plan{}, false
	}
	if c, ok := s.seat.Table.Character(at.Who); ok && !sight.Covers(c, at.Cell) {
		at.Cell = c.At
	}
	return s.Aiming.targeting.aim(attack, at)
}

// Defender is someone whom the forecast attack threatens and who could abort, if there is one.
func (s *Stack) Defender() string {
	if s.Tools.inUse != nil || s.Dice.throw != nil {
		return ""
	}
	plan, _ := s.Forecast()
	return s.defenderAgainst(plan)
}

func (s *Stack) defenderAgainst(plan Plan) string {
	threatened := []string{plan.Target.Who}
	if forecast := plan.Preview.Forecast; forecast != nil {
		for _, c := range s.seat.Table.Characters {
			if s.inArea(c, forecast) {
				threatened = append(threatened, c.Name)
			}
		}
	}
	for _, name := range threatened {
		if name != s.seat.Actor() && !s.seat.Character(name).Bot && s.seat.CanAbort(name) {
			return name
		}
	}
	return ""
}

// Defend offers the Defender's aborts. The actor carries on afterwards.
func (s *Stack) Defend() {
	if s.Dice.throw != nil {
		s.defendBeforeTheDice(s.Dice.throw)
		return
	}
	plan, aimed := s.Forecast()
	defender, target := s.Defender(), s.seat.Character(plan.Target.Who)
	s.notices.Touch()
	switch {
	case defender != "":
		s.Aiming.lookAt(defender)
		if plan.area && plan.Preview.Refusal == "" {
			s.Aiming.declared = &plan
		}
	case !aimed || target.Name == "":
		s.notices.Say("Point at the target of an attack first; then they may abort.")
	case target.Bot:
		s.notices.Say("A bot plays " + target.Name + ", and decides whether to abort.")
	case target.Ready: // A holder defends with the phase in hand.
		s.Select(target.Name)
	default:
		s.notices.Say(s.seat.WhyNoAbort(target.Name))
	}
}

// answerer is who may still defend against a person's attack once it asks for dice: by an abort, or with a held phase.
func (s *Stack) answerer(plan Plan) string {
	actor := s.seat.Character(s.seat.Actor())
	if plan.order.Verb != command.Attack && !plan.attack || plan.order.Who != actor.Name || actor.Bot {
		return ""
	}
	target := s.seat.Character(cmp.Or(plan.Target.Who, plan.order.Target()))
	if target.Ready && !target.Bot && slices.Contains(s.seat.Table.Clock.Holding, target.Name) && target.Name != actor.Name {
		return target.Name
	}
	plan.Target.Who = target.Name
	return s.defenderAgainst(plan)
}

// defendBeforeTheDice puts the dice down, and keeps the attack for the next click after the abort.
func (s *Stack) defendBeforeTheDice(t *Throw) {
	if t.Defender == "" || len(t.Made) > 0 {
		return
	}
	s.notices.Touch()
	s.Dice.Cancel()
	if s.seat.Ready(t.Defender) {
		s.Select(t.Defender)
		return
	}
	plan := t.wait.Plan
	plan.Label = cmp.Or(plan.Label, "go on with the attack")
	s.Aiming.lookAt(t.Defender)
	s.Aiming.declared = &plan
}

// inArea reports whether someone is under an area. Among storeys, only the rules can tell who is.
func (s *Stack) inArea(c view.Character, forecast *view.Forecast) bool {
	if s.seat.Building.Storeyed() {
		return slices.ContainsFunc(forecast.Caught, func(caught view.Catch) bool { return caught.Name == c.Name })
	}
	return slices.ContainsFunc(forecast.Area, func(cell grid.Cell) bool { return sight.Covers(c, cell) })
}
