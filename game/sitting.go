package game

import (
	"errors"
	"strings"

	"knockback/game/internal/audience"
	"knockback/game/internal/bar"
	"knockback/game/internal/bots"
	"knockback/game/internal/console"
	"knockback/game/internal/gesture"
	"knockback/game/internal/gm"
	"knockback/game/internal/journal"
	"knockback/game/internal/lesson"
	"knockback/game/internal/mode"
	"knockback/game/internal/notice"
	"knockback/game/internal/referee"
	"knockback/game/internal/seat"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A Sitting is the players' side of a game: who is selected, which move and
// attack are ready, what the pointer is over and what a click would do. It takes
// plain inputs and knows nothing of a window. Whatever it does to the battle is
// a command.
//
// It is a front. This file joins its parts, and the others hand on to them.
type Sitting struct {
	// game is kept to be handed out. Of the parts, only the referee reaches it.
	game    *Game
	referee *referee.Referee

	notices  *notice.Board
	gesture  *gesture.Gesture
	seat     *seat.Seat
	bar      *bar.Bar
	modes    *mode.Stack
	bots     *bots.Pacer
	gm       *gm.Menus
	journal  *journal.Journal
	audience *audience.Audience
	console  console.History
	// course is nil except in a lesson.
	course *lesson.Course

	played  *rules.Step
	retaken *view.Table
}

// NewSitting sits down to a game.
func NewSitting(g *Game) *Sitting {
	s := &Sitting{game: g, referee: referee.New(g), notices: &notice.Board{}, seat: &seat.Seat{}}
	s.gesture = gesture.New(s.notices)
	s.bar = bar.New(s.seat)
	s.modes = mode.NewStack(s.seat, s.bar, s.notices, func(plan Plan) { s.do(plan) })
	s.bots = bots.New(s.referee, s.seat, s.modes, s.notices, s.give)
	s.journal = journal.New(s.referee.Log)
	s.audience = audience.New(s.referee.Players)
	s.gm = &gm.Menus{
		Seat:         s.seat,
		Give:         func(order command.Command) { s.do(mode.Giving(order)) },
		Submit:       s.submit,
		Lift:         s.modes.Tools.Lift,
		ActOutOfTurn: s.modes.ActOutOfTurn,
		KnockBack:    s.modes.KnockBack,
		Taken:        s.referee.Taken,
	}
	s.Refresh()
	return s
}

// Game is the game being played, secrets and all. Call Refresh after changing it directly.
func (s *Sitting) Game() *Game { return s.game }

// Refresh catches up with the game.
func (s *Sitting) Refresh() {
	s.notices.Touch()
	s.notices.Forget()
	s.played = nil
	seen, moved := s.referee.Look()
	var undone string
	if moved {
		undone, _ = s.referee.Undone()
	}
	handedOn := s.seat.Follow(seen, undone)
	if handedOn || moved && s.seat.Actor() == "" { // One hidden character may have followed another.
		s.gesture.HandOn()
	}
	s.modes.Follow(handedOn)
	s.bots.Follow()
	s.journal.Follow()
	s.seat.AnnounceWinner()
}

// Do carries out a command line and reports whether it was done. If it was not,
// Notice says why, or Throw asks for dice.
func (s *Sitting) Do(line string) bool { return s.do(Plan{Command: line}) }

// Type carries out a line from the console, as Do does, and remembers it.
func (s *Sitting) Type(line string) bool {
	line = strings.TrimSpace(line)
	if line == "" {
		return true
	}
	s.console.Add(line, s.TableView())
	return s.Do(line) || s.Throw() != nil
}

// Typed lists the lines given to Type in the present view, oldest first. The GM's may hold secrets.
func (s *Sitting) Typed() []string { return s.console.Lines(s.TableView()) }

// Played hands over, once, the latest command for the map to act out.
func (s *Sitting) Played() (rules.Step, bool) {
	step := s.played
	if step == nil {
		return rules.Step{}, false
	}
	s.played = nil
	return *step, true
}

func (s *Sitting) actOut() {
	if step, seen := s.referee.Log.Latest(); seen {
		s.played, s.retaken = &step, nil
	}
}

// do gives a plan's command, which may be a line that has yet to be read.
func (s *Sitting) do(plan Plan) bool {
	s.notices.Touch()
	order, read := mode.OrderOf(plan)
	var typed string
	if !read {
		var err error
		typed = strings.TrimSpace(plan.Command)
		order, err = s.seat.Battle.Parse(typed)
		if err != nil {
			s.modes.Refusals.Refuse(Plan{}, err)
			return false
		}
		plan = mode.Reordered(plan, order)
	}
	if s.course != nil {
		order, typed = s.course.Guide(order, s.seat.Battle), ""
	}
	return s.give(plan, s.referee.Attempt(order, typed))
}

// give is the one way by which a Sitting changes the battle. The plan is what the viewer knows of the attempt.
func (s *Sitting) give(plan Plan, attempt *referee.Attempt) bool {
	s.notices.Touch()
	if s.course != nil {
		if s.course.Playing() {
			return false
		}
		attempt.WithoutRealDice()
	}
	before := s.referee.Position()
	err := attempt.Give()
	if _, owing := errors.AsType[*rules.Owed](err); owing {
		s.askForDice(plan, attempt)
		return false
	}
	if err != nil {
		if s.referee.Behind() { // A bot has aborted.
			s.Refresh()
		}
		s.modes.Refusals.Refuse(plan, err)
		s.gesture.Refused(mode.Attacks(plan) && attempt.RolledBy(s.seat.Character(s.seat.Actor()).Side))
		return false
	}
	s.modes.Played(plan)
	s.Refresh()
	if s.referee.Position() > before || attempt.Replaces() {
		s.actOut()
	}
	return true
}

// submit gives a form's command. A refusal is the form's to show.
func (s *Sitting) submit(order command.Command) error {
	if s.do(mode.Giving(order)) || s.Throw() != nil {
		return nil
	}
	refusal := errors.New(s.notices.Text())
	s.notices.Fade()
	s.notices.Forget()
	return refusal
}
