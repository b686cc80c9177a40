package mode

import (
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

type pointer struct {
	at         sight.Spot
	byKeyboard bool
	// stale says that it was last pointed for someone else, and means nothing until it moves.
	stale bool
}

// Pointer is what the pointer is over, and whether the keyboard put it there.
func (s *Stack) Pointer() (at sight.Spot, byKeyboard bool) { return s.pointer.at, s.pointer.byKeyboard }

// ForgetPointer takes the pointer off the map, and the forecast off its last target.
func (s *Stack) ForgetPointer() {
	s.pointer = pointer{}
	s.Aiming.target = sight.Spot{}
}

// Point moves the pointer, as a mouse does.
func (s *Stack) Point(at sight.Spot) {
	if !s.seat.Table.Map.Grid.Contains(at.Cell) {
		at = sight.Spot{}
	}
	if at != s.pointer.at || s.pointer.byKeyboard {
		s.pointTo(pointer{at: at})
	}
}

func (s *Stack) pointTo(to pointer) {
	// A notice outlasts the pointer's way off a button, but not a fresh look at the map.
	if to.at.OnMap && s.pointer.at.OnMap {
		s.notices.Fade()
	}
	s.pointer = to
	if s.Tools.Tool() == NoTool {
		s.notices.Glanced()
	} else {
		s.notices.Changed()
	}
	if s.Tools.inUse != nil && to.at.OnMap {
		s.Tools.inUse.follow(to.at)
	}
	if s.Plan().attack {
		s.Aiming.target = to.at
	}
}

// Nudge moves the pointer by whole cells, as the keyboard does. It sets out from the selected character.
func (s *Stack) Nudge(columns, rows int) {
	from := s.pointer.at.Cell
	if c, ok := s.seat.Table.Character(s.seat.Selected()); ok && !s.pointer.byKeyboard {
		from = c.At
	}
	mat := s.seat.Table.Map.Grid
	to := grid.Cell{
		Column: min(max(from.Column+columns, 0), mat.Columns-1),
		Row:    min(max(from.Row+rows, 0), mat.Rows-1),
	}
	s.pointTo(pointer{at: s.seat.At(to), byKeyboard: true})
}

// NextTarget points at the next thing worth aiming at, nearest first: forwards for 1 and backwards for −1.
func (s *Stack) NextTarget(way int) {
	targets := s.Aiming.targeting.targets()
	if len(targets) == 0 {
		s.notices.Say("There is nothing to aim at.")
		return
	}
	at := slices.Index(targets, s.pointer.at)
	if at < 0 && way < 0 {
		at = 0
	}
	s.pointTo(pointer{at: targets[wrap(at+way, len(targets))], byKeyboard: true})
}

// BeginDrag starts the tool's work at the spot where a drag began, and reports whether it can start there.
func (s *Stack) BeginDrag(at sight.Spot) bool {
	if s.Tools.inUse == nil || !s.Tools.inUse.beginDrag(at) {
		return false
	}
	s.pointTo(s.pointer)
	return true
}

// EndDrag leaves a ruler or a knockback showing, and makes a steered move.
func (s *Stack) EndDrag() {
	s.notices.Touch()
	if s.Tools.inUse != nil {
		s.Tools.inUse.endDrag(s.pointer.at)
	}
}

// AddWaypoint makes the next move go through the cell under the pointer.
func (s *Stack) AddWaypoint() {
	move, mobile := s.bar.Mover()
	if mobile && s.pointer.at.OnMap && s.Tools.inUse == nil {
		s.notices.Say(s.Aiming.route.goThrough(move, s.pointer.at.Cell))
	}
}

// RemoveWaypoint takes back the last target or waypoint, or the last steered step.
func (s *Stack) RemoveWaypoint() {
	s.notices.Touch()
	if steered, is := s.Tools.inUse.(*steering); is {
		steered.stepBack()
	}
	if !s.Aiming.targeting.unpick() {
		s.Aiming.route.stepBack()
	}
}

// Reach is where a click could move the selected character, or nil.
func (s *Stack) Reach() *view.Reach {
	if s.Tools.inUse != nil || s.Dice.throw != nil {
		return nil
	}
	return s.Aiming.reach()
}

// gone reports whether a spot names someone who has left the map, or the viewer's sight.
func (s *Stack) gone(at sight.Spot) bool {
	_, there := s.seat.Table.Character(at.Who)
	return at.Who != "" && !there
}
