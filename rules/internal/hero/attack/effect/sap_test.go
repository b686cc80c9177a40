package effect

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// This is the effect that docs/extending.md walks through. Only the tests have it.
func init() {
	register(Effect{
		Kind: "sap", Totalled: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Keys:  form.Labels{"most": form.Common("At most", "The most END that one hit takes.")},
		Read: func(keys *form.Form, a *sheet.Attack) {
			a.Settings = append(a.Settings, sheet.Setting{Key: "most", Number: keys.Int("most", 20, 1, 100)})
		},
		Apply: sap, Foresee: foreseeSap, Worth: sapWorth,
	})
}

// sapped is the one sum, for the blow, its log, its forecast and the bots.
func sapped(a *sheet.Attack, target *fight.Character, rolled int) event.Terms {
	return event.Terms{}.Add(rolled, "rolled").
		AtMost(a.Setting("most").Number, "over the most").
		AtMost(target.End, "more than was left")
}

func sap(hit Hit) {
	f, target := hit.Fight, hit.Target
	lost := sapped(&hit.Blow.Attack, target, hit.Harm.Roll.Total)
	target.End -= lost.Total()
	f.Note(event.Effect, target, "%s loses %d END.", target, lost.Total()).PublicAs("%s is sapped.", target)
	f.Working(func() ([]event.Sum, []event.Roll) { return []event.Sum{{Label: "END", Terms: lost}}, hit.Harm.Rolls() })
}

func meanSapped(a *sheet.Attack, target *fight.Character) (mean float64) {
	for _, roll := range a.Dice.Totals() {
		mean += roll.Odds * float64(sapped(a, target, roll.Total).Total())
	}
	return mean
}

func foreseeSap(o *Outlook) {
	mean := fmt.Sprintf("%.1f", meanSapped(&o.Blow.Attack, o.Target))
	o.Figures = append(o.Figures, view.Figure{Label: "END lost on a hit", Value: mean})
}

func sapWorth(_ *fight.Fight, target *fight.Character, a *sheet.Attack) float64 {
	if target.Is(table.Unconscious) {
		return 0
	}
	return 0.2 * meanSapped(a, target) / float64(max(1, target.End))
}
