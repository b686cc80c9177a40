package library

import (
	"knockback/game/internal/node"
	"knockback/rules"
)

// Title is what a rule set is called in the window. Any other name is left as it is.
func Title(ruleSet string) string {
	opening, err := rules.Open(node.TableOf("rules", ruleSet).With("map", smallestMap()))
	if err != nil {
		return ruleSet
	}
	return opening.Battle.Table().Rules
}
