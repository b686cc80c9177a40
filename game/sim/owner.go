package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// An owner is a table of keys: a character, an attack, a power or what it adds, a wall, a floor or an object.
type owner struct {
	// The name of one that is within another begins with that one's name, and a dot. Holder is the outermost.
	name, holder string
	// title is its own name, without that of its holder.
	title string
	// path says what kind of table it is, as Battle.Fields takes it.
	path         []string
	keys, parent scenario.Node
	// put gives the whole scenario, with other keys in the place of the owner's.
	put func(keys scenario.Node) scenario.Node
}

// with gives the scenario with a key set. Keys that are joined, as in "rpd+pd", all get the value.
func (o owner) with(key string, value scenario.Node) scenario.Node {
	keys := o.keys
	for each := range strings.SplitSeq(key, joiner) {
		keys = keys.With(strings.TrimSpace(each), value)
	}
	return o.put(keys)
}

const joiner = "+"

func ownersIn(s scenario.Node) (owners []owner) {
	for _, kind := range []string{"character", "wall", "floor", "object"} {
		for i, item := range node.Tables(s, kind) {
			put := func(keys scenario.Node) scenario.Node { return withItem(s, kind, i, keys) }
			owners = append(owners, owner{name: node.Name(item), path: []string{kind}, keys: item, put: put}.andWithin()...)
		}
	}
	return owners
}

// andWithin gives an owner, and then all those within it.
func (o owner) andWithin() []owner {
	all := []owner{o}
	add := func(key, name, title string, keys scenario.Node, put func(scenario.Node) scenario.Node) {
		holder := cmp.Or(o.holder, o.name)
		all = append(all, owner{
			name: o.name + "." + name, holder: holder, title: title, path: append(slices.Clone(o.path), key),
			keys: keys, parent: o.keys, put: func(keys scenario.Node) scenario.Node { return o.put(put(keys)) },
		}.andWithin()...)
	}
	for _, item := range o.keys.Items {
		switch key := scenario.Fold(item.Key); {
		case key == "attack" || key == "power":
			for i, table := range node.Tables(o.keys, key) {
				put := func(keys scenario.Node) scenario.Node { return withItem(o.keys, key, i, keys) }
				add(key, node.Name(table), node.Name(table), table, put)
			}
		case item.Kind == scenario.Table:
			add(key, key, o.title, item, func(keys scenario.Node) scenario.Node { return o.keys.With(key, keys) })
		}
	}
	return all
}

// ownerCalled finds an owner, or says what there is to choose from.
func ownerCalled(s scenario.Node, name string) (owner, error) {
	owners := ownersIn(s)
	if i := findOwner(owners, name); i >= 0 {
		return owners[i], nil
	}
	var known []string
	for _, o := range owners {
		if o.holder != "" && strings.HasPrefix(unquoted(name), unquoted(o.holder)+".") {
			known = append(known, o.name)
		}
	}
	if known == nil {
		known = node.Names(node.Tables(s, "character"))
	}
	hint := strings.Join(known[:min(len(known), 12)], ", ")
	return owner{}, fmt.Errorf("no character, attack or wall is called “%s”. Try %s.", name, hint)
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
	items := node.Items(table, key)
	items[index] = item
	return table.With(key, scenario.NewList(items...))
}
