package game

import (
	"slices"

	"knockback/rules/view"
)

// Menu lists what can be done to the counter or wall under the pointer, legal or not.
func (s *Sitting) Menu() []Plan {
	at := s.pointer
	section, wall := s.section(at)
	if at.Who == "" && !wall {
		return nil
	}
	if at.Who != "" {
		at.OnWall = false
	}
	var plans []Plan
	for _, b := range s.buttons() {
		if !s.suits(b, at, section) {
			continue
		}
		if plan, ok := s.aim(b.Action, at); ok {
			plans = append(plans, plan)
		}
	}
	if at.Who != "" {
		plans = append(plans, s.counterMenu(at.Who)...)
	}
	return plans
}

// suits keeps a menu short: but for attacks on an enemy, the rarer actions are left to the action bar.
func (s *Sitting) suits(b Button, at Spot, section view.Section) bool {
	if b.Aim == view.AtDoor {
		return at.OnWall && section.Kind != "wall"
	}
	return b.Aim == view.AtCharacter && (b.Main || b.Ready || isAttack(b.Action) && s.hostile(at.Who))
}

func (s *Sitting) counterMenu(name string) []Plan {
	var plans []Plan
	if name != s.selected {
		plans = append(plans, s.selectPlan(name))
	}
	if name != s.actor && slices.ContainsFunc(s.actionsOf(name), canAbort) {
		plans = append(plans, Plan{Label: "have " + name + " abort…", instead: func() { s.offerAborts(name) }})
	}
	return plans
}

// Consider previews a plan from a menu in place of the pointer's. Nil goes back to the pointer.
func (s *Sitting) Consider(plan *Plan) {
	if plan != s.considered {
		s.revision++
		s.considered = plan
	}
}
