package form

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Group is entries under a heading.
type Group struct {
	// ID stays the same while the form is changed.
	ID, Title string
	// Help says in a line what the group is for.
	Help string
	// Notes are only to be read.
	Notes   []string
	Entries []Entry
	// Remove takes away the table that the group shows, such as an attack.
	Remove func()
	// Add, labelled AddLabel, adds one more such table.
	Add      func()
	AddLabel string
}

// Groups gives the form as it now stands.
func (f *Form) Groups() []Group {
	if f.groups == nil {
		f.groups = f.arrange(f.table, f.set)
		for _, entry := range entriesIn(f.groups) {
			entry.Typing = func(typed string) { foresee(f.Groups(), f.arrange, f.table, entry.ID, typed) }
		}
	}
	return f.groups
}

func (f *Form) arrange(table scenario.Node, set setter) []Group {
	return f.groupsOf(table, scenario.NewTable(), f.path, "form", set)
}

// groupsOf lays out a table's values, and then the tables within it.
func (f *Form) groupsOf(table, owner scenario.Node, path []string, id string, set setter) []Group {
	var entries []Entry
	var within []Group
	fields := f.fieldsOf(table, owner, path)
	set = f.keepingMaterial(fields, table, path, set)
	for _, field := range fields {
		switch {
		case len(path) == len(f.path) && slices.Contains(f.hidden, field.Key):
		case field.Key == "skipped":
			if notes := node.Texts(node.Items(table, field.Key)); len(notes) > 0 {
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
	fields := f.scene.Battle().FieldsWithin(owner, table, path...)
	for _, item := range table.Items {
		if _, known := FieldOf(fields, scenario.Fold(item.Key)); !known {
			fields = append(fields, stray(item))
		}
	}
	for i := range fields {
		suggest(f.scene, &fields[i])
		if fields[i].Key == "name" && f.unnamed != "" {
			fields[i].Usual = f.unnamed
		}
	}
	place := func(field view.Field) int { return cmp.Or(field.Lead, math.MaxInt) }
	slices.SortStableFunc(fields, func(a, b view.Field) int { return cmp.Compare(place(a), place(b)) })
	return fields
}

// FieldOf finds a field by its key.
func FieldOf(fields []view.Field, key string) (view.Field, bool) {
	for _, field := range fields {
		if field.Key == key {
			return field, true
		}
	}
	return view.Field{}, false
}

func (f *Form) entriesOf(field view.Field, table scenario.Node, id string, set setter) []Entry {
	entries := []Entry{Setting(f.scene, field, table, set)}
	entries[0].ID = id
	switch {
	case field.Holds == view.List && field.Key == "notes":
		entries = lineEntries(entries[0], field.Key, "Another note", table, set)
	case field.Holds == view.List && field.Key == doKey:
		entries = f.doEntries(lineEntries(entries[0], field.Key, "And", table, set))
	case field.Holds == view.OneTable && field.Starter != "":
		entries = amountEntries(entries[0], field, table, set)
	case field.Key == currentKey:
		entries = currentEntries(f.scene, entries[0])
	case field.Key == whenKey:
		entries = whenEntries(f.happenings(), entries[0])
	}
	for i := range entries {
		entry := &entries[i]
		entry.Faulty = entry.Faulty || f.faulty(entry.ID)
		entry.Rare = entry.Rare && !entry.Faulty
	}
	return entries
}

// listOf gives a group for each table of a list, and one to add another.
func (f *Form) listOf(field view.Field, table scenario.Node, path []string, id string, set setter) (groups []Group) {
	key := field.Key
	list, below := node.Items(table, key), append(slices.Clone(path), key)
	replace := func(from, to int, with ...scenario.Node) {
		set(node.WithItems(table, key, slices.Replace(slices.Clone(list), from, to, with...)))
	}
	for i, item := range list {
		setItem := func(item scenario.Node) { replace(i, i+1, item) }
		own := f.groupsOf(item, table, below, fmt.Sprint(id, "/", i), setItem)
		own[0].Title, own[0].Remove = fmt.Sprint(field.Label, " ", i+1), func() { replace(i, i+1) }
		groups = append(groups, own...)
	}
	add := func() { replace(len(list), len(list), starter(f.scene, field.Label, below, list)) }
	return append(groups, Group{ID: id, Add: add, AddLabel: "Add " + strings.ToLower(field.Label)})
}

// sheetGroups sorts a character's entries under headings.
// What an import left out comes near the top, where it will be seen.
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

// stray describes a key that the rules do not know, so that it can be seen and cleared.
func stray(item scenario.Node) view.Field {
	holds := map[scenario.Kind]view.Holds{
		scenario.Number: view.Number,
		scenario.Switch: view.Switch,
		scenario.List:   view.List,
		scenario.Table:  view.OneTable,
	}
	key := scenario.Fold(item.Key)
	return view.Field{
		Key:     key,
		Holds:   cmp.Or(holds[item.Kind], view.Text),
		Label:   phrase.Capital(strings.ReplaceAll(key, "_", " ")),
		Heading: view.OtherHeading,
	}
}
