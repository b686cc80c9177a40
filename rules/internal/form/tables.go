package form

import (
	"iter"
	"slices"
	"strconv"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Tables opens each table under a key, if there are no more than most.
func (f *Form) Tables(key string, most int) []*Form {
	var forms []*Form
	for table := range f.Each(key, most) {
		kept := *table
		kept.keys = slices.Clone(table.keys)
		forms, f.report.last[kept.path] = append(forms, &kept), &kept
	}
	return forms
}

// Each is Tables for a very long list. One Form serves for them all in turn, so keep none.
func (f *Form) Each(key string, most int) iter.Seq[*Form] {
	items := f.List(key)
	f.offer(view.Field{Key: key, Holds: view.Tables})
	if len(items) > most {
		f.FaultAt(items[most], "there are %d [[%s]] tables; the limit is %d", len(items), key, most)
		items = nil
	}
	last := -1
	for i, item := range items {
		if item.Kind == scenario.Table {
			last = i
		} else {
			f.FaultAt(item, "each %s must be a table, under a [[%s]] heading", key, key)
		}
	}
	return func(yield func(*Form) bool) {
		table, path := &Form{report: f.report}, f.pathTo(key)
		for i, item := range items {
			if item.Kind != scenario.Table {
				continue
			}
			table.open(item, f.within(titleOf(key, i+1, item)))
			table.path, table.passing = path, i < last
			f.report.last[path] = table
			if !yield(table) {
				return
			}
		}
	}
}

// Nth opens again one of the tables that Each gave, counting from 1, to say more of it.
func (f *Form) Nth(key string, number int, table scenario.Node) *Form {
	return f.report.Open(table, f.within(titleOf(key, number, table)))
}

// titleOf calls a table of a list by its name, or else by its number.
func titleOf(key string, number int, table scenario.Node) string {
	if name, _ := table.Get("name"); name.Text != "" {
		return key + " " + clip(name.Text)
	}
	return key + " " + strconv.Itoa(number)
}

func (f *Form) within(what string) string {
	if f.What == "" {
		return what
	}
	return f.What + ", " + what
}

// Remarks counts the problems and warnings of the whole file so far.
func (f *Form) Remarks() int { return len(f.report.Problems) + len(f.report.Warnings) }

// Passing reports whether more tables of its list follow. Only the last need be asked for every key that it may have.
func (f *Form) Passing() bool { return f.passing }
