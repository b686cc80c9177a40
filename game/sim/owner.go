package sim

import (
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// An owner is a character, an attack, a wall, a floor or an object.
type owner struct {
	// An attack's name begins with that of its holder, and a dot.
	name, holder string
	// with gives the whole scenario, with one key of the owner set.
	with func(key string, value scenario.Node) scenario.Node
}

func ownersIn(s scenario.Node) (owners []owner) {
	for _, kind := range []string{"character", "wall", "floor", "object"} {
		for i, item := range node.Tables(s, kind) {
			name := node.Name(item)
			owners = append(owners, owner{name, "", func(key string, value scenario.Node) scenario.Node {
				return withItem(s, kind, i, item.With(key, value))
			}})
			for j, attack := range node.Tables(item, "attack") {
				with := func(key string, value scenario.Node) scenario.Node {
					return withItem(s, kind, i, withItem(item, "attack", j, attack.With(key, value)))
				}
				owners = append(owners, owner{name + "." + node.Name(attack), name, with})
			}
		}
	}
	return owners
}

// findOwner takes a name as it is written in the scenario, or else with any quotes, as in a command.
func findOwner(owners []owner, name string) int {
	if i := slices.IndexFunc(owners, func(o owner) bool { return strings.EqualFold(o.name, name) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(owners, func(o owner) bool { return unquoted(o.name) == unquoted(name) })
}

var quotes = strings.NewReplacer(`"`, "", "“", "", "”", "", `\`, "")

func unquoted(name string) string { return strings.ToLower(quotes.Replace(name)) }

func withItem(table scenario.Node, key string, index int, item scenario.Node) scenario.Node {
	items := slices.Clone(node.Tables(table, key))
	items[index] = item
	return table.With(key, scenario.NewList(items...))
}
