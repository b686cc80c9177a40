package game

import (
	"time"

	"knockback/game/internal/mode"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// The pointer, what a click would do, and the tools.

type (
	// A Spot is what the pointer is over. The zero Spot is off the map.
	Spot = sight.Spot
	// A Plan is something that the players are about to do.
	Plan = mode.Plan
	// A Tool changes what a click or a drag on the map does.
	Tool = mode.Tool
)

// The tools.
const (
	NoTool   = mode.NoTool
	Ruler    = mode.Ruler    // measures between two cells
	Sandbox  = mode.Sandbox  // tries out knockback on anyone
	Steering = mode.Steering // moves the actor cell by cell
)

// Pointer is what the pointer is over, and whether the keyboard put it there.
func (s *Sitting) Pointer() (at Spot, byKeyboard bool) { return s.modes.Pointer() }

// Point moves the pointer, as a mouse does.
func (s *Sitting) Point(at Spot) { s.modes.Point(at) }

// Nudge moves the pointer by whole cells, as the keyboard does. It sets out from the selected character.
func (s *Sitting) Nudge(columns, rows int) { s.modes.Nudge(columns, rows) }

// NextTarget points at the next thing worth aiming at, nearest first: forwards for 1 and backwards for −1.
func (s *Sitting) NextTarget(way int) { s.modes.NextTarget(way) }

// Plan is what a click would do now. Its Label is empty if that is nothing.
func (s *Sitting) Plan() Plan { return s.modes.Plan() }

// Click does what Plan says.
func (s *Sitting) Click() { s.Carry(s.Plan()) }

// Carry carries a plan out.
func (s *Sitting) Carry(plan Plan) { s.modes.Carry(plan, s.gesture) }

// Menu lists what can be done to the counter or wall under the pointer, legal or not.
func (s *Sitting) Menu() []Plan { return s.modes.Choices() }

// Consider previews a plan from a menu in place of the pointer's. Nil goes back to the pointer.
func (s *Sitting) Consider(plan *Plan) { s.modes.Menu.Consider(plan) }

// Draft previews a line that is being typed at the console, once it makes sense.
func (s *Sitting) Draft(line string) { s.modes.Draft(line) }

// Reach is where a click could move the selected character, or nil. It is the
// same pointer for as long as it is unchanged.
func (s *Sitting) Reach() *view.Reach { return s.modes.Reach() }

// SearchAside keeps a long search on a large map from holding up its caller. Until it is over there is no Reach,
// or the Plan has a blank preview. Call Searching at every tick.
func (s *Sitting) SearchAside() { s.referee.Engage(&sight.Scout{Patience: 15 * time.Millisecond}) }

// Searching takes in what has been found aside, and reports whether more is to come.
func (s *Sitting) Searching() bool {
	if s.seat.Scout.Collect() {
		s.notices.Say(s.notices.Text()) // There is more to show, and any notice stays up.
	}
	return s.seat.Scout.Out()
}

// Waypoints are the cells that the next move will go through, or where a line begins.
func (s *Sitting) Waypoints() []grid.Cell { return s.modes.Aiming.Waypoints() }

// Picked are the cells of the first targets of an attack that takes several clicks.
func (s *Sitting) Picked() []grid.Cell { return s.modes.Aiming.Picked() }

// AddWaypoint makes the next move go through the cell under the pointer.
func (s *Sitting) AddWaypoint() { s.modes.AddWaypoint() }

// RemoveWaypoint takes back the last waypoint, or the last steered step.
func (s *Sitting) RemoveWaypoint() { s.modes.RemoveWaypoint() }

// Forecast is the attack to show chances for. It stays on the last target when
// the pointer leaves, so that attacks and options can be compared.
func (s *Sitting) Forecast() (Plan, bool) { return s.modes.Forecast() }

// Defender is someone whom the forecast attack threatens and who could abort, if there is one.
func (s *Sitting) Defender() string { return s.modes.Defender() }

// Defend offers the Defender's aborts, or the Throw's. The actor carries on afterwards.
func (s *Sitting) Defend() { s.modes.Defend() }

// Tool is the tool in hand.
func (s *Sitting) Tool() Tool { return s.modes.Tools.Tool() }

// Use takes up a tool afresh, or with NoTool puts it down.
func (s *Sitting) Use(tool Tool) { s.modes.Use(tool) }

// PickCell asks for a click on the map. The purpose completes "Click to".
func (s *Sitting) PickCell(purpose string, picked func(grid.Cell)) {
	s.modes.Tools.Pick(purpose, picked)
}

// BeginDrag starts the tool's work at the spot where a drag began, and reports whether it can start there.
func (s *Sitting) BeginDrag(at Spot) bool { return s.modes.BeginDrag(at) }

// EndDrag leaves a ruler or a knockback showing, and makes a steered move.
func (s *Sitting) EndDrag() { s.modes.EndDrag() }

// Pending is what the tool has set up, for Enter to carry out.
func (s *Sitting) Pending() (Plan, bool) { return s.modes.Tools.Pending() }

// Measured is the ruler's line and what it reads. There are no lines while it is not laid down.
func (s *Sitting) Measured() (from, to grid.Cell, lines []string) { return s.modes.Tools.Measured() }

// Knockback is the sandbox's distance in cells, or 0 while it has none.
func (s *Sitting) Knockback() int { return s.modes.Tools.Knockback() }

// AddKnockback makes the sandbox's knockback longer, or shorter.
func (s *Sitting) AddKnockback(cells int) { s.modes.Tools.AddKnockback(cells) }

// NextCells are where the next steered step may go.
func (s *Sitting) NextCells() []grid.Cell { return s.modes.Tools.NextCells() }
