package rules

import (
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/edit"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fact"
	"knockback/rules/internal/table/fog"
	"knockback/rules/internal/table/play"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Scenario writes the battle down as a scenario that begins with everything
// where it now is, and everyone fresh. It is laid out on g, which is usually the
// battle's own grid: on the other shape of cell things keep their spots on the
// mat, and on a smaller map they are cut off.
func (b *Battle) Scenario(g grid.Grid) scenario.Node { return edit.Written(b.table, g) }

// Revise moves the battle onto an edited copy of its Scenario. What the copy
// changes of the names, map, timers, triggers, goals and characters' places is
// changed; all else carries on as it is. An error is a scenario.Problems.
func (b *Battle) Revise(edited scenario.Node) (Step, error) {
	return b.edit(command.Edit, func(t *table.Table) error { return edit.Revise(t, edited, ruleSets) })
}

// Sheet gives a character's table of keys, as written.
func (b *Battle) Sheet(who string) (scenario.Node, bool) {
	c := b.table.Named(who)
	if c == nil {
		return scenario.Node{}, false
	}
	return c.Source.With("side", scenario.NewWord(c.Side)), true
}

// Rewrite gives a character a new sheet; they keep their place and their
// wounds. If nobody is called who, it adds the character, as near the sheet's
// "at" as is free. An error is a scenario.Problems.
func (b *Battle) Rewrite(who string, sheet scenario.Node) (Step, error) {
	return b.edit(command.EditSheet, func(t *table.Table) error { return setup.Rewrite(t, t.Named(who), sheet) })
}

func (b *Battle) edit(verb command.Verb, change func(*table.Table) error) (Step, error) {
	t := b.table.Clone()
	if err := change(t); err != nil {
		return Step{}, err
	}
	play.Conclude(t)
	fog.Before(b.table).Look(t)
	step := Step{Command: string(verb), When: b.when()}
	step.Facts, step.Events, step.Battle = fact.Since(t, b.table), t.Events, b.next(t)
	return step, nil
}

// Fields lists the keys that a table may have under this battle's rules, with
// the usual values that follow from those it has. The path says where it goes
// in a scenario: nothing for the top, "map", "goal", or "character", "attack".
func (b *Battle) Fields(keys scenario.Node, path ...string) []view.Field {
	return b.FieldsWithin(scenario.NewTable(), keys, path...)
}

// FieldsWithin is Fields for a table whose usual values may follow from the one
// that holds it, as an attack's do from its character's.
func (b *Battle) FieldsWithin(owner, keys scenario.Node, path ...string) []view.Field {
	return setup.Fields(b.table, owner, keys, ruleSets, path...)
}
