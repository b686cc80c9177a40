package draft

import (
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Get finds a key, which may have a dot for a table within the table.
func Get(table scenario.Node, key string) (scenario.Node, bool) {
	outer, inner, nested := strings.Cut(key, ".")
	value, found := table.Get(outer)
	if nested {
		return Get(value, inner)
	}
	return value, found
}

// With sets such a key.
func With(table scenario.Node, key string, value scenario.Node) scenario.Node {
	outer, inner, nested := strings.Cut(key, ".")
	if nested {
		within, _ := table.Get(outer)
		within.Kind = scenario.Table
		value = With(within, inner, value)
	}
	return table.With(outer, value)
}

// Without clears such a key, and a table that is left empty.
func Without(table scenario.Node, key string) scenario.Node {
	outer, inner, nested := strings.Cut(key, ".")
	within, _ := table.Get(outer)
	within = within.Without(inner)
	if nested && len(within.Items) > 0 {
		return table.With(outer, within)
	}
	return table.Without(outer)
}

// items is node.Items for such a key.
func items(table scenario.Node, key string) []scenario.Node {
	if outer, inner, nested := strings.Cut(key, "."); nested {
		within, _ := table.Get(outer)
		return items(within, inner)
	}
	return node.Items(table, key)
}

func withItems(table scenario.Node, key string, list []scenario.Node) scenario.Node {
	if len(list) == 0 {
		return Without(table, key)
	}
	return With(table, key, scenario.NewList(list...))
}

func text(table scenario.Node, key string) string {
	value, _ := Get(table, key)
	return value.Text
}

// plain is the one spelling of all that the rules read alike.
func plain(word string) string {
	switch word = scenario.Fold(strings.ReplaceAll(word, "−", "-")); word {
	case "yes", "on":
		return "true"
	case "no", "off":
		return "false"
	}
	return strings.TrimPrefix(word, "+")
}

func sameAs(a scenario.Node) func(scenario.Node) bool {
	return func(b scenario.Node) bool {
		if a.Kind == scenario.Switch && (b.Text == "1" || b.Text == "0") {
			b = scenario.NewSwitch(b.Text == "1")
		}
		return plain(a.Text) == plain(b.Text)
	}
}

const anyValue = "*"

// marked reports whether a table has all the marks. A key that it leaves out has its value in usual.
func marked(table, marks, usual scenario.Node) bool {
	for _, mark := range marks.Items {
		has := items(table, mark.Key)
		if len(has) == 0 {
			has = items(usual, mark.Key)
		}
		wanted := mark.Items
		if mark.Kind != scenario.List {
			wanted = []scenario.Node{mark}
		}
		for _, want := range wanted {
			if len(has) == 0 || want.Text != anyValue && !slices.ContainsFunc(has, sameAs(want)) {
				return false
			}
		}
	}
	return true
}

// Bears reports whether a table has a tag.
func Bears(table scenario.Node, tag view.Pick) bool {
	given := func(d view.Detail) bool {
		_, found := Get(table, d.Key)
		return found
	}
	return len(tag.Marks.Items) > 0 && marked(table, tag.Marks, scenario.Node{}) ||
		slices.ContainsFunc(tag.Details, given)
}

// Counts reports whether a value is worth a mention: it is not 0, false or empty.
func Counts(value scenario.Node) bool {
	return len(value.Items) > 0 || !slices.Contains([]string{"", "0", "false"}, plain(value.Text))
}

// stamped gives a table a pick's marks and starting values.
func stamped(table scenario.Node, pick view.Pick) scenario.Node {
	for _, key := range pick.Displaces {
		table = Without(table, key)
	}
	for _, value := range slices.Concat(pick.Marks.Items, pick.Starts.Items) {
		switch {
		case value.Text == anyValue:
		case value.Kind == scenario.List:
			table = withItems(table, value.Key, append(items(table, value.Key), value.Items...))
		default:
			table = With(table, value.Key, value)
		}
	}
	return table
}

// Stripped takes a tag's or a trait's keys off a table.
func Stripped(table scenario.Node, pick view.Pick) scenario.Node {
	for _, mark := range pick.Marks.Items {
		var left []scenario.Node
		if mark.Kind == scenario.List {
			left = slices.DeleteFunc(items(table, mark.Key), func(item scenario.Node) bool {
				return slices.ContainsFunc(mark.Items, sameAs(item))
			})
		}
		table = withItems(table, mark.Key, left)
	}
	for _, detail := range pick.Details {
		table = Without(table, detail.Key)
	}
	return table
}

// Covers reports whether a pick, or one of its tags, is about a key of its table.
func Covers(pick view.Pick, key string) bool {
	about := func(path string) bool { return strings.HasPrefix(path+".", key+".") }
	return slices.ContainsFunc(pick.Marks.Items, func(mark scenario.Node) bool { return about(mark.Key) }) ||
		slices.ContainsFunc(pick.Details, func(d view.Detail) bool { return about(d.Key) || about(d.Twin) }) ||
		slices.ContainsFunc(pick.Tags, func(tag view.Pick) bool { return Covers(tag, key) })
}
