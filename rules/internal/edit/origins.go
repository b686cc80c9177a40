package edit

import (
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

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
