package plaintoml

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

// A branch is a node that is still growing.
type branch struct {
	scenario.Node
	// children follow the Node's items. A list has only its last table here, as no later line can add to the rest.
	children []*branch
	// byKey is indexed by folded keys. A table of few keys has none.
	byKey map[string]*branch
	// implied marks a table that has so far been named only as part of a longer key.
	implied bool
}

func (b *branch) add(key string, child *branch) *branch {
	const fewKeys = 4
	child.Key = key
	b.children = append(b.children, child)
	switch {
	case b.byKey != nil:
		b.byKey[scenario.Fold(key)] = child
	case len(b.children) > fewKeys:
		b.byKey = map[string]*branch{}
		for _, each := range b.children {
			b.byKey[scenario.Fold(each.Key)] = each
		}
	}
	return child
}

// find gives what a table has under a key, however it is spelled, or nil.
func (b *branch) find(key string) *branch {
	if b.byKey != nil {
		return b.byKey[scenario.Fold(key)]
	}
	for _, child := range slices.Backward(b.children) {
		if child.Key == key || scenario.Fold(child.Key) == scenario.Fold(key) {
			return child
		}
	}
	return nil
}

// push adds an item to a list.
func (b *branch) push(item *branch) {
	if len(b.Items) == cap(b.Items) {
		b.Items = slices.Grow(b.Items, len(b.Items)) // Append alone would copy a long list five times over.
	}
	b.Node = b.node()
	b.children = append(b.children[:0], item)
}

func (b *branch) node() scenario.Node {
	node := b.Node
	node.Items = slices.Grow(node.Items, len(b.children))
	for _, child := range b.children {
		node.Items = append(node.Items, child.node())
	}
	return node
}

// A gatherer gives what the library parsed its keys and lines, using them up in the order of the file.
type gatherer struct {
	*report
	mended
	// section is the table that the latest heading began.
	root, section *branch
	// number is that of the next key.
	number int
}

func (g *gatherer) branch(node scenario.Node, line int) *branch {
	node.File, node.Line = g.file, line
	return &branch{Node: node}
}

// gather takes a passage's values, each under the latest heading.
func (g *gatherer) gather(values []any) {
	for g.number < len(g.keys) {
		key := g.keys[g.number]
		g.number++
		if key.brackets > 0 {
			g.section = g.place(g.root, key, g.begin(nil))
			continue
		}
		g.place(g.section, key, g.fill(g.begin(values[0]), values[0]))
		values = values[1:]
	}
}

// begin makes the next value's branch. A table is left for its caller to fill.
func (g *gatherer) begin(parsed any) *branch { return &branch{Node: g.next(parsed)} }

// next gives the next value, without its items.
func (g *gatherer) next(parsed any) scenario.Node {
	node, line := scenario.NewTable(), int(g.lines[0])
	g.lines = g.lines[1:]
	switch parsed := parsed.(type) {
	case string:
		node = scenario.NewWord(parsed)
	case int64:
		node = scenario.NewNumber(parsed)
	case float64:
		node = scenario.NewNumber(parsed)
	case bool:
		node = scenario.NewSwitch(parsed)
	case []any:
		node = scenario.NewList()
	}
	node.File, node.Line = g.file, line
	return node
}

// whole gives the next value with all that is in it. It lets go of each item as it takes it, as a list may be huge.
func (g *gatherer) whole(parsed any) scenario.Node {
	if _, isTable := parsed.(map[string]any); isTable {
		return g.fill(g.begin(parsed), parsed).node()
	}
	node := g.next(parsed)
	items, _ := parsed.([]any)
	node.Items = slices.Grow(node.Items, len(items))
	for i, item := range items {
		node.Items, items[i] = append(node.Items, g.whole(item)), nil
	}
	return node
}

func (g *gatherer) fill(into *branch, parsed any) *branch {
	items, _ := parsed.([]any)
	into.Items = slices.Grow(into.Items, len(items))
	for i, item := range items {
		if _, isTable := item.(map[string]any); !isTable || i < len(items)-1 {
			into.Items, items[i] = append(into.Items, g.whole(item)), nil
		} else {
			into.push(g.fill(g.begin(item), item))
		}
	}
	table, _ := parsed.(map[string]any)
	for range len(table) {
		key, item := g.keys[g.number], table[strconv.Itoa(g.number)]
		g.number++
		g.place(into, key, g.fill(g.begin(item), item))
	}
	return into
}

// place puts a value under its key, and gives the branch that stands there. Keys are one however they are spelled.
func (g *gatherer) place(table *branch, key key, value *branch) *branch {
	table = g.descend(table, key)
	if table == nil {
		return value // The keys under a faulty heading are still checked, but belong nowhere.
	}
	last, name := key.path[len(key.path)-1], strings.Join(key.path, ".")
	const double = "write [[%s]] with double brackets, as on line %d"
	earlier := table.find(last)
	switch {
	case earlier == nil && key.brackets < 2:
		table.add(last, value)
	case earlier == nil:
		table.add(last, g.branch(scenario.NewList(), key.end)).push(value)
	case key.brackets == 0:
		const format = "%s is given twice, here and on line %d; " +
			"remove one, or add the heading that is missing between them"
		g.note(value.Line, format, last, earlier.Line)
	case earlier.Kind == scenario.List:
		if key.brackets == 1 {
			g.note(key.end, double, name, earlier.Line)
		}
		earlier.push(value)
	case key.brackets == 1 && earlier.implied:
		earlier.implied = false
		return earlier
	case key.brackets == 1:
		const format = "[%s] is given twice, here and on line %d; join them, or write [[%[1]s]] for each of several"
		g.fail(key.end, format, name, earlier.Line)
	default:
		if earlier.implied {
			g.fail(earlier.Line, "this belongs under a [[%s]], but the first is on line %d", name, key.end)
		} else {
			g.fail(earlier.Line, double, name, key.end)
		}
		table.add(last, g.branch(scenario.NewList(), key.end)) // One message is enough for the headings that follow.
	}
	return value
}

// descend finds or makes the table that is to hold a key, or gives nil. A list of tables stands for its latest.
func (g *gatherer) descend(table *branch, key key) *branch {
	if key.path == nil {
		return nil
	}
	for _, name := range key.path[:len(key.path)-1] {
		next := table.find(name)
		if next == nil {
			next = table.add(name, g.branch(scenario.NewTable(), key.end))
			next.implied = true
		}
		if next.Kind == scenario.List && len(next.children) > 0 {
			next = next.children[len(next.children)-1]
		}
		if next.Kind != scenario.Table {
			g.fail(key.end, "%s already has a value on line %d, so it cannot hold keys too", name, next.Line)
			return nil
		}
		table = next
	}
	return table
}
