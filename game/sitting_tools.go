package game

import (
	"fmt"
	"math"
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
)

// A Tool changes what a click or a drag on the map does.
type Tool int

// The tools.
const (
	NoTool   Tool = iota
	Ruler         // measures between two cells
	Sandbox       // tries out knockback on anyone
	Steering      // moves the actor cell by cell
	picking       // asks for a cell, for one of the GM's orders
)

// longestKnockback is as far as the rules will hurl anyone.
const longestKnockback = 500

// A toolUse is a tool and how far it has got.
type toolUse struct {
	Tool
	// The far end follows the pointer until it is settled.
	from, to Spot
	settled  bool
	// cells is the knockback. At 0 it is as far as the pointer.
	cells int
	// trail is the cells steered through, beginning with the actor's own.
	trail []grid.Cell
	// drawing lays the trail wherever the pointer goes.
	drawing bool
	// purpose completes "Click to", and picked is given the cell.
	purpose string
	picked  func(grid.Cell)
}

// Tool is the tool in hand.
func (s *Sitting) Tool() Tool { return s.tool.Tool }

// Use takes up a tool afresh, or with NoTool puts it down.
func (s *Sitting) Use(tool Tool) {
	s.touch()
	s.tool, s.hand.lifted = toolUse{Tool: tool}, ""
	if tool == Steering {
		s.beginSteering()
	}
}

// PickCell asks for a click on the map. The purpose completes "Click to".
func (s *Sitting) PickCell(purpose string, picked func(grid.Cell)) {
	s.Use(picking)
	s.tool.purpose, s.tool.picked = purpose, picked
}

// BeginDrag starts the tool's work at the spot where a drag began, and reports whether it can start there.
func (s *Sitting) BeginDrag(at Spot) bool {
	switch t := &s.tool; {
	case t.Tool == Ruler, t.Tool == Sandbox && at.Who != "":
		s.anchor(at)
	case t.Tool == Steering && slices.Contains(t.trail, at.Cell):
		t.trail, t.drawing = t.trail[:slices.Index(t.trail, at.Cell)+1], true
	default:
		return false
	}
	s.pointTo(s.pointer)
	return true
}

// EndDrag leaves a ruler or a knockback showing, and makes a steered move.
func (s *Sitting) EndDrag() {
	s.touch()
	if t := &s.tool; t.Tool != Steering {
		t.settled = t.to.Cell != t.from.Cell
	} else if t.drawing = false; s.pointer.OnMap && s.Plan().Command != "" {
		s.do(s.steeredPlan(s.trailTo(s.pointer.Cell)), s.realDice...)
	}
}

func (s *Sitting) anchor(at Spot) {
	s.touch()
	s.tool = toolUse{Tool: s.tool.Tool, from: at, to: at}
}

// followPointer lets the tool keep up with the pointer.
func (s *Sitting) followPointer() {
	switch t := &s.tool; {
	case !s.pointer.OnMap:
	case t.drawing:
		s.steerTo(s.pointer.Cell)
	case !t.settled:
		t.to = s.pointer
	}
}

func (s *Sitting) toolPlan(at Spot) Plan {
	t := &s.tool
	begin, settle := func() { s.anchor(at) }, func() { t.settled = true }
	switch {
	case t.Tool == Steering:
		return s.steeringPlan(at)
	case t.Tool == Sandbox && t.from.OnMap:
		plan := s.knockbackPlan()
		if !t.settled && plan.Command != "" {
			plan.Label, plan.instead = "aim it this way; the wheel sets the distance", settle
		}
		return plan
	case !at.OnMap:
	case t.Tool == picking:
		picked := t.picked
		return Plan{Label: t.purpose + " at " + at.Cell.String(), instead: func() { s.Use(NoTool); picked(at.Cell) }}
	case t.Tool == Sandbox && at.Who != "":
		return Plan{Label: "try knockback on " + at.Who, instead: begin}
	case t.Tool == Ruler && t.from.OnMap && !t.settled:
		return Plan{Label: "leave the ruler at " + at.Cell.String(), instead: settle}
	case t.Tool == Ruler:
		return Plan{Label: "measure from " + at.Cell.String() + ", or drag. Esc puts the ruler away", instead: begin}
	}
	return Plan{}
}

func (s *Sitting) toolPrompt() string {
	switch t := s.tool; {
	case t.Tool == Ruler:
		return "Drag between two cells to measure. Esc puts the ruler away."
	case t.Tool == Sandbox && t.from.OnMap:
		return "Point the way that " + t.from.Who + " is to go. Esc cancels."
	case t.Tool == Sandbox:
		return "Drag from a counter, the way that it is to be knocked back. Esc cancels."
	case t.Tool == Steering:
		return "Click the lit cells one by one, or drag " + s.selected + " through them. Esc cancels."
	}
	return "Click a cell to " + s.tool.purpose + ". Esc cancels."
}

// Pending is what the tool has set up, for Enter to carry out.
func (s *Sitting) Pending() (Plan, bool) {
	var plan Plan
	switch t := s.tool; {
	case t.Tool == Sandbox && t.from.OnMap:
		plan = s.knockbackPlan()
	case t.Tool == Steering:
		plan = s.steeredPlan(t.trail)
	}
	return plan, plan.Command != ""
}

// Measured is the ruler's line and what it reads. There are no lines while it is not laid down.
func (s *Sitting) Measured() (from, to grid.Cell, lines []string) {
	if t := s.tool; t.Tool == Ruler && t.from.OnMap {
		return t.from.Cell, t.to.Cell, s.veil.lines(s.battle.Measure(t.from.Cell, t.to.Cell))
	}
	return from, to, nil
}

// Knockback is the sandbox's distance in cells, or 0 while it has none.
func (s *Sitting) Knockback() int {
	t := s.tool
	switch {
	case t.Tool != Sandbox || !t.from.OnMap || t.from.Cell == t.to.Cell:
		return 0
	case t.cells > 0:
		return t.cells
	}
	return min(s.table.Map.Grid.Distance(t.from.Cell, t.to.Cell), longestKnockback)
}

// AddKnockback makes the sandbox's knockback longer, or shorter.
func (s *Sitting) AddKnockback(cells int) {
	if now := s.Knockback(); now > 0 {
		s.touch()
		s.tool.cells = min(max(now+cells, 1), longestKnockback)
	}
}

func (s *Sitting) knockbackPlan() Plan {
	t, cells := s.tool, s.Knockback()
	if cells == 0 {
		return Plan{}
	}
	command := fmt.Sprint("gm knockback ", rules.Quote(t.from.Who), " ", cells, " ", wayOf(s.table.Map.Grid, t.from.Cell, t.to.Cell))
	plan := s.plan("knock "+t.from.Who+" back "+s.table.Unit.Length(cells)+"; the wheel sets the distance", command, t.from)
	if forecast := plan.Preview.Forecast; forecast != nil {
		certain := *forecast
		certain.Needs, plan.Preview.Forecast = "", &certain
	}
	return plan
}

// wayOf words the direction from one cell to another, as a heading or as a cell
// behind, whichever is truest. At the map's edge there may be no cell behind.
func wayOf(g grid.Grid, from, to grid.Cell) (way string) {
	const furthestBehind = 8
	angle := func(a, b grid.Cell) float64 {
		return math.Atan2(g.Centre(b).Y-g.Centre(a).Y, g.Centre(b).X-g.Centre(a).X)
	}
	best := -1.0
	offer := func(words string, a, b grid.Cell) {
		if likeness := math.Cos(angle(a, b) - angle(from, to)); likeness > best+1e-9 {
			way, best = words, likeness
		}
	}
	for _, heading := range g.Headings() {
		offer("toward="+heading.String(), from, g.Step(from, heading))
	}
	for _, behind := range g.Within(from, furthestBehind) {
		if behind != from && g.Contains(behind) {
			offer("from="+behind.String(), behind, from)
		}
	}
	return way
}
