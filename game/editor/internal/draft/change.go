package draft

import (
	"cmp"
	"slices"
	"strconv"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Add puts a pick on the sheet, with any that come with it, and gives the ID of the one to look at.
func (s Sheet) Add(pick view.Pick) (Sheet, string) {
	first := ""
	for _, name := range pick.With {
		var id string
		s, id = s.Add(s.pick(func(p view.Pick) bool { return p.Name == name }))
		first = cmp.Or(first, id)
	}
	switch {
	case len(pick.Details) == 0:
		return s, first
	case pick.List == "" && s.has(pick):
		return s, pick.Name
	case pick.List == "":
		s.Table = stamped(s.Table, pick)
		return s, pick.Name
	}
	s, a := s.append(pick, scenario.NewTable().With("name", scenario.NewWord(pick.Name)))
	s, table := s.started(a, pick)
	a.Table = table // It is nobody's old name that it loses.
	return s.Put(a, s.freelyNamed(a)), a.ID()
}

// Copy adds another like an ability of a list.
func (s Sheet) Copy(a Ability) (Sheet, string) {
	a.Index = -1
	s, a = s.append(a.Pick, s.freelyNamed(a))
	return s, a.ID()
}

func (s Sheet) append(pick view.Pick, table scenario.Node) (Sheet, Ability) {
	tables := s.tables(pick.List)
	return s.withTables(pick.List, append(tables, table)), Ability{Pick: pick, Table: table, Index: len(tables)}
}

// freelyNamed gives an ability's table, with its name numbered if another has it.
func (s Sheet) freelyNamed(a Ability) scenario.Node {
	name := node.FreeName(a.Name(), func(name string) bool { return s.taken(a, name) })
	return a.Table.With("name", scenario.NewWord(name))
}

func (s Sheet) taken(by Ability, name string) bool {
	return slices.ContainsFunc(s.Names(by.Pick.List, by), func(other string) bool { return plain(other) == plain(name) })
}

// Tag gives an ability a tag.
func (s Sheet) Tag(a Ability, tag view.Pick) Sheet {
	s, table := s.started(a, tag)
	return s.Put(a, table)
}

// started gives an ability's table with the first values of a pick or a tag.
// If one must name another ability and there is none, the sheet gains one.
func (s Sheet) started(a Ability, pick view.Pick) (Sheet, scenario.Node) {
	table := stamped(a.Table, pick)
	for _, detail := range pick.Details {
		if detail.Above != 0 {
			own, _ := strconv.Atoi(cmp.Or(text(s.Table, detail.Key), text(s.Catalogue.Usual, detail.Key)))
			table = With(table, detail.Key, scenario.NewNumber(own+detail.Above))
		}
		if detail.Among == "" || detail.Holds == view.List {
			continue
		}
		if len(s.Names(detail.Among, a)) == 0 {
			s, _ = s.Add(s.firstOf(detail.Among))
		}
		names := s.Names(detail.Among, a)
		table = With(table, detail.Key, scenario.NewWord(names[len(names)-1]))
	}
	return s, table
}

// Put gives an ability an edited table. Whatever named it follows a new name.
func (s Sheet) Put(a Ability, table scenario.Node) Sheet {
	if a.Pick.List == "" {
		s.Table = table
		return s
	}
	was := node.Name(a.Table)
	if node.Name(table) == "" && was != "" {
		table = table.With("name", scenario.NewWord(was))
	}
	a.Table = table
	if node.Name(table) != was {
		table = s.freelyNamed(a)
	}
	tables := s.tables(a.Pick.List)
	tables[a.Index] = table
	s = s.withTables(a.Pick.List, tables)
	if node.Name(table) == was || s.taken(a, was) {
		return s
	}
	return s.follow(a.Pick.List, was, node.Name(table))
}

// Remove takes an ability off the sheet, and out of whatever named it.
func (s Sheet) Remove(a Ability) Sheet {
	if a.Pick.List == "" {
		s.Table = Stripped(s.Table, a.Pick)
		return s
	}
	shared := s.taken(a, node.Name(a.Table))
	s = s.withTables(a.Pick.List, slices.Delete(s.tables(a.Pick.List), a.Index, a.Index+1))
	if shared {
		return s
	}
	return s.follow(a.Pick.List, node.Name(a.Table), "")
}

// follow changes a name wherever one of a list is meant by it. With no new name, it is dropped.
func (s Sheet) follow(list, was, is string) Sheet {
	for _, a := range s.Abilities() {
		if a.Pick.List == "" {
			continue
		}
		for _, part := range append([]view.Pick{a.Pick}, a.Pick.Tags...) {
			for _, detail := range part.Details {
				named := items(a.Table, detail.Key)
				i := slices.IndexFunc(named, sameAs(scenario.NewWord(was)))
				if detail.Among != list || i < 0 {
					continue
				}
				tables := s.tables(a.Pick.List)
				tables[a.Index] = renamed(tables[a.Index], detail, i, is)
				s = s.withTables(a.Pick.List, tables)
			}
		}
	}
	return s
}

func renamed(table scenario.Node, detail view.Detail, i int, name string) scenario.Node {
	named := items(table, detail.Key)
	named[i] = scenario.NewWord(name)
	switch {
	case name == "":
		return withItems(table, detail.Key, slices.Delete(named, i, i+1))
	case detail.Holds == view.List:
		return withItems(table, detail.Key, named)
	}
	return With(table, detail.Key, named[i])
}
