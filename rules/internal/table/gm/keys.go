package gm

import (
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// listKeys are the keys of a scenario whose values a command separates with commas.
var listKeys = []string{"between", "points", "cells", "get_to", "except", "immune", "breathes", "blocks"}

// withKeys copies a table, with the free keys of a command set. An empty value removes its key.
func withKeys(table scenario.Node, cmd *syntax.Command) scenario.Node {
	for _, key := range cmd.Keys {
		switch {
		case key.Typed == "":
		case key.Text == "":
			table = table.Without(key.Key)
		case slices.Contains(listKeys, key.Key):
			list := scenario.NewList()
			for item := range strings.SplitSeq(key.Text, ",") {
				list.Items = append(list.Items, listItem(item))
			}
			table = table.With(key.Key, list)
		default:
			table = table.With(key.Key, typed(key.Text))
		}
	}
	return table
}

// readKeys reads a table that a command made, and refuses the command if it has problems.
func readKeys(t *table.Table, table scenario.Node, read func(*form.Form)) error {
	report := &form.Report{Elsewhere: t.RuleSet.ForeignKeys()}
	read(report.Open(table, ""))
	return refuseKeys(report)
}

// ReadFreeKeys reads the keys of a command that its usage does not name.
func ReadFreeKeys(t *table.Table, cmd *syntax.Command, read func(*form.Form)) error {
	return readKeys(t, withKeys(scenario.NewTable(), cmd), read)
}

func refuseKeys(report *form.Report) error {
	if len(report.Problems) == 0 {
		return nil
	}
	return refuse.Syntax("%s", words.Sentence(report.Problems[0].Cause))
}

// listItem reads a word, or a pair such as F8/F9 or 2.5/3.
func listItem(text string) scenario.Node {
	first, second, pair := strings.Cut(text, "/")
	if !pair {
		return typed(text)
	}
	return scenario.NewList(typed(first), typed(second))
}

// typed gives a command's text the kind that a file would give it.
func typed(text string) scenario.Node {
	if n, ok := form.Number(text); ok && scenario.NewNumber(n).Text == text {
		return scenario.NewNumber(n)
	}
	if text == "true" || text == "false" {
		return scenario.NewSwitch(text == "true")
	}
	return scenario.NewWord(text)
}

// regionOf gives the cells of an argument, which for "all" are the whole map.
func regionOf(t *table.Table, arg syntax.Value) board.Region {
	if arg.Region == nil {
		return setup.Everywhere(t)
	}
	return arg.Region
}
