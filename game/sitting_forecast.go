package game

import (
	"slices"

	"knockback/rules/view"
)

// Forecast is the attack to show chances for. It stays on the last target when
// the pointer leaves, so that attacks and options can be compared.
func (s *Sitting) Forecast() (Plan, bool) {
	if plan := s.Plan(); plan.attack || plan.Preview.Forecast != nil {
		return plan, true
	}
	attack, armed := s.action(s.actor, s.hand.attack)
	at := s.hand.target
	if !armed || !at.OnMap || s.selected != s.actor || s.hand.lifted != "" || s.tool.Tool != NoTool || attack.Refusal != "" {
		return Plan{}, false
	}
	if c, ok := s.table.Character(at.Who); ok {
		at.Cell = c.At
	}
	return s.aim(attack, at)
}

// Defender is someone whom the forecast attack threatens and who could abort, if there is one.
func (s *Sitting) Defender() string {
	if s.tool.Tool != NoTool || s.throw != nil {
		return ""
	}
	plan, _ := s.Forecast()
	threatened := []string{plan.Target.Who}
	if forecast := plan.Preview.Forecast; forecast != nil {
		for _, c := range s.table.Characters {
			if slices.Contains(forecast.Area, c.At) {
				threatened = append(threatened, c.Name)
			}
		}
	}
	for _, name := range threatened {
		if name != s.actor && !s.isBot(name) && slices.ContainsFunc(s.actionsOf(name), canAbort) {
			return name
		}
	}
	return ""
}

func canAbort(a view.Action) bool { return a.Group == view.Defences && a.Refusal == "" }

// Defend offers the Defender's aborts. The actor carries on afterwards.
func (s *Sitting) Defend() {
	plan, aimed := s.Forecast()
	defender := s.Defender()
	s.touch()
	switch {
	case defender != "":
		s.offerAborts(defender)
		if plan.area && plan.Preview.Refusal == "" {
			s.declared = &plan
		}
	case aimed && s.isBot(plan.Target.Who):
		s.notice = "A bot plays " + plan.Target.Who + ", and decides whether to abort."
	case aimed && s.ready(plan.Target.Who): // a holder defends with the phase in hand
		s.Select(plan.Target.Who)
	case aimed && plan.Target.Who != "":
		s.notice = s.whyNoAbort(plan.Target.Who)
	default:
		s.notice = "Point at the target of an attack first; then they may abort."
	}
}

// offerAborts selects someone without acting as them, even if they hold a phase.
func (s *Sitting) offerAborts(name string) {
	s.selected, s.hand.aiming, s.hand.lifted, s.hand.waypoints = name, "", "", nil
}

func (s *Sitting) whyNoAbort(name string) string {
	for _, a := range s.actionsOf(name) {
		if a.Group == view.Defences {
			return a.Refusal
		}
	}
	return name + " has no defence to abort to."
}
