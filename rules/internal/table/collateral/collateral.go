// Package collateral counts the bystanders, crowds and walls that a fight has harmed.
package collateral

import (
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// A Toll is what the fight has cost everyone else.
type Toll struct {
	People   int `json:"people"`
	Sections int `json:"sections"`
	Objects  int `json:"objects"`
	// floors is how many of the Sections are floor.
	floors int
}

// Of tallies the people hurt, sections broken and objects wrecked.
func Of(t *table.Table) Toll {
	tally := Toll{People: t.PeopleHurt}
	for i, state := range t.Board.States() {
		switch {
		case !state.Broken:
		case t.Board.Section(i).Mass > 0:
			tally.Objects++
		case t.Board.Section(i).Floor:
			tally.Sections++
			tally.floors++
		default:
			tally.Sections++
		}
	}
	return tally
}

func (c Toll) String() string {
	if c == (Toll{}) {
		return ""
	}
	var parts []string
	if c.People > 0 {
		parts = append(parts, fmt.Sprint(c.People, " hurt"))
	}
	if walls := c.Sections - c.floors; walls > 0 {
		parts = append(parts, words.Plural(walls, "wall section")+" broken")
	}
	if c.floors > 0 {
		parts = append(parts, words.Plural(c.floors, "floor section")+" broken")
	}
	if c.Objects > 0 {
		parts = append(parts, words.Plural(c.Objects, "object")+" wrecked")
	}
	return "Collateral: " + strings.Join(parts, ", ")
}

// PeopleIn counts the crowd in some places.
func PeopleIn(t *table.Table, places []board.Place) (people int) {
	for _, p := range places {
		if t.Board.Terrain(p)&board.Crowd != 0 {
			people += t.Board.PatchAt(p.Footprint(), board.Crowd).People
		}
	}
	return people
}

// HurtCrowd counts the crowd in some places as hurt, and takes them off the map.
func HurtCrowd(t *table.Table, places []board.Place) {
	if people := PeopleIn(t, places); people > 0 {
		t.PeopleHurt += people
		t.Board = t.Board.WithoutTerrainAt(places, func(p *board.Patch) bool { return p.Kind == board.Crowd })
		t.Note(event.Collateral, nil, "The crowd is caught: %d hurt.", people).Public()
		t.Because("An area attack, or a body hurled through a crowd, hurts everyone in those cells.")
	}
}

// Wounded counts a bystander among the people hurt, once.
func Wounded(t *table.Table, c *table.Counter) {
	if c.Side == table.Bystanders && !c.Hurt && !c.Vehicle {
		c.Hurt = true
		t.PeopleHurt++
	}
}
