// Package fight is the state of a FASERIP battle: its characters, and where the round stands.
// Its JSON names are part of the save format. It rolls no dice and tells nothing.
package fight

import (
	"cmp"
	"slices"

	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
)

// A Fight is the FASERIP side of a table.
type Fight struct {
	*table.Table
	*book.Book
	Timing
	table.Cast[Character]
}

// Of is a counter's character.
func (f *Fight) Of(c *table.Counter) *Character { return f.All[c.ID] }

// Who is the character whom a command names first.
func (f *Fight) Who(cmd *syntax.Command) *Character { return f.Of(f.Table.Actor(cmd)) }

// Areas counts the whole areas in that many cells.
func (f *Fight) Areas(cells int) int { return cells / f.Scene.Area }

// Holder is whoever has a character in a hold, or nil.
func (f *Fight) Holder(c *Character) *Character {
	if c.Hold.By == 0 {
		return nil
	}
	return f.All[c.Hold.By-1]
}

// Captives lists those whom a character holds.
func (f *Fight) Captives(c *Character) (held []*Character) {
	for _, other := range f.Present {
		if other.Hold.By == c.ID+1 {
			held = append(held, other)
		}
	}
	return held
}

// Burden names what a character is carrying, if anything.
func (f *Fight) Burden(c *Character) string { return object.Burden(f.Table, c.Counter) }

// SeenAmong leaves out the sides that have nobody in sight.
func (f *Fight) SeenAmong(sides []string) []string {
	return slices.DeleteFunc(slices.Clone(sides), func(side string) bool {
		return !slices.ContainsFunc(f.Present, func(c *Character) bool { return c.Side == side && !c.Hidden })
	})
}

// New is a fight with nobody in it, before its first initiative.
func New(t *table.Table, b *book.Book) *Fight {
	return &Fight{Table: t, Book: b, Timing: Timing{Round: 1, Acting: table.Nobody}}
}

// CopyOnto copies the fight onto a copy of its table.
func (f *Fight) CopyOnto(t *table.Table) *Fight {
	cast := f.CopyTo(t, func(c *Character, on *table.Counter) { c.Counter = on })
	return &Fight{Table: t, Book: f.Book, Timing: f.Timing, Cast: cast}
}

// Refers lists the IDs that the fight's state holds.
func (f *Fight) Refers() []int {
	ids := []int{f.Acting}
	for _, p := range f.Paused {
		ids = append(ids, p.Actor, p.Guest)
	}
	for _, c := range f.All {
		ids = append(ids, c.Hold.By-1, c.Evasion.Foe-1, c.Opening.Foe-1)
	}
	return ids
}

// LeastRunUp is the cells that a charge needs behind it.
func (f *Fight) LeastRunUp() int { return f.Charge.LeastAreas * f.Scene.Area }

// ModeOf is how a character has moved in this round, or else how they usually would.
func (f *Fight) ModeOf(c *Character) *table.Mode {
	return cmp.Or(table.ModeNamed(sheet.Modes, c.Mode), f.UsualMode(c.Counter))
}
