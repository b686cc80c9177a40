package form

import (
	"slices"

	"knockback/rules/scenario"
)

// TablesOf gives the tables under one of a scenario's keys, in a list of the caller's own.
func TablesOf(file scenario.Node, key string) []scenario.Node {
	written, _ := file.Get(key)
	if written.Kind == scenario.Table {
		return []scenario.Node{written}
	}
	return slices.Clone(written.Items)
}

// WithTables sets a list, or leaves its key out if it is empty.
func WithTables(file scenario.Node, key string, tables []scenario.Node) scenario.Node {
	if len(tables) == 0 {
		return file.Without(key)
	}
	return file.With(key, scenario.NewList(tables...))
}

// WordList makes a list of words.
func WordList(words []string) scenario.Node {
	list := scenario.NewList()
	for _, word := range words {
		list.Items = append(list.Items, scenario.NewWord(word))
	}
	return list
}

// Alike reports whether two lists of tables say the same.
func Alike(a, b []scenario.Node) bool {
	return Spelling(scenario.NewList(a...)) == Spelling(scenario.NewList(b...))
}
