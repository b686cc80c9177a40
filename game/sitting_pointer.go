package game

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Spot is what the pointer is over. The zero Spot is off the map.
type Spot struct {
	OnMap bool
	Cell  grid.Cell
	// Who is the counter there, if any.
	Who string
	// Section is an index of the map's wall sections, if OnWall.
	OnWall  bool
	Section int
}

// Pointer is what the pointer is over, and whether the keyboard put it there.
func (s *Sitting) Pointer() (at Spot, byKeyboard bool) { return s.pointer, s.cursor }

// Point moves the pointer, as a mouse does.
func (s *Sitting) Point(at Spot) {
	if !s.table.Map.Grid.Contains(at.Cell) {
		at = Spot{}
	}
	if at != s.pointer || s.cursor {
		s.pointTo(at)
		s.cursor = false
	}
}

func (s *Sitting) pointTo(at Spot) {
	// A notice outlasts the pointer's way off a button, but not a fresh look at the map.
	if s.revision++; at.OnMap && s.pointer.OnMap {
		s.notice = ""
	}
	if s.pointer = at; s.tool.Tool == NoTool {
		s.glances++
	}
	s.followPointer()
	if s.Plan().attack {
		s.hand.target = at
	}
}

// Nudge moves the pointer by whole cells, as the keyboard does. It sets out from
// the selected character.
func (s *Sitting) Nudge(columns, rows int) {
	from := s.pointer.Cell
	if c, ok := s.table.Character(s.selected); ok && !s.cursor {
		from = c.At
	}
	mat := s.table.Map.Grid
	s.cursor = true
	s.pointTo(s.spotAt(grid.Cell{
		Column: min(max(from.Column+columns, 0), mat.Columns-1),
		Row:    min(max(from.Row+rows, 0), mat.Rows-1),
	}))
}

// NextTarget points at the next thing worth aiming at, nearest first: forwards
// for 1 and backwards for −1.
func (s *Sitting) NextTarget(way int) {
	targets := s.targets()
	if len(targets) == 0 {
		s.touch()
		s.notice = "There is nothing to aim at."
		return
	}
	at := slices.Index(targets, s.pointer)
	if at < 0 && way < 0 {
		at = 0
	}
	s.cursor = true
	s.pointTo(targets[wrap(at+way, len(targets))])
}

func (s *Sitting) targets() []Spot {
	me, _ := s.table.Character(s.selected)
	aimed, aiming := s.action(s.selected, s.hand.aiming)
	var targets []Spot
	for _, c := range s.table.Characters {
		if c.Name != me.Name && aimed.Aim != view.AtDoor && (opposed(me, c) || aiming && (!isAttack(aimed) || c.Side != me.Side)) {
			targets = append(targets, Spot{OnMap: true, Cell: c.At, Who: c.Name})
		}
	}
	distance := func(at Spot) int { return s.table.Map.Grid.Distance(me.At, at.Cell) }
	slices.SortStableFunc(targets, func(a, b Spot) int { return distance(a) - distance(b) })
	for i, section := range s.table.Map.Sections {
		at := s.spotOf(i)
		door := aimed.Aim == view.AtDoor && section.Kind != "wall"
		if standing(section) && (door || aimed.Walls && distance(at) <= 1) {
			targets = append(targets, at)
		}
	}
	return targets
}

func standing(section view.Section) bool { return !section.Broken && !section.Gone }

// spotAt is a cell with whatever fills it.
func (s *Sitting) spotAt(cell grid.Cell) Spot {
	at := Spot{OnMap: true, Cell: cell}
	for _, c := range s.table.Characters {
		if c.At == cell {
			at.Who = c.Name
		}
	}
	for i, section := range s.table.Map.Sections {
		if section.Block && section.Cell == cell && standing(section) {
			at.OnWall, at.Section = true, i
		}
	}
	return at
}

func (s *Sitting) spotOf(index int) Spot {
	section := s.table.Map.Sections[index]
	cell := section.Cell
	if !section.Block {
		cell = s.table.Map.Grid.CellAt(grid.Inches{X: (section.From.X + section.To.X) / 2, Y: (section.From.Y + section.To.Y) / 2})
	}
	return Spot{OnMap: true, Cell: cell, OnWall: true, Section: index}
}

// Click does what Plan says.
func (s *Sitting) Click() { s.Carry(s.Plan()) }

// Waypoints are the cells that the next move will go through, or where a line begins.
func (s *Sitting) Waypoints() []grid.Cell { return s.hand.waypoints }

// AddWaypoint makes the next move go through the cell under the pointer.
func (s *Sitting) AddWaypoint() {
	move, ok := s.mover()
	if !ok || !s.pointer.OnMap || s.tool.Tool != NoTool {
		return
	}
	s.touch()
	if s.notice = s.movePlan(move, s.pointer.Cell).Preview.Refusal; s.notice == "" {
		s.hand.waypoints = s.through(s.pointer.Cell)
	}
}

// RemoveWaypoint takes back the last waypoint, or the last steered step.
func (s *Sitting) RemoveWaypoint() {
	s.touch()
	if trail := s.tool.trail; len(trail) > 1 {
		s.tool.trail = trail[:len(trail)-1]
	}
	s.hand.waypoints = s.hand.waypoints[:max(len(s.hand.waypoints)-1, 0)]
}

// through is the waypoints and then a cell, unless that is the last of them.
func (s *Sitting) through(cell grid.Cell) []grid.Cell {
	return slices.Compact(append(slices.Clone(s.hand.waypoints), cell))
}

// Lift takes a counter into the GM's hand. The next click puts it down anywhere.
func (s *Sitting) Lift(name string) {
	if _, ok := s.table.Character(name); ok {
		s.touch()
		s.hand.lifted, s.tool = name, toolUse{}
	}
}

// Lifted is the counter in the GM's hand, if any.
func (s *Sitting) Lifted() string { return s.hand.lifted }
