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
		Kind: "flash", Place: 4, Ghostly: true, Apply: dazzle, Foresee: foreseeFlash, Worth: flashWorth,
		Keys: form.Labels{"sense": form.Rare("Sense", "Against hearing it deafens, which only spoils listening.")},
		Read: func(keys *form.Form, a *sheet.Attack) {
			if sense := keys.Choice("sense", "sight", "sight", "hearing"); sense != "sight" {
				a.Settings = append(a.Settings, sheet.Setting{Key: "sense", Word: sense})
			}
		},
	})
}

// dazzled is the segments for which a hit takes a sense away.
func dazzled(hit Hit) event.Terms {
	return event.Terms{}.Add(hit.Harm.Body, "BODY counted").Plus(-hit.Harm.Finds.FlashDefense, "flash defence")
}

func dazzles(hit Hit) bool { return dazzled(hit).Total() > 0 && !hit.Harm.Finds.Ignores(&hit.Harm) }

// senseless is the condition that a flash gives.
func senseless(a *sheet.Attack) table.Condition {
	if a.Setting("sense").Word == "hearing" {
		return table.Deafened
	}
	return table.Blinded
}

func dazzle(hit Hit) {
	f, target, segments := hit.Fight, hit.Target, dazzled(hit)
	condition, until := senseless(&hit.Blow.Attack), &target.BlindUntil
	if condition == table.Deafened {
		until = &target.DeafUntil
	}
	switch word, ends := condition.First(), f.Moment()+segments.Total(); {
	case !dazzles(hit):
		f.Note(event.Flash, target, "%s is not %s.", target, word).Public()
	// A condition of the GM's has no end, and a flash does not give it one.
	case target.Is(condition) && (*until == 0 || *until >= ends):
		f.Announce(target, words.Capital(word), "%s is already %s, and this flash adds nothing.", target, word).
			PublicAs("%s is %s.", target, word)
	default:
		*until = ends
		target.Become(condition)
		f.Announce(target, words.Capital(word), "%s is %s for %s.", target, word, words.Plural(segments.Total(), "segment")).
			PublicAs("%s is %s.", target, word)
	}
	hit.show("Segments", segments)
}

func foreseeFlash(o *Outlook) {
	o.showChance(words.Capital(senseless(&o.Blow.Attack).First()), dazzles)
	o.showMean("Mean segments", func(hit Hit) int {
		if !dazzles(hit) {
			return 0
		}
		return dazzled(hit).Total()
	})
}

func flashWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) float64 {
	if senseless(a) == table.Deafened || target.OtherSense {
		return 0
	}
	return hinderingWorth(f, target, a)
}
