package mode

import (
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/view"
)

// Select looks at a character, and acts as them if they may act.
func (s *Stack) Select(name string) {
	if !s.seat.Shows(name) {
		return
	}
	s.notices.Touch()
	s.Tools.Cancel()
	if s.seat.Ready(name) && name != s.seat.Actor() {
		s.ActAs(name)
	}
	s.Aiming.lookAt(name)
	s.seat.ViewStoreyOf(name)
}

// SelectNext goes through the roster, forwards for 1 and backwards for −1.
func (s *Stack) SelectNext(way int) {
	all := s.seat.Table.Characters
	if len(all) == 0 {
		return
	}
	at := slices.IndexFunc(all, func(c view.Character) bool { return c.Name == s.seat.Selected() })
	s.Select(all[wrap(at+way, len(all))].Name)
}

func wrap(i, n int) int { return (i%n + n) % n }

// ActAs gives someone the seat, with nothing picked.
func (s *Stack) ActAs(name string) {
	s.seat.ActAs(name)
	s.seat.ViewStoreyOf(name)
	s.Aiming.clear()
	if s.seat.Shows(name) && s.pointer.byKeyboard {
		s.pointer.at = s.seat.At(s.seat.Character(name).At)
	}
}

// ActOutOfTurn offers the actions of someone whose phase it is not.
func (s *Stack) ActOutOfTurn(name string) {
	if s.seat.Shows(name) && !s.seat.Won {
		s.Select(name)
		s.ActAs(name)
	}
}

// BackInTurn goes back to whoever has the phase. Any refusal stays, to be allowed.
func (s *Stack) BackInTurn() {
	if s.seat.OutOfTurn() {
		s.notices.Changed()
		s.ActAs(s.seat.FirstToAct())
		s.pointer.stale = !s.pointer.byKeyboard
	}
}

// Choose picks one of the selected character's actions. One that needs no aim is done at once.
func (s *Stack) Choose(a view.Action) {
	s.notices.Touch()
	s.bar.Disallow()
	if a.Refusal != "" {
		s.Refusals.refuseAction(a)
		return
	}
	if last, _ := s.bar.Aimed(); last.Aim == view.AtLine || a.Aim == view.AtLine {
		s.Aiming.route.waypoints = nil
	}
	s.Aiming.targeting.picked = nil
	if s.Tools.Tool() != Steering || !bar.IsMove(a) {
		s.Tools.Cancel()
	}
	if !s.seat.Looking() {
		s.Aiming.declared = nil
	}
	if a.Aim == view.AtNothing {
		s.Do(a)
	} else {
		s.bar.Pick(a)
	}
}

// Do gives the command of an action that needs no aim.
func (s *Stack) Do(a view.Action) { s.give(unaimed(s.bar, a)) }

func unaimed(b *bar.Bar, a view.Action) Plan { return Giving(b.Order(a, bar.Aim{})).by(a) }

// Use takes up a tool afresh, or with NoTool puts it down.
func (s *Stack) Use(tool Tool) {
	if tool == Steering {
		s.PutDown()
	}
	s.Tools.use(tool)
}

// KnockBack takes up the sandbox with someone already in it.
func (s *Stack) KnockBack(c view.Character) {
	s.Use(Sandbox)
	s.Tools.inUse.beginDrag(sight.On(c))
}
