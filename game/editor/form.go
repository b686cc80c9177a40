package editor

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Form edits one table of a scenario. Its entries come from the keys that the
// rules read, so it suits every rule set. Nothing changes until it is accepted.
type Form struct {
	Title string
	// Remove, if there is one, takes the whole thing off the map.
	Remove func() error

	editor *Editor
	path   []string
	hidden []string
	table  scenario.Node
	// unnamed, if it is set, is what the thing is called while it has no name of its own.
	unnamed string
	// try gives the step that accepting a table would be.
	try func(table scenario.Node) (rules.Step, error)
	// adjust, if there is one, follows up a change.
	adjust  func(before, after scenario.Node) scenario.Node
	changed bool

	groups   []Group
	problems scenario.Problems
}

// A Group is entries under a heading.
type Group struct {
	// ID stays the same while the form is changed.
	ID, Title string
	// Notes are only to be read.
	Notes   []string
	Entries []Entry
	// Remove takes away the table that the group shows, such as an attack.
	Remove func()
	// Add, labelled AddLabel, adds one more such table.
	Add      func()
	AddLabel string
}

func (e *Editor) newForm(title string, table scenario.Node, try func(scenario.Node) (rules.Step, error), path ...string) *Form {
	return &Form{Title: title, editor: e, path: path, table: table, try: try}
}

func (f *Form) set(table scenario.Node) {
	if f.adjust != nil {
		table = f.adjust(f.table, table)
	}
	f.table, f.changed, f.groups = table, true, nil
	_, err := f.try(traced(table, "form"))
	var listed bool
	if f.problems, listed = errors.AsType[scenario.Problems](err); err != nil && !listed {
		f.problems = scenario.Problems{{Cause: err.Error()}}
	}
}

// traced copies a table so that each value claims to come from a file named
// after its entry. The rules' problems then say which entries they are about.
func traced(n scenario.Node, id string) scenario.Node {
	n.File, n.Line, n.Items = id, 1, slices.Clone(n.Items)
	for i, item := range n.Items {
		if n.Kind == scenario.Table {
			n.Items[i] = traced(item, id+"/"+scenario.Fold(item.Key))
		} else {
			n.Items[i] = traced(item, fmt.Sprint(id, "/", i))
		}
	}
	return n
}

// Problems says what keeps the form from being accepted.
func (f *Form) Problems() []string {
	lines := make([]string, len(f.problems))
	for i, problem := range f.problems {
		lines[i] = sentence(problem)
	}
	return lines
}

// Accept makes the change. After an error the form holds all that it held.
func (f *Form) Accept() error {
	if !f.changed {
		return nil
	}
	return f.editor.commit(f.try(f.table))
}

// Groups gives the form as it now stands.
func (f *Form) Groups() []Group {
	if f.groups == nil {
		f.groups = f.groupsOf(f.table, scenario.NewTable(), f.path, "form", f.set)
		for _, entry := range entriesIn(f.groups) {
			entry.Typing = func(typed string) { f.foresee(entry.ID, typed) }
		}
	}
	return f.groups
}

// groupsOf lays out a table's values, and then the tables within it.
func (f *Form) groupsOf(table, owner scenario.Node, path []string, id string, set func(scenario.Node)) []Group {
	var entries []Entry
	var within []Group
	fields := f.fieldsOf(table, owner, path)
	set = f.keepingMaterial(fields, table, path, set)
	for _, field := range fields {
		switch {
		case len(path) == len(f.path) && slices.Contains(f.hidden, field.Key):
		case field.Key == "skipped":
			if notes := textsOf(items(table, field.Key)); len(notes) > 0 {
				within = slices.Insert(within, 0, Group{ID: id + "/skipped", Title: field.Label, Notes: notes})
			}
		case field.Holds == view.Tables:
			within = append(within, f.listOf(field, table, path, id+"/"+field.Key, set)...)
		default:
			entries = append(entries, f.entriesOf(field, table, id+"/"+field.Key, set)...)
		}
	}
	if slices.Equal(path, []string{"character"}) {
		return sheetGroups(entries, within)
	}
	return append([]Group{{ID: id, Entries: entries}}, within...)
}

// fieldsOf adds to the rules' fields any other key that the table has, so that nothing is out of reach.
func (f *Form) fieldsOf(table, owner scenario.Node, path []string) []view.Field {
	fields := f.editor.game.Battle().FieldsWithin(owner, table, path...)
	for _, item := range table.Items {
		if _, known := fieldOf(fields, scenario.Fold(item.Key)); !known {
			fields = append(fields, stray(item))
		}
	}
	for i := range fields {
		f.editor.suggest(&fields[i])
		if fields[i].Key == "name" && f.unnamed != "" {
			fields[i].Usual = f.unnamed
		}
	}
	place := func(field view.Field) int { return cmp.Or(field.Lead, math.MaxInt) }
	slices.SortStableFunc(fields, func(a, b view.Field) int { return cmp.Compare(place(a), place(b)) })
	return fields
}

func fieldOf(fields []view.Field, key string) (view.Field, bool) {
	for _, field := range fields {
		if field.Key == key {
			return field, true
		}
	}
	return view.Field{}, false
}

func (f *Form) entriesOf(field view.Field, table scenario.Node, id string, set func(scenario.Node)) []Entry {
	entries := []Entry{entryFor(field, table, set)}
	entries[0].ID = id
	if field.Holds == view.List && slices.Contains(lineKeys, field.Key) {
		entries = lineEntries(entries[0], field.Key, table, set)
	}
	for i := range entries {
		entry := &entries[i]
		entry.Faulty = slices.ContainsFunc(f.problems, func(p scenario.Problem) bool { return strings.HasPrefix(p.File+"/", entry.ID+"/") })
		entry.Rare = entry.Rare && !entry.Faulty
	}
	return entries
}

// listOf gives a group for each table of a list, and one to add another.
func (f *Form) listOf(field view.Field, table scenario.Node, path []string, id string, set func(scenario.Node)) (groups []Group) {
	key := field.Key
	list, below := items(table, key), append(slices.Clone(path), key)
	replace := func(from, to int, with ...scenario.Node) {
		set(withItems(table, key, slices.Replace(slices.Clone(list), from, to, with...)))
	}
	for i, item := range list {
		own := f.groupsOf(item, table, below, fmt.Sprint(id, "/", i), func(item scenario.Node) { replace(i, i+1, item) })
		own[0].Title, own[0].Remove = fmt.Sprint(field.Label, " ", i+1), func() { replace(i, i+1) }
		groups = append(groups, own...)
	}
	add := func() { replace(len(list), len(list), f.editor.starter(field.Label, below, list)) }
	return append(groups, Group{ID: id, Add: add, AddLabel: "Add " + strings.ToLower(field.Label)})
}

// starter is a new table for a list, with enough in it to be accepted as it is.
func (e *Editor) starter(label string, path []string, others []scenario.Node) scenario.Node {
	key := path[len(path)-1]
	name := label
	for n := 2; slices.Contains(namesOf(others), name); n++ {
		name = fmt.Sprint(label, " ", n)
	}
	wanted := tableOf("name", name)
	switch middle := e.grid().CellAt(between(e.grid().Size(), e.grid().Centre(e.grid().Cell(0)), 0.5)).String(); key {
	case "goal":
		wanted = tableOf("side", append(slices.Clone(e.Table().Sides), "heroes")[0], "kind", "defeat")
	case "timer":
		wanted = tableOf("name", name, "turn", "2", "say", "Time is up.")
	case "trigger":
		wanted = tableOf("when", "enter:"+middle, "say", "An alarm goes off.")
	case "object":
		wanted = tableOf("name", name, "at", middle)
	}
	for _, field := range e.game.Battle().Fields(wanted, path...) {
		if field.Starter != "" {
			wanted = wanted.With(field.Key, scalar(field.Starter))
		}
	}
	return wanted
}

// sheetGroups sorts a character's entries under headings. What an import left out comes near the top, where it will be seen.
func sheetGroups(entries []Entry, within []Group) (groups []Group) {
	for _, heading := range view.Headings() {
		group := Group{ID: string(heading), Title: string(heading)}
		for _, entry := range entries {
			if entry.heading == heading {
				group.Entries = append(group.Entries, entry)
			}
		}
		if len(group.Entries) > 0 {
			groups = append(groups, group)
		}
	}
	// The attacks matter more than the odds and ends that close the list.
	groups = slices.Insert(groups, max(len(groups)-1, 0), within...)
	if i := slices.IndexFunc(groups, func(g Group) bool { return len(g.Notes) > 0 }); i > 1 {
		notes := groups[i]
		groups = slices.Insert(slices.Delete(groups, i, i+1), 1, notes)
	}
	return groups
}
