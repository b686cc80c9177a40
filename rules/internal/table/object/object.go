// Package object finds the things that can be carried, and has them picked up and set down.
package object

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
)

// Standing lists the sections of the objects that stand on the map.
func Standing(t *table.Table) []int {
	return slices.DeleteFunc(slices.Clone(t.Board.Objects()), func(i int) bool { return !t.Board.State(i).Stands() })
}

// Named finds an object by name, standing or carried.
func Named(t *table.Table, name string) (section int, found bool) {
	candidates := Standing(t)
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

// Exists reports whether an object has that name.
func Exists(t *table.Table, name string) bool {
	_, found := Named(t, name)
	return found
}

// Near reports whether a character is within a step of an object.
func Near(t *table.Table, c *table.Counter, section int) bool {
	flat, rise := t.Board.Gap(c.Footprint(), t.Board.Section(section).Room())
	return flat <= 1 && (max(rise, -rise) <= 1 || !t.Board.Storeyed())
}

// Burden names the person or the object that a character is carrying, if any.
func Burden(t *table.Table, c *table.Counter) string {
	if load := t.Load(c); load != nil {
		return load.Name
	}
	if c.Holds > 0 {
		return t.WallName(c.Holds - 1)
	}
	return ""
}

// PickUp takes an object off the map.
func PickUp(t *table.Table, c *table.Counter, section int) {
	c.Holds = section + 1
	rebuild.Lift(t, section)
}

// SetDown puts a carried object in the free room nearest to the surface under a place, and gives its new section.
func SetDown(t *table.Table, c *table.Counter, near board.Place) int {
	old := c.Holds - 1
	c.Holds = 0
	return rebuild.SetDown(t, old, near)
}
