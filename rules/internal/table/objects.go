package table

import (
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// Objects lists the sections of the objects that stand on the map.
func (t *Table) Objects() (sections []int) {
	for i, section := range t.Board.Sections() {
		if section.Mass > 0 && t.Board.State(i).Stands() {
			sections = append(sections, i)
		}
	}
	return sections
}

// Object finds an object by name, standing or carried.
func (t *Table) Object(name string) (section int, found bool) {
	candidates := t.Objects()
	for _, c := range t.Counters {
		if c.Holds > 0 {
			candidates = append(candidates, c.Holds-1)
		}
	}
	for _, i := range candidates {
		if strings.EqualFold(t.Board.Section(i).Name, name) {
			return i, true
		}
	}
	return 0, false
}

// PickUp takes an object off the map.
func (t *Table) PickUp(c *Counter, section int) {
	c.Holds = section + 1
	t.Board = t.Board.WithStates([]int{section}, func(_ int, state *board.State) { state.Gone = true })
}

// SetDown puts a carried object in the free cell nearest to one, and gives its new section.
func (t *Table) SetDown(c *Counter, near grid.Cell) int {
	old := c.Holds - 1
	c.Holds = 0
	object := *t.Board.Section(old).Wall
	object.Pieces = []board.Piece{{Block: true, Cell: t.NearestFree(board.Place{Cell: near}, nil).Cell}}
	damage, section := t.Board.State(old).Damage, t.Board.SectionCount()
	keepDamage := func(_ int, state *board.State) { state.Damage = damage }
	t.Board = t.Board.WithWalls(&object).WithStates([]int{section}, keepDamage)
	return section
}

// Load is whoever a character is carrying, or nil.
func (t *Table) Load(c *Counter) *Counter {
	for _, other := range t.Counters {
		if other.Rides == c.ID+1 {
			return other
		}
	}
	return nil
}

// Carrier is whoever is carrying a character, or nil.
func (t *Table) Carrier(c *Counter) *Counter {
	if c.Rides == 0 {
		return nil
	}
	return t.Seats[c.Rides-1]
}

// Dismount gives someone who was carried a place of their own, as near to a cell as is free.
func (t *Table) Dismount(c *Counter, near grid.Cell) {
	if c.Rides > 0 {
		c.Rides = 0
		t.Put(c, board.Place{Cell: near, Altitude: c.Altitude})
	}
}

// CarryAlong keeps the carried with their carriers.
func (t *Table) CarryAlong() {
	for _, c := range t.Counters {
		if carrier := t.Carrier(c); carrier != nil {
			c.At, c.Altitude = carrier.At, carrier.Altitude
		}
	}
}

func (t *Table) isObject(name string) bool {
	_, found := t.Object(name)
	return found
}

// aimAtObject aims at the side of an object that faces a character.
func (t *Table) aimAtObject(c *Counter, section int) (Aim, error) {
	g, cell := t.Board.Grid, t.Board.Section(section).Cell
	if !t.Board.State(section).Stands() {
		carried := refuse.Cannot("%s is being carried.", words.Capital(t.WallName(section)))
		return Aim{Target: Nobody, At: c.Place()}, carried
	}
	h, _ := g.Toward(cell, c.At)
	if near := g.Step(cell, h); g.Contains(near) {
		return Aim{Target: Nobody, At: board.Place{Cell: near}, Step: []grid.Cell{near, cell}}, nil
	}
	tooFar := refuse.Cannot("%s cannot get at %s from there.", c.Name, t.WallName(section))
	return Aim{Target: Nobody, At: c.Place()}, tooFar
}

// PlaceOf is where a command's target is: a character, an object, a cell, or the first cell of a step.
func (t *Table) PlaceOf(target syntax.Value) board.Place {
	if other := t.Named(target.Text); other != nil {
		return other.Place()
	}
	if section, found := t.Object(target.Text); found {
		return board.Place{Cell: t.Board.Section(section).Cell}
	}
	return board.Place{Cell: target.Cells[0]}
}
