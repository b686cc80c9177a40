package game

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/view"
)

// A Button is an action as it is offered to the players.
type Button struct {
	view.Action
	// Key is its shortcut, if it has one: "1" to "9", "H" or "Enter".
	Key string
	// Ready says that a click on the map may use it, and Aiming that it was picked to be aimed.
	Ready, Aiming bool
}

// Buttons shares the selected character's actions between a bar with room for so
// many and a menu. The action that ends the phase is in neither: see EndButton.
func (s *Sitting) Buttons(room int) (bar, more []Button) {
	all := s.buttons()
	for _, b := range all {
		if b.Key != "" || b.Ready {
			bar = append(bar, b)
		}
	}
	for i := len(bar) - 1; i >= 0 && len(bar) > room; i-- {
		if !bar[i].Ready {
			bar = slices.Delete(bar, i, i+1)
		}
	}
	return bar, slices.DeleteFunc(all, func(b Button) bool {
		return slices.ContainsFunc(bar, func(shown Button) bool { return shown.ID == b.ID })
	})
}

func (s *Sitting) buttons() []Button {
	var all []Button
	acting, number := s.selected == s.actor, 0
	for _, a := range s.actionsOf(s.selected) {
		// Aborts are for someone who is not acting, and rolls for anyone.
		if a.Group == view.Ends || a.Group != view.Rolls && acting == (a.Group == view.Defences) {
			continue
		}
		b := Button{Action: a, Aiming: a.ID == s.hand.aiming}
		b.Ready = b.Aiming || acting && (a.ID == s.hand.move || a.ID == s.hand.attack)
		switch {
		case strings.HasPrefix(a.Command, "hold "):
			b.Key = "H"
		case number < 9 && (a.Main || a.Group == view.Defences):
			number++
			b.Key = strconv.Itoa(number)
		}
		all = append(all, b)
	}
	return all
}

// EndButton is the action that ends the actor's phase. It is Ready when the
// actor can neither move nor attack any more. If nobody is acting, it is
// whatever sets play going again.
func (s *Sitting) EndButton() (Button, bool) {
	if start := s.table.Clock.Start; start != nil {
		return Button{Action: *start, Key: "Enter", Ready: true}, true
	}
	for _, a := range s.actionsOf(s.actor) {
		if a.Group == view.Ends {
			return Button{Action: a, Key: "Enter", Ready: s.spent()}, true
		}
	}
	return Button{}, false
}

// spent leaves out an attack that would need a run-up, since no movement is left for one.
func (s *Sitting) spent() bool {
	me, _ := s.table.Character(s.actor)
	engaged := slices.ContainsFunc(s.table.Characters, func(c view.Character) bool {
		return opposed(me, c) && s.table.Map.Grid.Distance(me.At, c.At) <= 1
	})
	return !slices.ContainsFunc(s.actionsOf(s.actor), func(a view.Action) bool {
		attack := a.Group == view.Attacks && (engaged || !a.RunUp)
		return a.Refusal == "" && (a.Group == view.Moves || attack || a.Main && a.Group == view.Others)
	})
}

// EndPhase ends the actor's phase. It does nothing until a hand-over has been
// seen, so that one press too many cannot skip a player.
func (s *Sitting) EndPhase() {
	if s.OutOfTurn() {
		s.BackInTurn()
		return
	}
	if !s.botActs() && s.leftOver() || s.TakeAdvice() {
		return
	}
	if end, ok := s.EndButton(); ok && (s.banner == nil || s.banner.seen) {
		s.do(Plan{Command: s.command(end.Action, ""), action: end.ID}, s.realDice...)
	}
}

// Press picks the action that has a shortcut key.
func (s *Sitting) Press(key string) {
	for _, b := range s.buttons() {
		if b.Key == key && key != "" {
			s.Choose(b.ID)
			return
		}
	}
}

// Choose picks one of the selected character's actions. One that needs no aim is done at once.
func (s *Sitting) Choose(id string) {
	if s.leftOver() {
		return
	}
	a, ok := s.action(s.selected, id)
	if s.dropSuggestion(); !ok || s.botActs() {
		return
	}
	s.touch()
	s.hand.allowed = ""
	if a.Refusal != "" {
		s.refuseAction(a)
		return
	}
	if last, _ := s.action(s.selected, s.hand.aiming); last.Aim == view.AtLine || a.Aim == view.AtLine {
		s.hand.waypoints = nil
	}
	if s.hand.lifted = ""; s.tool.Tool != Steering || !isMove(a) {
		s.tool = toolUse{}
	}
	if s.selected == s.actor {
		s.declared = nil
	}
	switch {
	case a.Aim == view.AtNothing:
		s.do(Plan{Command: s.command(a, ""), action: id}, s.realDice...)
	case isMove(a):
		s.hand.move, s.hand.aiming = id, ""
	case isAttack(a):
		s.hand.attack, s.hand.aiming = id, id
	default:
		s.hand.aiming = id
	}
}

func isMove(a view.Action) bool { return a.Group == view.Moves && a.Aim == view.AtPath }

func isAttack(a view.Action) bool {
	return a.Group == view.Attacks && (a.Aim == view.AtCharacter || a.Aim == view.AtCell)
}

// readyUsual sees that a move and an attack are ready, and legal ones if there are any.
func (s *Sitting) readyUsual() {
	s.hand.move = s.stillOrUsual(s.hand.move, isMove)
	s.hand.attack = s.stillOrUsual(s.hand.attack, isAttack)
}

func (s *Sitting) stillOrUsual(id string, kind func(view.Action) bool) string {
	best, bestRank := "", -1
	for _, a := range s.actionsOf(s.actor) {
		rank := 0
		if a.Refusal == "" && (a.Main || a.Usual || a.ID == id) {
			rank += 4
		}
		if a.ID == id {
			rank += 2
		}
		if a.Usual {
			rank++
		}
		if kind(a) && rank > bestRank {
			best, bestRank = a.ID, rank
		}
	}
	return best
}

func (s *Sitting) actionsOf(who string) []view.Action {
	actions, known := s.actions[who]
	if !known && who != "" && s.victory.moment == nil {
		actions = s.offered(who)
		s.actions[who] = actions
	}
	return actions
}

func (s *Sitting) action(who, id string) (view.Action, bool) {
	for _, a := range s.actionsOf(who) {
		if a.ID == id {
			return a, true
		}
	}
	return view.Action{}, false
}
