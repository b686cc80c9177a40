package form

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

// SameAt reports whether two tables agree about some keys.
func SameAt(a, b scenario.Node, keys ...string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool {
		one, _ := a.Get(key)
		other, _ := b.Get(key)
		return Spelling(one) != Spelling(other)
	})
}

// Spelling is the same for two nodes that say the same, wherever they were typed and in whatever order of keys.
func Spelling(n scenario.Node) string {
	if len(n.Items) == 0 {
		return strconv.Quote(n.Text)
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = Spelling(item)
		if n.Kind == scenario.Table {
			items[i] = strings.ToLower(item.Key) + "=" + items[i]
		}
	}
	if n.Kind == scenario.Table {
		slices.Sort(items)
	}
	return "[" + strings.Join(items, ",") + "]"
}
