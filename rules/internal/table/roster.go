package table

import (
	"slices"
	"strings"

	"knockback/rules/internal/syntax"
)

// A Roster is who is in a battle, on which sides, and who carries or drives whom.
type Roster struct {
	// Counters are those on the map, in file order, and Seats every counter that there has been, by ID.
	Counters, Seats []*Counter
}

// Named finds a character in any letter case, or nil.
func (r *Roster) Named(name string) *Counter {
	// Nearly every name comes as it was written, which is quicker to find.
	for _, c := range r.Counters {
		if c.Name == name {
			return c
		}
	}
	for _, c := range r.Counters {
		if strings.EqualFold(c.Name, name) {
			return c
		}
	}
	return nil
}

// Names lists the characters.
func (r *Roster) Names() []string {
	names := make([]string, len(r.Counters))
	for i, c := range r.Counters {
		names[i] = c.Name
	}
	return names
}

// Actor is the character that a command names first.
func (r *Roster) Actor(cmd *syntax.Command) *Counter {
	if len(cmd.Args) == 0 || cmd.Args[0].Slot != syntax.Who {
		return nil
	}
	return r.Named(cmd.Args[0].Text)
}

// Aimed is whoever is aimed at, or nil.
func (r *Roster) Aimed(aim Aim) *Counter {
	if aim.Target == Nobody {
		return nil
	}
	return r.Seats[aim.Target]
}

// Sides lists the sides in order of first appearance.
func (r *Roster) Sides() []string {
	const usualSides = 3
	sides := slices.Grow([]string(nil), min(usualSides, len(r.Counters)))
	for _, c := range r.Counters {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// SideCalled spells a side as it was first spelled.
func (r *Roster) SideCalled(name string) string {
	for _, side := range append(r.Sides(), Bystanders) {
		if strings.EqualFold(side, name) {
			return side
		}
	}
	return name
}

// SidesAmong finds this battle's sides in a list that may come from another.
func (r *Roster) SidesAmong(names []string) []string {
	return slices.DeleteFunc(r.Sides(), func(side string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, side) })
	})
}

// SidesBut lists the sides that are not among some names. It is never nil.
func (r *Roster) SidesBut(names []string) []string {
	named := r.SidesAmong(names)
	return slices.DeleteFunc(append([]string{}, r.Sides()...), func(side string) bool {
		return slices.Contains(named, side)
	})
}
