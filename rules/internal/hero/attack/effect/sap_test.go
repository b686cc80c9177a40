package effect

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/view"
)

// This is the effect that docs/code.md walks through. Only the tests have it.
func init() {
	register(Effect{
		Kind: "sap", Totalled: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Keys:  form.Labels{"most": form.Common("At most", "The most END that one hit takes.")},
		Read: func(keys *form.Form, a *sheet.Attack) {
			a.Settings = append(a.Settings, sheet.Setting{Key: "most", Number: keys.Int("most", 20, 1, 100)})
		},
		Apply: sap, Foresee: foreseeSap,
	})
}

// sapped is the one sum, for the blow and for its forecast.
func sapped(a *sheet.Attack, rolled, end int) int { return min(rolled, a.Setting("most").Number, end) }

func sap(hit Hit) {
	target := hit.Target
	lost := sapped(&hit.Blow.Attack, hit.Harm.Roll.Total, target.End)
	target.End -= lost
	hit.Fight.Note(event.Effect, target, "%s loses %d END.", target, lost).PublicAs("%s is sapped.", target)
	hit.Fight.Working(func() ([]event.Sum, []event.Roll) { return nil, hit.Harm.Rolls() })
}

func foreseeSap(o *Outlook) {
	mean := 0.0
	for _, roll := range o.Blow.Dice.Totals() {
		mean += roll.Odds * float64(sapped(&o.Blow.Attack, roll.Total, o.Target.End))
	}
	o.Figures = append(o.Figures, view.Figure{Label: "END lost on a hit", Value: fmt.Sprintf("%.1f", mean)})
}
