package plaintoml

import "knockback/rules/scenario"

// A branch is a node that is still growing.
type branch struct {
	scenario.Node
	children []*branch
	// byKey is indexed by folded keys.
	byKey map[string]*branch
	// implied marks a table that has so far been named only as part of a longer key.
	implied bool
}

func (p *parser) newBranch(kind scenario.Kind, line int) *branch {
	return &branch{Node: scenario.Node{Kind: kind, File: p.file, Line: line}}
}

func (b *branch) find(key string) *branch { return b.byKey[scenario.Fold(key)] }

func (b *branch) add(key string, child *branch) {
	if b.byKey == nil {
		b.byKey = map[string]*branch{}
	}
	child.Key = key
	b.byKey[scenario.Fold(key)] = child
	b.children = append(b.children, child)
}

func (b *branch) node() scenario.Node {
	node := b.Node
	if len(b.children) > 0 {
		node.Items = make([]scenario.Node, len(b.children))
	}
	for i, child := range b.children {
		node.Items[i] = child.node()
	}
	return node
}

// descend follows keys down from a table, making those that are missing. A
// list of tables stands for its latest.
func (p *parser) descend(table *branch, path []string) (*branch, bool) {
	for _, key := range path {
		next := table.find(key)
		if next == nil {
			next = p.newBranch(scenario.Table, p.line)
			next.implied = true
			table.add(key, next)
		}
		if last := len(next.children) - 1; next.Kind == scenario.List && last >= 0 {
			next = next.children[last]
		}
		if next.Kind != scenario.Table {
			p.note(p.line, "%s already has a value on line %d, so it cannot hold keys too", key, next.Line)
			return nil, false
		}
		table = next
	}
	return table, true
}

// openTable acts on a [heading].
func (p *parser) openTable(parent *branch, key, name string) bool {
	switch earlier := parent.find(key); {
	case earlier == nil:
		parent.add(key, p.table)
	case earlier.implied:
		earlier.implied = false
		p.table = earlier
	case earlier.Kind == scenario.List:
		p.note(p.line, "write [[%s]] with double brackets, as on line %d", name, earlier.Line)
		earlier.children = append(earlier.children, p.table)
	default:
		p.note(p.line, "[%s] is given twice, here and on line %d; join them, or write [[%[1]s]] for each of several", name, earlier.Line)
		return false
	}
	return true
}

// appendTable acts on a [[heading]].
func (p *parser) appendTable(parent *branch, key, name string) bool {
	list := parent.find(key)
	switch {
	case list == nil:
		list = p.newBranch(scenario.List, p.line)
		parent.add(key, list)
	case list.Kind != scenario.List:
		if list.implied {
			p.note(list.Line, "this belongs under a [[%s]], but the first is on line %d", name, p.line)
		} else {
			p.note(list.Line, "write [[%s]] with double brackets, as on line %d", name, p.line)
		}
		// One message is enough for all the headings that follow.
		parent.add(key, p.newBranch(scenario.List, p.line))
		return false
	}
	list.children = append(list.children, p.table)
	return true
}
