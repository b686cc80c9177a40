package hdc

import (
	"fmt"
	"knockback/rules/scenario"
	"slices"
	"strings"
)

// names are those that one of a sheet's lists has given out.
type names []string

// claim numbers a name if another has it, in any letter case.
func (n *names) claim(name string) string {
	numbered := name
	for i := 2; slices.ContainsFunc(*n, func(other string) bool { return alike(other, numbered) }); i++ {
		numbered = fmt.Sprint(name, " ", i)
	}
	*n = append(*n, numbered)
	return numbered
}

func alike(a, b string) bool { return strings.EqualFold(a, b) || scenario.Fold(a) == scenario.Fold(b) }

// union adds the words that a list lacks, and leaves the list itself alone.
func union(list []string, more ...string) []string {
	list = slices.Clone(list)
	for _, word := range more {
		if word != "" && !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	return list
}
