// Package mode decides what a click would do. The modes lie in a stack, and the topmost that
// has something to say is heard: real dice, a menu, a lesson, a bot's advice, a tool, and
// beneath them all the aiming of actions. A mode knows the battle only as a sight.Sight.
package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
)

// A Mode is one way of taking the players' clicks.
type Mode interface {
	// Plan is what a click on a spot would do. False leaves that to the modes beneath.
	Plan(at sight.Spot) (Plan, bool)
	// Hint says what to do next while a click would do nothing. Empty leaves that to the modes beneath.
	Hint() string
	// Cancel puts down one thing that the mode has picked up, and reports whether there was one.
	Cancel() bool
}

// A Stack is all the modes, and the pointer that they share.
type Stack struct {
	Dice   *Dice
	Menu   *Menu
	Lesson *Lesson
	// Advice is the bots' to fill in, as they know of the modes too.
	Advice Mode
	Tools  *Toolbox
	Aiming *Aiming

	Refusals *Refusals

	seat    *seat.Seat
	bar     *bar.Bar
	notices *notice.Board
	give    func(Plan)
	pointer pointer
}

// NewStack makes the modes of a seat. They call give for a plan that is to be carried out.
func NewStack(s *seat.Seat, b *bar.Bar, notices *notice.Board, give func(Plan)) *Stack {
	stack := &Stack{seat: s, bar: b, notices: notices, give: give}
	stack.Dice = &Dice{notices: notices}
	stack.Menu = &Menu{notices: notices}
	stack.Tools = &Toolbox{seat: s, bar: b, notices: notices, give: give}
	stack.Lesson = &Lesson{seat: s, tools: stack.Tools}
	stack.Aiming = newAiming(s, b, stack.Select)
	stack.Refusals = &Refusals{s, b, notices, give, stack.Select}
	return stack
}

// modes lists them from the top.
func (s *Stack) modes() []Mode {
	if s.Advice == nil {
		return []Mode{s.Dice, s.Menu, s.Lesson, s.Tools, s.Aiming}
	}
	return []Mode{s.Dice, s.Menu, s.Lesson, s.Advice, s.Tools, s.Aiming}
}

// Plan is what a click would do now. Its Label is empty if that is nothing.
func (s *Stack) Plan() Plan { return s.planAt(s.pointer.at) }

// PlanKnownTo is Plan, as if the pointer were over only what another sight shows.
func (s *Stack) PlanKnownTo(other *sight.Sight) Plan {
	return s.planAt(s.seat.KnownTo(other, s.pointer.at))
}

func (s *Stack) planAt(at sight.Spot) Plan {
	if s.pointer.stale {
		at = sight.Spot{}
	}
	for _, mode := range s.modes() {
		if plan, has := mode.Plan(at); has {
			return plan
		}
	}
	return Plan{}
}

// Hint says what a click will do, or what to do next, or if refused is true why something cannot be done.
func (s *Stack) Hint() (sentence string, refused bool) {
	if text := s.notices.Text(); text != "" {
		return text, true
	}
	plan := s.Plan()
	switch {
	case s.seat.Scout.Out() && plan.Preview.Refusal == "" && plan.Preview.Route == nil && plan.Preview.Forecast == nil:
		return "Working out the way…", false
	case plan.Preview.Refusal != "":
		if sentence, worth := s.Aiming.prompter.objection(plan); worth {
			return sentence, true
		}
	case plan.Label != "" && (s.pointer.at.OnMap || s.Tools.Tool() == NoTool):
		return s.how() + plan.Label + ".", false
	}
	for _, mode := range s.modes() {
		if hint := mode.Hint(); hint != "" {
			return hint, false
		}
	}
	return "", false
}

func (s *Stack) how() string {
	switch {
	case s.pointer.byKeyboard:
		return "Press Space to "
	case s.Tools.drawing():
		return "Let go to "
	}
	return "Click to "
}

// Cancel puts down the last thing picked up, and any refusal with it. It reports whether there was either.
func (s *Stack) Cancel() bool {
	s.notices.Touch()
	refused := s.notices.Forget()
	for _, mode := range s.modes() {
		if mode.Cancel() {
			return true
		}
	}
	switch {
	case s.pointer.byKeyboard || s.Aiming.target.OnMap:
		s.ForgetPointer()
	case s.seat.CuttingIn():
		s.ActAs(s.seat.FirstToAct())
	default:
		return refused
	}
	return true
}

// Busy reports whether the players are in the middle of something, for which bots should wait.
func (s *Stack) Busy() bool { return s.Dice.throw != nil || s.Tools.inUse != nil || s.seat.Looking() }

// Follow puts everything down, as the seat has moved on to another moment.
func (s *Stack) Follow(handedOn bool) {
	s.Dice.throw = nil
	s.pointer.stale = false
	s.Menu.considered = nil
	if !s.Aiming.abortedAgainst {
		s.Aiming.declared = nil
	}
	s.Aiming.abortedAgainst = false
	s.PutDown()
	if handedOn {
		s.ActAs(s.seat.Actor())
	}
	s.bar.ReadyUsual()
	mat := s.seat.Table.Map.Grid // An edit may have shrunk it.
	if !mat.Contains(s.pointer.at.Cell) {
		s.pointer = pointer{}
	}
	if s.pointer.byKeyboard || s.gone(s.pointer.at) {
		s.pointer.at = s.seat.At(s.pointer.at.Cell)
	}
	if s.gone(s.Aiming.target) || !mat.Contains(s.Aiming.target.Cell) {
		s.Aiming.target = sight.Spot{}
	}
}

// PutDown leaves the actor selected, with no tool and nothing being aimed.
func (s *Stack) PutDown() {
	s.Tools.Cancel()
	s.Aiming.lookAt(s.seat.Actor())
}

// Played notes, before Follow, that a plan has been carried out.
func (s *Stack) Played(plan Plan) {
	s.bar.Played(plan.action)
	_, aborts := plan.order.Verb.Defence()
	s.Aiming.abortedAgainst = aborts
}
