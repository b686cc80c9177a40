package table

import (
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/words"
)

// Collateral is what the fight has cost everyone else.
type Collateral struct {
	People   int `json:"people"`
	Sections int `json:"sections"`
	Objects  int `json:"objects"`
}

// Collateral tallies the people hurt, sections broken and objects wrecked.
func (t *Table) Collateral() Collateral {
	tally := Collateral{People: t.PeopleHurt}
	for i, state := range t.Board.States() {
		switch {
		case !state.Broken:
		case t.Board.Section(i).Mass > 0:
			tally.Objects++
		default:
			tally.Sections++
		}
	}
	return tally
}

func (c Collateral) String() string {
	if c == (Collateral{}) {
		return ""
	}
	var parts []string
	if c.People > 0 {
		parts = append(parts, fmt.Sprint(c.People, " hurt"))
	}
	if c.Sections > 0 {
		parts = append(parts, words.Plural(c.Sections, "wall section")+" broken")
	}
	if c.Objects > 0 {
		parts = append(parts, words.Plural(c.Objects, "object")+" wrecked")
	}
	return "Collateral: " + strings.Join(parts, ", ")
}

// PeopleIn counts the crowd in some cells.
func (t *Table) PeopleIn(cells []grid.Cell) (people int) {
	for _, cell := range cells {
		if t.Board.Terrain(board.Place{Cell: cell})&board.Crowd != 0 {
			people += t.Board.PatchAt(cell, board.Crowd).People
		}
	}
	return people
}

// HurtCrowd counts the crowd in some cells as hurt, and takes them off the map.
func (t *Table) HurtCrowd(cells []grid.Cell) {
	if people := t.PeopleIn(cells); people > 0 {
		t.PeopleHurt += people
		isCrowd := func(p *board.Patch) bool { return p.Kind == board.Crowd }
		t.Board = t.Board.WithoutTerrain(board.RegionOf(cells), isCrowd)
		t.Note(event.Collateral, nil, "The crowd is caught: %d hurt.", people).Public()
		t.Because("An area attack, or a body hurled through a crowd, hurts everyone in those cells.")
	}
}

// Wounded counts a bystander among the people hurt, once.
func (t *Table) Wounded(c *Counter) {
	if c.Side == Bystanders && !c.Hurt {
		c.Hurt = true
		t.PeopleHurt++
	}
}
