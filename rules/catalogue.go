package rules

import (
	"knockback/rules/internal/catalogue"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Catalogue lists what can be put on a character's sheet under this battle's rules.
func (b *Battle) Catalogue() view.Catalogue {
	return b.table.System.(catalogue.System).Catalogue()
}

// Lines words the tables of a sheet that is meant for a character, in order, by the key of their list.
// A sheet with problems is worded as far as it can be read.
func (b *Battle) Lines(who string, sheet scenario.Node) map[string][]view.Line {
	t := b.table.Clone()
	c := t.Named(who)
	if c == nil {
		return nil
	}
	_ = setup.Rewrite(t, c, sheet) // Rewrite is the one to report them.
	return t.System.(catalogue.System).Lines(c)
}
