package effect

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

func init() {
	keys := form.Labels{
		"stat":       form.Common("Moves", "Figures of the sheet, or attacks by name.").Offering(sheet.FigureKeys...),
		"fade_turns": form.Rare("Turns to fade", "5 points fade every so many turns."),
	}
	register(Effect{
		Kind: "drain", Place: 10, Totalled: true, Keys: keys, Read: readAdjusts,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
	})
	register(Effect{
		Kind: "aid", Place: 11, Totalled: true, Friendly: true, Keys: keys, Read: readAdjusts,
		Scale: func(e *edition.Edition) damage.Scale { return damage.PerDie(e.Effort.AidPoints) },
	})
	register(Effect{
		Kind: "transfer", Place: 12, Totalled: true, Keys: keys, Read: readAdjusts,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(15) },
	})
	register(Effect{
		Kind: "heal", Place: 13, Friendly: true,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
	})
	for i, kind := range []string{"control", "telepathy", "illusion"} {
		register(Effect{Kind: kind, Place: 14 + i, Totalled: true, Mental: true})
	}
	register(Effect{Kind: "other", Place: 30, Totalled: true, Diceless: true, Friendly: true})
}

func readAdjusts(keys *form.Form, a *sheet.Attack) {
	a.Adjusts = sheet.ReadAdjusts(keys)
	// The attack is a blank one if the keys are only being passed over.
	if a.Kind != "" {
		keys.Need("stat", `"str"`)
	}
}
