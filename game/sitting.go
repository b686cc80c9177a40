package game

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Sitting is the players' side of a game: who is selected, which move and
// attack are ready, what the pointer is over and what a click would do. It takes
// plain inputs and knows nothing of a window. Whatever it does to the battle is
// a command line.
type Sitting struct {
	game    *Game
	battle  *rules.Battle
	table   *view.Table
	actions map[string][]view.Action // by character, for this battle

	// actor gives the commands. selected is the actor, or someone who is being
	// looked at and may only defend.
	actor, selected string
	hand            hand

	pointer Spot
	cursor  bool // the keyboard is steering the pointer
	// considered is a menu item or a typed line, previewed in place of the pointer.
	considered *Plan
	// declared is an area attack that goes where it was aimed, whoever dives away.
	declared *Plan
	plans    map[string]view.Preview // by command, for this battle
	reach    reachCache

	// lesson is nil except in one.
	lesson *Lesson

	gesture gesture
	victory victory

	bots  bots
	tool  toolUse
	throw *Throw
	// realDice and gmSides name sides. The veil is nil except in the table view.
	realDice, gmSides []string
	tableView         bool
	veil              *veil

	notice   string
	refused  *Refused
	banner   *Banner
	played   *rules.Step
	opened   map[int]bool
	typed    []string
	revision int
	// glances counts the revisions in which the pointer only moved.
	glances int
}

// A hand is what the selected character has picked up but not yet played.
type hand struct {
	// move and attack are ready together. aiming is an action that was picked to
	// be aimed, which may be that attack. All are IDs.
	move, attack, aiming string
	options              map[optionKey]string
	waypoints            []grid.Cell
	// target is the last thing that the attack was pointed at.
	target Spot
	// allowed is an action that has the GM's leave, for as long as it is being aimed.
	allowed string
	// lifted is a counter in the GM's hand.
	lifted string
}

// NewSitting sits down to a game.
func NewSitting(g *Game) *Sitting {
	s := &Sitting{game: g, opened: map[int]bool{}}
	s.Refresh()
	return s
}

// Game is the game being played. Call Refresh after changing it directly.
func (s *Sitting) Game() *Game { return s.game }

// Table shows the battle as it stands.
func (s *Sitting) Table() *view.Table { return s.table }

// Actor is who the players are giving commands for. It is empty if nobody can act.
func (s *Sitting) Actor() string { return s.actor }

// Selected is whose actions are on offer: the actor, or someone being looked at.
func (s *Sitting) Selected() string { return s.selected }

// Revision changes whenever anything that a Sitting shows may have changed.
func (s *Sitting) Revision() int { return s.revision }

// HandRevision is Revision for the actions, options and tools on offer, which mere pointing leaves alone.
func (s *Sitting) HandRevision() int { return s.revision - s.glances }

// Notice is why the last input came to nothing, if it did.
func (s *Sitting) Notice() string { return s.notice }

// Played hands over, once, the latest command for the map to act out.
func (s *Sitting) Played() (rules.Step, bool) {
	step := s.played
	if step == nil {
		return rules.Step{}, false
	}
	s.played = nil
	return *step, true
}

// Do carries out a command line and reports whether it was done. If it was not,
// Notice says why, or Throw asks for dice.
func (s *Sitting) Do(line string) bool { return s.do(Plan{Command: line}, s.realDice...) }

func (s *Sitting) do(plan Plan, realDice ...string) bool {
	s.touch()
	if s.lesson != nil {
		if realDice = nil; !s.lesson.guide(&plan) {
			return false
		}
	}
	people := s.peopleAmong(realDice, plan)
	err := s.letBotAbort(&plan, people)
	before := len(s.game.Steps())
	if err == nil {
		_, err = s.game.Do(withReason(plan.Command, plan.reason), people...)
	}
	if owed, owing := errors.AsType[*rules.Owed](err); owing {
		s.beginThrow(plan, owed)
		return false
	}
	if err != nil {
		s.refuse(plan, err)
		actor, _ := s.table.Character(s.actor)
		s.gesture.stray = strayRolls{expected: plan.attack && slices.Contains(people, actor.Side)}
		return false
	}
	declared, aborting := s.declared, s.selected != s.actor
	maps.DeleteFunc(s.hand.options, func(key optionKey, _ string) bool { return key.action == plan.action })
	s.Refresh()
	if now := len(s.game.Steps()); now > before {
		step := s.told(now - 1)
		s.played = &step
		if aborting {
			s.declared = declared
		}
	}
	return true
}

// Refresh catches up with the game.
func (s *Sitting) Refresh() {
	s.touch()
	before, moved := s.table, s.battle != s.game.Battle()
	s.battle = s.game.Battle()
	s.table = s.battle.Table()
	s.followBots(s.table)
	s.table = s.followWin(s.table)
	s.veil = s.veilOver(s.table)
	s.table = s.veil.table(s.table, s.battle)
	s.tool, s.throw, s.refused = toolUse{}, nil, nil
	s.actions, s.plans, s.reach = map[string][]view.Action{}, map[string]view.Preview{}, reachCache{}
	s.played, s.considered, s.declared = nil, nil, nil
	s.closeUndoneEntries()

	actor := s.actor
	newPhase := before == nil || before.Clock.Phase != s.table.Clock.Phase && !s.table.Clock.FreePlay
	if newPhase || !s.ready(actor) {
		actor = s.firstToAct()
	}
	if undone := s.undoneActor(); moved && s.ready(undone) {
		actor = undone
	}
	if newPhase || actor != s.actor {
		s.actAs(actor)
		s.handOver()
	}
	if moved && actor == "" { // One hidden character may have followed another.
		s.gesture.handOn()
	}
	s.selected = s.actor
	s.hand.aiming, s.hand.allowed, s.hand.lifted, s.hand.waypoints = "", "", "", nil
	s.readyUsual()
	if s.cursor {
		s.pointer = s.spotAt(s.pointer.Cell)
	}
	s.announceWinner()
}

// undoneActor is who gave the command that Redo would give again, if anyone did.
func (s *Sitting) undoneActor() string {
	if !s.game.CanRedo() {
		return ""
	}
	return s.game.Line()[s.game.Position()+1].Who
}

// Select looks at a character, and acts as them if they may act.
func (s *Sitting) Select(name string) {
	if _, ok := s.table.Character(name); !ok {
		return
	}
	s.touch()
	if s.tool = (toolUse{}); s.ready(name) && name != s.actor {
		s.actAs(name)
	}
	s.selected, s.hand.aiming, s.hand.lifted, s.hand.waypoints = name, "", "", nil
}

// SelectNext goes through the roster, forwards for 1 and backwards for −1.
func (s *Sitting) SelectNext(way int) {
	all := s.table.Characters
	if len(all) == 0 {
		return
	}
	at := slices.IndexFunc(all, func(c view.Character) bool { return c.Name == s.selected })
	s.Select(all[wrap(at+way, len(all))].Name)
}

// Cancel puts down the last thing picked up, and reports whether there was one.
func (s *Sitting) Cancel() bool {
	s.touch()
	switch {
	case s.throw != nil:
		s.throw = nil
	case s.dropSuggestion():
	case s.tool.Tool != NoTool:
		s.tool = toolUse{}
	case s.hand.lifted != "":
		s.hand.lifted = ""
	case len(s.hand.waypoints) > 0:
		s.hand.waypoints = nil
	case s.hand.aiming != "":
		s.hand.aiming = ""
	case s.selected != s.actor:
		s.selected, s.declared = s.actor, nil
	case s.declared != nil:
		s.declared = nil
	case s.cursor || s.hand.target.OnMap:
		s.cursor, s.pointer, s.hand.target = false, Spot{}, Spot{}
	case s.actor != "" && !s.table.Clock.FreePlay && !slices.Contains(s.table.Clock.Now, s.actor) && s.actor != s.firstToAct():
		s.actAs(s.firstToAct())
	case s.refused == nil:
		return false
	}
	s.refused = nil
	return true
}

func (s *Sitting) actAs(name string) {
	s.actor, s.selected, s.declared = name, name, nil
	clear(s.actions) // Those of an actor out of turn are not the usual ones.
	s.hand = hand{options: map[optionKey]string{}}
	s.readyUsual()
	if c, ok := s.table.Character(name); ok && s.cursor {
		s.pointer = s.spotAt(c.At)
	}
}

func (s *Sitting) firstToAct() string {
	for _, names := range [][]string{s.table.Clock.Now, s.table.Clock.Holding} {
		if len(names) > 0 {
			return names[0]
		}
	}
	return ""
}

func (s *Sitting) ready(name string) bool {
	c, ok := s.table.Character(name)
	return ok && c.Ready
}

// touch notes a fresh input.
func (s *Sitting) touch() {
	s.revision++
	s.notice = ""
}

func wrap(i, n int) int { return (i%n + n) % n }

// words joins the parts of a command that are not empty.
func words(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
