// Package node looks things up in a scenario as it was written, and changes it by its keys.
package node

import (
	"strings"

	"knockback/rules/scenario"
)

// Name is what a character, an attack or any other table is called, as the rules read it: with single spaces.
func Name(table scenario.Node) string {
	return strings.Join(strings.Fields(Text(table, "name")), " ")
}

// Tables gives the tables under a key. A lone one need not have been written as a list.
// The slice is shared: do not change it.
func Tables(table scenario.Node, key string) []scenario.Node {
	list, _ := table.Get(key)
	if list.Kind == scenario.Table {
		return []scenario.Node{list}
	}
	return list.Items
}
