// Package actions lists what a character might do now, each with the reason if they may not.
package actions

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// For lists what a character might do now, each with the reason if they may not.
func For(f *fight.Fight, counter *table.Counter) []view.Action {
	c := f.Of(counter)
	if c.Vehicle {
		return nil
	}
	if !f.Ready(c) {
		return append(defences(f, c, true), rolls(f, c)...)
	}
	var aborts []view.Action
	if c.Is(table.Holding) {
		aborts = defences(f, c, true)
	}
	end := offer.Simple(f.Table, view.Action{
		ID: "end", Order: c.Does(command.End), Label: "End phase", Group: view.Ends, Main: true,
		Help: "Moving never ends a phase; this does.",
	})
	return slices.Concat(moves(f, c), attacks(f, c), others(f, c), aborts, rolls(f, c), []view.Action{end})
}
