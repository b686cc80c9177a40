package node

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

// Text is a key's value, or empty.
func Text(table scenario.Node, key string) string {
	value, _ := table.Get(key)
	return value.Text
}

// Items is the list under a key, in a slice of the caller's own. As in a file, one value stands for a list of one.
func Items(table scenario.Node, key string) []scenario.Node {
	value, found := table.Get(key)
	if found && value.Kind != scenario.List {
		value.Key = ""
		return []scenario.Node{value}
	}
	return slices.Clone(value.Items)
}

// WithItems puts a list under a key, or clears the key if the list is empty.
func WithItems(table scenario.Node, key string, list []scenario.Node) scenario.Node {
	if len(list) == 0 {
		return table.Without(key)
	}
	return table.With(key, scenario.NewList(list...))
}

// TableOf makes a table from keys and values in turn.
func TableOf(pairs ...string) scenario.Node {
	table := scenario.NewTable()
	for pair := range slices.Chunk(pairs, 2) {
		table = table.With(pair[0], Scalar(pair[1]))
	}
	return table
}

// Words makes a value of each text.
func Words(texts []string) []scenario.Node {
	list := make([]scenario.Node, len(texts))
	for i, word := range texts {
		list[i] = scenario.NewWord(word)
	}
	return list
}

// Texts gives the text of each value.
func Texts(list []scenario.Node) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = item.Text
	}
	return texts
}

// Names gives each table's name, as it was written.
func Names(tables []scenario.Node) []string {
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = Text(table, "name")
	}
	return names
}

// Scalar gives text the kind that a file would give it.
func Scalar(typed string) scenario.Node {
	n, err := strconv.ParseFloat(typed, 64)
	if err == nil && math.Abs(n) < 1e15 && scenario.NewNumber(n).Text == typed {
		return scenario.NewNumber(n)
	}
	if typed == "true" || typed == "false" {
		return scenario.NewSwitch(typed == "true")
	}
	return scenario.NewWord(typed)
}

// Whole reads a whole number. Anything else is 0.
func Whole(typed string) int {
	n, err := strconv.ParseInt(strings.TrimSpace(typed), 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}

var numbered = regexp.MustCompile(` \d+$`)

// FreeName numbers a name that is taken: "Agent 2", "Agent 3".
func FreeName(name string, taken func(string) bool) string {
	stem := numbered.ReplaceAllString(name, "")
	for n := 2; taken(name); n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}
