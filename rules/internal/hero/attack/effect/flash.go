package effect

import (
	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

func init() {
	register(Effect{
		Kind: "flash", Place: 4, Apply: blind, Worth: hinderingWorth,
		Keys: form.Labels{"sense": form.Rare("Sense", "Against hearing it deafens, which only spoils listening.")},
		Read: func(keys *form.Form, a *sheet.Attack) {
			if sense := keys.Choice("sense", "sight", "sight", "hearing"); sense != "sight" {
				a.Settings = append(a.Settings, sheet.Setting{Key: "sense", Word: sense})
			}
		},
	})
}

func blind(hit Hit) {
	f, target, h := hit.Fight, hit.Target, hit.Harm
	segments := h.Body - target.FlashDefense
	if segments <= 0 || target.ImmuneTo(h.Effect) {
		f.Note(event.Flash, target, "%s is not blinded.", target).Public()
	} else {
		// Blindness of the GM's has no end, and a flash does not give it one.
		if !target.Is(table.Blinded) || target.BlindUntil > 0 {
			target.BlindUntil = max(target.BlindUntil, f.Moment()+segments)
		}
		target.Become(table.Blinded)
		f.Announce(target, "Blinded", "%s is blinded for %s.", target, words.Plural(segments, "segment")).
			PublicAs("%s is blinded.", target)
	}
	f.Working(func() ([]event.Sum, []event.Roll) {
		terms := event.Terms{}.Add(h.Body, "BODY counted").Plus(-target.FlashDefense, "flash defence")
		return []event.Sum{{Label: "Segments", Terms: terms}}, h.Rolls()
	})
}

// hinderingWorth is that of blinding or binding someone who is still free to fight.
func hinderingWorth(f *fight.Fight, target *fight.Character, a sheet.Attack) float64 {
	if target.Is(table.Blinded | table.Entangled | table.Unconscious) {
		return 0
	}
	return min(0.22, 0.04*(f.Profile(target, HarmOf(&a)).Body-float64(target.FlashDefense)))
}
