package editor

import (
	"slices"
	"strings"

	"knockback/rules/scenario"
)

// text is a key's value, or empty.
func text(table scenario.Node, key string) string {
	value, _ := table.Get(key)
	return value.Text
}

// items is the list under a key. As in a file, one value stands for a list of one.
func items(table scenario.Node, key string) []scenario.Node {
	value, found := table.Get(key)
	if found && value.Kind != scenario.List {
		value.Key = ""
		return []scenario.Node{value}
	}
	return slices.Clone(value.Items)
}

func withItems(table scenario.Node, key string, list []scenario.Node) scenario.Node {
	if len(list) == 0 {
		return table.Without(key)
	}
	return table.With(key, scenario.NewList(list...))
}

// tableOf makes a table from keys and values in turn.
func tableOf(pairs ...string) scenario.Node {
	table := scenario.NewTable()
	for pair := range slices.Chunk(pairs, 2) {
		table = table.With(pair[0], scalar(pair[1]))
	}
	return table
}

func words(texts []string) []scenario.Node {
	list := make([]scenario.Node, len(texts))
	for i, word := range texts {
		list[i] = scenario.NewWord(word)
	}
	return list
}

func textsOf(list []scenario.Node) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = item.Text
	}
	return texts
}

// nameOf is a table's name as the rules read it, with single spaces.
func nameOf(table scenario.Node) string {
	return strings.Join(strings.Fields(text(table, "name")), " ")
}
