// Package plaintoml reads TOML as people type it.
package plaintoml

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"knockback/rules/scenario"
)

// Parse reads a file's text.
func Parse(file, text string) (scenario.Node, error) {
	var top map[string]any
	if _, err := toml.Decode(text, &top); err != nil {
		return scenario.Node{}, scenario.Problems{{File: file, Cause: err.Error()}}
	}
	return node(top), nil
}

func node(value any) scenario.Node {
	n := scenario.NewList()
	switch v := value.(type) {
	case map[string]any:
		n = scenario.NewTable()
		for key, item := range v {
			n = n.With(key, node(item))
		}
	case []map[string]any:
		for _, item := range v {
			n.Items = append(n.Items, node(item))
		}
	case []any:
		for _, item := range v {
			n.Items = append(n.Items, node(item))
		}
	case int64:
		n = scenario.NewNumber(v)
	case float64:
		n = scenario.NewNumber(v)
	case bool:
		n = scenario.NewSwitch(v)
	default:
		n = scenario.NewWord(fmt.Sprint(v))
	}
	return n
}
