package form

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// lineEntries gives an entry for each item of a list whose items may have commas, and an empty one for the next.
// Further labels all but the first.
func lineEntries(model Entry, key, further string, table scenario.Node, set setter) (entries []Entry) {
	lines := node.Texts(node.Items(table, key))
	for i, line := range append(slices.Clone(lines), "") {
		entry := model
		entry.ID, entry.Holds, entry.Value, entry.Span = fmt.Sprint(model.ID, "/", i), view.Text, line, Columns
		if i > 0 {
			entry.Label = further
		}
		entry.Set = func(typed string) {
			edited := slices.Replace(slices.Clone(lines), i, min(i+1, len(lines)), strings.TrimSpace(typed))
			set(node.WithItems(table, key, node.Words(slices.DeleteFunc(edited, func(line string) bool { return line == "" }))))
		}
		entries = append(entries, entry)
	}
	return entries
}

// amountEntries gives a name and a number for each of a table's amounts, and an empty name for the next.
func amountEntries(model Entry, field view.Field, table scenario.Node, set setter) (entries []Entry) {
	amounts, _ := table.Get(field.Key)
	amounts.Kind = scenario.Table
	replace := func(i int, with ...scenario.Node) {
		edited := amounts
		edited.Items = slices.Replace(slices.Clone(amounts.Items), i, min(i+1, len(amounts.Items)), with...)
		if len(edited.Items) == 0 {
			set(table.Without(field.Key))
		} else {
			set(table.With(field.Key, edited))
		}
	}
	for i, amount := range append(slices.Clone(amounts.Items), node.Scalar(field.Starter)) {
		put := func(name, number string) {
			edited := node.Scalar(strings.TrimSpace(number))
			edited.Key = strings.TrimSpace(name)
			switch {
			case edited.Key == amount.Key && edited.Text == amount.Text:
			case edited.Key == "" || edited.Text == "":
				replace(i)
			default:
				replace(i, edited)
			}
		}
		name := model
		name.ID, name.Holds, name.Value, name.Span = fmt.Sprint(model.ID, " ", i), view.Text, amount.Key, Columns/2
		name.Set = func(typed string) { put(typed, amount.Text) }
		if amount.Key == "" {
			return append(entries, name)
		}
		name.Span = Columns / 4
		entries = append(entries, name, Entry{
			ID: model.ID + "/" + scenario.Fold(amount.Key), Label: "By", Holds: view.Number, Value: amount.Text,
			Span: Columns / 4, Set: func(typed string) { put(amount.Key, typed) },
		})
	}
	return entries
}
