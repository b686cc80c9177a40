package form

import (
	"regexp"
	"strings"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// spelt writes a value on one line: a list as "a, b", and a table as "pd=10, rpd=10".
func spelt(n scenario.Node) string {
	switch n.Kind {
	case scenario.List:
		parts := make([]string, len(n.Items))
		for i, item := range n.Items {
			parts[i] = spelt(item)
		}
		return strings.Join(parts, ", ")
	case scenario.Table:
		return strings.Join(pairsOf(n, ""), ", ")
	}
	return strings.ReplaceAll(strings.TrimSpace(n.Text), "\n", " ")
}

var (
	amountFirst = regexp.MustCompile(`^([+-]?\d\S*)\s+(.+)$`)
	amountLast  = regexp.MustCompile(`^(.+?)[\s:]+([+-]?\d\S*)$`)
)

// pairOf reads "pd=10" and, as players write it, "+10 PD" or "PD 10".
func pairOf(text string) (key, value string) {
	key, value, equated := strings.Cut(strings.TrimSpace(text), "=")
	if found := amountFirst.FindStringSubmatch(key); found != nil && !equated {
		return found[2], found[1]
	}
	if found := amountLast.FindStringSubmatch(key); found != nil && !equated {
		return found[1], found[2]
	}
	return key, value
}

// pairsOf joins nested keys with dots, and puts a list in brackets.
func pairsOf(table scenario.Node, prefix string) (pairs []string) {
	for _, item := range table.Items {
		switch item.Kind {
		case scenario.Table:
			pairs = append(pairs, pairsOf(item, prefix+item.Key+".")...)
		case scenario.List:
			pairs = append(pairs, prefix+item.Key+"=["+spelt(item)+"]")
		default:
			pairs = append(pairs, prefix+item.Key+"="+spelt(item))
		}
	}
	return pairs
}

// parsed undoes spelt. It refuses nothing: judging is for the rules.
func parsed(typed string, holds view.Holds) scenario.Node {
	switch holds {
	case view.List:
		list := scenario.NewList()
		for _, part := range commaParts(typed) {
			list.Items = append(list.Items, node.Scalar(part))
		}
		return list
	case view.OneTable:
		table := scenario.NewTable()
		for _, part := range commaParts(typed) {
			key, value := pairOf(part)
			table = draft.With(table, strings.TrimSpace(key), pairedValue(strings.TrimSpace(value)))
		}
		return table
	case view.Number, view.Distance, view.Switch:
		return node.Scalar(typed)
	}
	return scenario.NewWord(typed)
}

func pairedValue(typed string) scenario.Node {
	if strings.HasPrefix(typed, "[") {
		return parsed(strings.Trim(typed, "[]"), view.List)
	}
	return node.Scalar(typed)
}

var commaPart = regexp.MustCompile(`(?:\[[^\]]*\]|[^,])+`)

// commaParts splits text at the commas that are not within brackets.
func commaParts(typed string) (parts []string) {
	for _, part := range commaPart.FindAllString(typed, -1) {
		part = strings.TrimSpace(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}
