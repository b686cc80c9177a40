package table

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/scenario"
)

const (
	// Bystanders is the side that is nobody's enemy.
	Bystanders = "bystanders"
	UsualSide  = "heroes"
	// Nobody stands for a missing counter's ID.
	Nobody = -1
)

// A Counter is what every system knows of a character.
type Counter struct {
	ID     int    `json:"-"`
	Name   string `json:"name"`
	Side   string `json:"side"`
	Color  string `json:"color"`
	Player string `json:"player"`
	// Portrait names a picture, and Notes are lines for the sheet that the rules do not read.
	Portrait string   `json:"portrait"`
	Notes    []string `json:"notes"`
	Hidden   bool     `json:"hidden"`
	// Secret marks a stand-in for someone whose sheet the viewer may not read.
	Secret bool `json:"-"`

	At         grid.Cell    `json:"at"`
	Altitude   int          `json:"altitude"`
	Facing     grid.Heading `json:"facing"`
	Conditions Condition    `json:"conditions"`
	// Mode and Path are the movement of the running phase.
	Mode    string    `json:"mode"`
	Path    path.Path `json:"path"`
	Removed bool      `json:"removed"`
	// Rides is the ID of whoever carries the character, and Holds the section of a carried object; each plus 1, or 0 for none.
	Rides int `json:"rides"`
	Holds int `json:"holds"`
	// Lot settles ties in the order of play, if they are drawn.
	Lot int `json:"lot"`
	// Hurt says that a bystander has been counted as collateral.
	Hurt bool `json:"hurt"`
	// Source is the character as written.
	Source *scenario.Node `json:"source"`
}

// String is the character's name.
func (c *Counter) String() string { return c.Name }

// Known gives the character's name, and whether they are in plain sight. Nil is nobody.
func (c *Counter) Known() (name string, seen bool) {
	if c == nil {
		return "", true
	}
	return c.Name, !c.Hidden
}

// Does begins a command of the character's.
func (c *Counter) Does(verb command.Verb, args ...command.Value) command.Command {
	return command.New(verb, c.Name, args...)
}

// Place is where the counter is.
func (c *Counter) Place() board.Place { return board.Place{Cell: c.At, Altitude: c.Altitude} }

// Is reports whether the character has any of those conditions.
func (c *Counter) Is(some Condition) bool { return c.Conditions&some != 0 }

// IsBot reports whether the program plays the character.
func (c *Counter) IsBot() bool { return c.Player == "bot" }

// Become adds conditions.
func (c *Counter) Become(all Condition) { c.Conditions |= all }

// Cease takes conditions away.
func (c *Counter) Cease(all Condition) { c.Conditions &^= all }

// Opposes reports whether two characters are enemies.
func (c *Counter) Opposes(other *Counter) bool {
	return c.Side != other.Side && c.Side != Bystanders && other.Side != Bystanders
}

// Named finds a character in any letter case, or nil.
func (t *Table) Named(name string) *Counter {
	for _, c := range t.Counters {
		if strings.EqualFold(c.Name, name) {
			return c
		}
	}
	return nil
}

// Names lists the characters.
func (t *Table) Names() []string {
	names := make([]string, len(t.Counters))
	for i, c := range t.Counters {
		names[i] = c.Name
	}
	return names
}

// Sides lists the sides in order of first appearance.
func (t *Table) Sides() []string {
	var sides []string
	for _, c := range t.Counters {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Occupant finds who, other than that counter, is at a place; or nil. The carried take no room.
func (t *Table) Occupant(p board.Place, other *Counter) *Counter {
	for _, c := range t.Counters {
		if c != other && c.Rides == 0 && c.At == p.Cell && c.Altitude == p.Altitude {
			return c
		}
	}
	return nil
}

// Free reports whether a counter could stand at a place.
func (t *Table) Free(p board.Place, c *Counter) bool {
	return t.Occupant(p, c) == nil && !t.Board.Filled(p)
}

// NearestFree finds the free place nearest to p at its altitude, on the same
// side of the walls if it can. On a full map it goes up.
func (t *Table) NearestFree(p board.Place, c *Counter) board.Place {
	g := t.Board.Grid
	for ; !t.Free(p, c); p.Altitude++ {
		for _, throughWalls := range []bool{false, true} {
			seen := map[grid.Cell]bool{p.Cell: true}
			for open := []grid.Cell{p.Cell}; len(open) > 0; open = open[1:] {
				if here := (board.Place{Cell: open[0], Altitude: p.Altitude}); t.Free(here, c) {
					return here
				}
				for _, h := range g.Headings() {
					next := g.Step(open[0], h)
					if g.Contains(next) && !seen[next] && (throughWalls || !t.Board.Stops(open[0], next, p.Altitude)) {
						seen[next], open = true, append(open, next)
					}
				}
			}
		}
	}
	return p
}

// Put places a counter at p, or as near as is free.
func (t *Table) Put(c *Counter, p board.Place) {
	p = t.NearestFree(p, c)
	if p.Cell != c.At {
		t.Enters(p.Cell)
	}
	c.At, c.Altitude = p.Cell, p.Altitude
}

// ByPlace orders characters by row, column and altitude, and the carried before their carriers,
// for when dice are rolled for several: the order of the file must not change a result.
func ByPlace(a, b *Counter) int {
	return cmp.Or(a.At.Row-b.At.Row, a.At.Column-b.At.Column, a.Altitude-b.Altitude, b.Rides-a.Rides)
}

// SideCalled spells a side as it was first spelled.
func (t *Table) SideCalled(name string) string {
	for _, side := range append(t.Sides(), Bystanders) {
		if strings.EqualFold(side, name) {
			return side
		}
	}
	return name
}
