// Package node looks things up in a scenario as it was written.
package node

import (
	"strings"

	"knockback/rules/scenario"
)

// Name is what a character, an attack or any other table is called.
func Name(table scenario.Node) string {
	name, _ := table.Get("name")
	return strings.TrimSpace(name.Text)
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
