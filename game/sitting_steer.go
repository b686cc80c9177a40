package game

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/grid"
)

func (s *Sitting) beginSteering() {
	s.selected, s.hand.aiming, s.hand.waypoints = s.actor, "", nil
	me, _ := s.table.Character(s.actor)
	switch move, mobile := s.mover(); {
	case !mobile:
		s.tool, s.notice = toolUse{}, "Nobody can move just now."
	case move.Refusal != "":
		s.tool, s.notice = toolUse{}, move.Refusal
	default:
		s.tool.trail = []grid.Cell{me.At}
	}
}

// trailTo carries the trail on to a cell, or takes it back to one of its last few.
func (s *Sitting) trailTo(to grid.Cell) []grid.Cell {
	const retraced = 4 // no more, so that a flyer can loop across their own path
	g, trail := s.table.Map.Grid, slices.Clone(s.tool.trail)
	for i := len(trail) - 1; i >= max(len(trail)-retraced, 0); i-- {
		if trail[i] == to {
			return trail[:i+1]
		}
	}
	for at := trail[len(trail)-1]; at != to; trail = append(trail, at) {
		from, least := at, math.Inf(1)
		for _, heading := range g.Headings() {
			next := g.Step(from, heading)
			if far := math.Hypot(g.Centre(next).X-g.Centre(to).X, g.Centre(next).Y-g.Centre(to).Y); g.Contains(next) && far < least {
				at, least = next, far
			}
		}
	}
	return trail
}

// steerTo lays the trail to a cell, if every step of the way is legal.
func (s *Sitting) steerTo(to grid.Cell) {
	if trail := s.trailTo(to); s.legal(trail) {
		s.tool.trail = trail
	}
}

// legal allows a trail that ends where nobody may stop, such as on an ally, since it may go on.
func (s *Sitting) legal(trail []grid.Cell) bool {
	preview := s.steeredPlan(trail).Preview
	return preview.Refusal == "" || preview.Route != nil && preview.Route.Legal == len(trail) && s.spotAt(trail[len(trail)-1]).Who != ""
}

func (s *Sitting) steeringPlan(at Spot) Plan {
	trail := s.tool.trail
	if !at.OnMap || at.Cell == trail[len(trail)-1] {
		return s.steeredPlan(trail)
	}
	longer := s.trailTo(at.Cell)
	plan := s.steeredPlan(longer)
	if s.legal(longer) {
		plan.Label, plan.instead = "steer to "+at.Cell.String(), func() { s.steerTo(at.Cell) }
	}
	return plan
}

func (s *Sitting) steeredPlan(trail []grid.Cell) Plan {
	move, mobile := s.mover()
	if !mobile || len(trail) < 2 {
		return Plan{}
	}
	end := trail[len(trail)-1]
	plan := s.plan("move "+s.selected+" this way to "+end.String(), s.command(move, "path="+pathOf(s.table.Map.Grid, trail)), Spot{OnMap: true, Cell: end})
	plan.action = move.ID
	return plan
}

// pathOf writes neighbouring cells as steps: "8S,3SE".
func pathOf(g grid.Grid, cells []grid.Cell) string {
	var runs []string
	var last grid.Heading
	count := 0
	for i := 1; i < len(cells); i++ {
		heading, _ := g.Toward(cells[i-1], cells[i])
		if count > 0 && heading == last {
			runs = runs[:len(runs)-1]
		} else {
			count = 0
		}
		count, last = count+1, heading
		runs = append(runs, strconv.Itoa(count)+heading.String())
	}
	return strings.Join(runs, ",")
}

// NextCells are where the next steered step may go.
func (s *Sitting) NextCells() []grid.Cell {
	trail, g := s.tool.trail, s.table.Map.Grid
	if len(trail) == 0 {
		return nil
	}
	if route := s.steeredPlan(trail).Preview.Route; route != nil {
		return route.Next
	}
	var cells []grid.Cell
	for _, heading := range g.Headings() {
		if next := g.Step(trail[0], heading); g.Contains(next) && s.legal([]grid.Cell{trail[0], next}) {
			cells = append(cells, next)
		}
	}
	return cells
}
