// Package collateral counts the bystanders, crowds and walls that a fight has harmed.
package collateral

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/scenery"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// A Toll is what the fight has cost everyone else.
type Toll struct {
	People   int `json:"people"`
	Sections int `json:"sections"`
	Objects  int `json:"objects"`
	// floors and props are how many of the Sections are floor, and blocks that look like a taxi or a crate.
	floors, props int
	// wrecks counts the things that those props were.
	wrecks int
}

// Of tallies the people hurt, sections broken and objects wrecked.
func Of(t *table.Table) Toll {
	tally := Toll{People: t.PeopleHurt}
	var props []*board.Section
	for i, state := range t.Board.States() {
		switch {
		case !state.Broken:
		case t.Board.Section(i).Mass > 0:
			tally.Objects++
		case t.Board.Section(i).Floor:
			tally.Sections++
			tally.floors++
		case t.Board.Section(i).Block && scenery.Of(t.Board.Section(i).Source) != "":
			tally.Sections++
			props = append(props, t.Board.Section(i))
		default:
			tally.Sections++
		}
	}
	tally.props, tally.wrecks = len(props), countThings(t.Board.Grid, props)
	return tally
}

// countThings takes the blocks of one wall that lie side by side for one thing.
func countThings(g grid.Grid, blocks []*board.Section) (things int) {
	walls := map[grid.Cell]*board.Wall{}
	for _, block := range blocks {
		joins := func(h grid.Heading) bool { return walls[g.Step(block.Cell, h)] == block.Wall }
		if !slices.ContainsFunc(g.Headings(), joins) {
			things++
		}
		walls[block.Cell] = block.Wall
	}
	return things
}

func (c Toll) String() string {
	if c == (Toll{}) {
		return ""
	}
	var parts []string
	if c.People > 0 {
		parts = append(parts, fmt.Sprint(c.People, " hurt"))
	}
	if walls := c.Sections - c.floors - c.props; walls > 0 {
		parts = append(parts, words.Plural(walls, "wall section")+" broken")
	}
	if c.floors > 0 {
		parts = append(parts, words.Plural(c.floors, "floor section")+" broken")
	}
	if objects := c.Objects + c.wrecks; objects > 0 {
		parts = append(parts, words.Plural(objects, "object")+" wrecked")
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
