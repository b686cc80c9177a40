// Package draft reads a character's table of keys as picks from a catalogue, and changes it by them.
// It touches no key but those that it is asked to, so whatever else was written stays as it was.
package draft

import (
	"fmt"
	"slices"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Sheet is a character's table. Changing it gives another.
type Sheet struct {
	Table     scenario.Node
	Catalogue *view.Catalogue
}

// An Ability is an attack, a power or a trait.
type Ability struct {
	Pick view.Pick
	// Table has its keys. For a trait it is the character's own.
	Table scenario.Node
	// Index is its place in its pick's list.
	Index int
}

// ID stays the same while the ability is changed.
func (a Ability) ID() string {
	if a.Pick.List == "" {
		return a.Pick.Name
	}
	return fmt.Sprint(a.Pick.List, "/", a.Index)
}

// Name is its own, or its pick's.
func (a Ability) Name() string {
	if name := node.Name(a.Table); a.Pick.List != "" && name != "" {
		return name
	}
	return a.Pick.Name
}

// Holds reports whether another ability is one of this one's slots.
func (a Ability) Holds(other Ability) bool {
	return a.Pick.Slot != "" && other.Pick.List != "" && plain(text(other.Table, a.Pick.Slot)) == plain(a.Name())
}

// Abilities lists all that the sheet has: the tables of each list, and then the traits.
func (s Sheet) Abilities() (all []Ability) {
	var lists []string
	var traits []Ability
	for _, pick := range s.Catalogue.Picks {
		switch {
		case pick.List == "" && s.has(pick):
			traits = append(traits, Ability{Pick: pick, Table: s.Table})
		case pick.List != "" && !slices.Contains(lists, pick.List):
			lists = append(lists, pick.List)
			for i, table := range s.tables(pick.List) {
				all = append(all, Ability{Pick: s.recognise(pick.List, table), Table: table, Index: i})
			}
		}
	}
	return append(all, traits...)
}

// Find gives an ability by its ID. A trait is found even while it has no values.
func (s Sheet) Find(id string) (Ability, bool) {
	for _, a := range s.Abilities() {
		if a.ID() == id {
			return a, true
		}
	}
	pick := s.pick(func(p view.Pick) bool { return p.List == "" && p.Name == id })
	return Ability{Pick: pick, Table: s.Table}, pick.Name != ""
}

func (s Sheet) pick(that func(view.Pick) bool) view.Pick {
	if i := slices.IndexFunc(s.Catalogue.Picks, that); i >= 0 {
		return s.Catalogue.Picks[i]
	}
	return view.Pick{}
}

func (s Sheet) firstOf(list string) view.Pick {
	return s.pick(func(p view.Pick) bool { return p.List == list })
}

func (s Sheet) has(trait view.Pick) bool {
	return slices.ContainsFunc(trait.Details, func(d view.Detail) bool {
		value, _ := Get(s.Table, d.Key)
		return Counts(value) && (value.Text == "" || value.Text != text(s.Catalogue.Usual, d.Key))
	})
}

// recognise finds the pick with the most marks that a table bears.
func (s Sheet) recognise(list string, table scenario.Node) view.Pick {
	// A table that is like none of them keeps the tags of the first, and all its other keys are strays.
	best, most := s.firstOf(list), -1
	best.Name, best.Help, best.Marks = "Other "+list, "", scenario.Node{}
	for _, pick := range s.Catalogue.Picks {
		apart := func(d view.Detail) bool { return d.Twin != "" && text(table, d.Twin) != text(table, d.Key) }
		better := pick.List == list && len(pick.Marks.Items) > most
		if better && marked(table, pick.Marks, s.Catalogue.Usual) && !slices.ContainsFunc(pick.Details, apart) {
			best, most = pick, len(pick.Marks.Items)
		}
	}
	return best
}

// pointsKey holds the amount, in the table that stands for one of a list of names and points.
const pointsKey = "points"

func (s Sheet) tables(list string) (tables []scenario.Node) {
	if s.firstOf(list).Slot == "" {
		return items(s.Table, list)
	}
	for _, amounts := range items(s.Table, list) {
		for _, amount := range amounts.Items {
			named := scenario.NewTable().With("name", scenario.NewWord(amount.Key))
			tables = append(tables, named.With(pointsKey, amount))
		}
	}
	return tables
}

func (s Sheet) withTables(list string, tables []scenario.Node) Sheet {
	if s.firstOf(list).Slot == "" || len(tables) == 0 {
		s.Table = withItems(s.Table, list, tables)
		return s
	}
	amounts := scenario.NewTable()
	for _, table := range tables {
		amount, given := table.Get(pointsKey)
		if !given {
			amount = scenario.NewNumber(0)
		}
		amount.Key = node.Name(table)
		amounts.Items = append(amounts.Items, amount)
	}
	s.Table = s.Table.With(list, amounts)
	return s
}

// Names lists what the tables of a list are called, but for one ability's own.
func (s Sheet) Names(list string, besides Ability) (names []string) {
	for i, table := range s.tables(list) {
		if list != besides.Pick.List || i != besides.Index {
			names = append(names, node.Name(table))
		}
	}
	return names
}
