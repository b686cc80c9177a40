package setup

import (
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// tablesOf gives the tables under one of a scenario's keys, in a list of the caller's own.
func tablesOf(file scenario.Node, key string) []scenario.Node {
	written, _ := file.Get(key)
	if written.Kind == scenario.Table {
		return []scenario.Node{written}
	}
	return slices.Clone(written.Items)
}

// withTables sets a list, or leaves its key out if it is empty.
func withTables(file scenario.Node, key string, tables []scenario.Node) scenario.Node {
	if len(tables) == 0 {
		return file.Without(key)
	}
	return file.With(key, scenario.NewList(tables...))
}

func wordList(words []string) scenario.Node {
	list := scenario.NewList()
	for _, word := range words {
		list.Items = append(list.Items, scenario.NewWord(word))
	}
	return list
}

func alike(a, b []scenario.Node) bool {
	return form.Spelling(scenario.NewList(a...)) == form.Spelling(scenario.NewList(b...))
}

// An origin says which of the old tables an edited one was, if any, and whether it is untouched.
type origin struct {
	index           int
	found, unedited bool
}

// origins traces edited tables to old ones: first those that are untouched,
// then those that keep their name, and then the rest in order, if as many are left of each.
func origins(old, edited []scenario.Node) []origin {
	from, taken := make([]origin, len(edited)), make([]bool, len(old))
	pair := func(unedited bool, mark func(scenario.Node) string) {
		waiting := map[string][]int{}
		for i, table := range old {
			if !taken[i] {
				key := mark(table)
				waiting[key] = append(waiting[key], i)
			}
		}
		for i, table := range edited {
			if from[i].found {
				continue
			}
			if key := mark(table); key != "" && len(waiting[key]) > 0 {
				from[i], waiting[key] = origin{waiting[key][0], true, unedited}, waiting[key][1:]
				taken[from[i].index] = true
			}
		}
	}
	pair(true, form.Spelling)
	pair(false, func(table scenario.Node) string {
		name, _ := table.Get("name")
		return name.Text
	})
	if len(old) == len(edited) {
		pair(false, func(scenario.Node) string { return "any" })
	}
	return from
}
