// Package seat is the hot seat: who is giving the commands, who is being looked at, and the
// banner that hands the seat on.
package seat

import (
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Seat looks at the present moment on behalf of its actor.
type Seat struct {
	*sight.Sight
	Building *sight.Building
	// storey is the altitude of the one in view.
	storey int
	// actor gives the commands. selected is the actor, or someone who is being looked at and may only defend.
	actor, selected string
	banner          *Banner
}

// Actor is who the players are giving commands for. It is empty if nobody can act.
func (s *Seat) Actor() string { return s.actor }

// Selected is whose actions are on offer.
func (s *Seat) Selected() string { return s.selected }

// Looking reports whether someone other than the actor is selected.
func (s *Seat) Looking() bool { return s.selected != s.actor }

// ActAs gives someone the seat.
func (s *Seat) ActAs(name string) { s.actor, s.selected = name, name }

// LookAt selects someone, and leaves the seat to the actor.
func (s *Seat) LookAt(name string) { s.selected = name }

// Vacate forgets everything, so that the next moment begins a phase.
func (s *Seat) Vacate() { *s = Seat{} }

// Follow moves on to another moment, and reports whether the seat is handed on. Undone
// is who gave a command that has just been taken back, if anyone did: they have it again.
func (s *Seat) Follow(now *sight.Sight, undone string) (handedOn bool) {
	clock := now.Table.Clock
	newPhase := s.Sight == nil || s.Table.Clock.Phase != clock.Phase && !clock.FreePlay
	before := s.Sight
	s.Sight = now
	if !s.Building.Of(now.Table.Map) {
		s.Building = sight.BuildingOn(now.Table.Map)
	}
	actor := s.actor
	if newPhase || !s.Ready(actor) {
		actor = s.FirstToAct()
	}
	if s.Ready(undone) {
		actor = undone
	}
	handedOn = newPhase || actor != s.actor
	s.ActAs(actor)
	s.followStoreys(before, handedOn)
	if handedOn || s.bannerOutdated() {
		s.banner = s.handOver()
	}
	return handedOn
}

// FirstToAct is whose phase it is, or failing that who holds one.
func (s *Seat) FirstToAct() string {
	if s.AwaitsGM {
		return ""
	}
	for _, names := range [][]string{s.Table.Clock.Now, s.Table.Clock.Holding} {
		if len(names) > 0 {
			return names[0]
		}
	}
	return ""
}

// Ready reports whether someone may give commands now.
func (s *Seat) Ready(name string) bool { return s.Character(name).Ready }

// OutOfTurn reports whether the actor has no phase to use.
func (s *Seat) OutOfTurn() bool { return s.actor != "" && !s.Ready(s.actor) }

// CuttingIn reports whether the actor has taken the seat from whoever has the phase.
func (s *Seat) CuttingIn() bool {
	clock := s.Table.Clock
	return s.actor != "" && !clock.FreePlay && !slices.Contains(clock.Now, s.actor) && s.actor != s.FirstToAct()
}

// Hostile reports whether someone is the actor's enemy.
func (s *Seat) Hostile(name string) bool {
	return s.Shows(name) && s.Against(s.Character(s.actor), s.Character(name))
}

// Offered lists someone's actions. An actor out of turn has those of a fresh phase.
func (s *Seat) Offered(who string) []view.Action {
	if who == s.actor && s.OutOfTurn() {
		return s.FreshActions(who)
	}
	return s.Actions(who)
}

// Action finds one of the actions that are Offered.
func (s *Seat) Action(who, id string) (view.Action, bool) {
	for _, a := range s.Offered(who) {
		if a.ID == id {
			return a, true
		}
	}
	return view.Action{}, false
}

// CanAbort reports whether someone could take a defence out of turn.
func (s *Seat) CanAbort(who string) bool {
	return slices.ContainsFunc(s.Offered(who), func(a view.Action) bool {
		return a.Group == view.Defences && a.Refusal == ""
	})
}

// WhyNoAbort says why they could not.
func (s *Seat) WhyNoAbort(who string) string {
	for _, a := range s.Offered(who) {
		if a.Group == view.Defences {
			return a.Refusal
		}
	}
	return who + " has no defence to abort to."
}

// Spent reports whether the actor can neither move nor attack any more. An attack
// that would need a run-up does not count, since no movement is left for one.
func (s *Seat) Spent() bool {
	me := s.Character(s.actor)
	engaged := slices.ContainsFunc(s.Table.Characters, func(c view.Character) bool {
		return s.Against(me, c) && s.beside(me, c)
	})
	return !slices.ContainsFunc(s.Offered(s.actor), func(a view.Action) bool {
		attack := a.Group == view.Attacks && (engaged || !a.RunUp)
		return a.Refusal == "" && (a.Group == view.Moves || attack || a.Main && a.Group == view.Others)
	})
}

// beside reports whether any of one body is within a cell of any of another, seen from above.
func (s *Seat) beside(a, b view.Character) bool {
	return slices.ContainsFunc(append([]grid.Cell{a.At}, a.Cells...), func(cell grid.Cell) bool {
		return slices.ContainsFunc(s.Table.Map.Grid.Within(cell, 1), func(near grid.Cell) bool { return sight.Covers(b, near) })
	})
}
