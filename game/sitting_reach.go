package game

import "knockback/rules/view"

type reachCache struct {
	command string
	reach   *view.Reach
}

// mover is the action that a click on an empty cell would move by.
func (s *Sitting) mover() (view.Action, bool) {
	if a, ok := s.action(s.selected, s.hand.aiming); ok && (!isAttack(a) || a.Aim == view.AtCell) {
		return a, a.Aim == view.AtPath
	}
	if s.selected != s.actor {
		return view.Action{}, false
	}
	return s.action(s.actor, s.hand.move)
}

// Reach is where a click could move the selected character, or nil. It is the
// same pointer for as long as it is unchanged.
func (s *Sitting) Reach() *view.Reach {
	move, ok := s.mover()
	if !ok || move.Refusal != "" || s.hand.lifted != "" || s.declared != nil || s.tool.Tool != NoTool || s.throw != nil {
		return nil
	}
	if command := s.command(move, cellList(s.hand.waypoints, " ")); command != s.reach.command {
		s.reach = reachCache{command: command}
		if reach, err := s.battle.Reach(command); err == nil {
			s.reach.reach = &reach
		}
	}
	return s.reach.reach
}
