package effect

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

func init() {
	register(Effect{
		Kind: "heal", Place: 13, Friendly: true, Benign: true, Apply: heal, Worth: healWorth,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Foresee: func(o *Outlook) {
			o.showMean("Mean STUN healed", func(hit Hit) int { stun, _ := healed(hit); return stun.Total() })
			o.showMean("Mean BODY healed", func(hit Hit) int { _, body := healed(hit); return body.Total() })
		},
	})
}

// bestSoFar is the most that a hit's attack has yet rolled for its target.
func bestSoFar(hit Hit) fight.Healing {
	for _, earlier := range hit.Target.Healings {
		if earlier.Source == hit.source() {
			return earlier
		}
	}
	return fight.Healing{Source: hit.source()}
}

// healed is what a hit gives back.
func healed(hit Hit) (stun, body event.Terms) {
	c, best := hit.Target, bestSoFar(hit)
	gain := func(rolled, best, lost int) event.Terms {
		terms := event.Terms{}.Add(rolled, "rolled")
		if c.Is(table.Dead) {
			return terms.AtMost(0, "dead")
		}
		return terms.Plus(-min(rolled, best), "its best so far").AtMost(max(0, lost), "more than was lost")
	}
	return gain(hit.Harm.Stun, best.Stun, c.FullStun-c.Stun), gain(hit.Harm.Body, best.Body, c.FullBody-c.Body)
}

func heal(hit Hit) {
	f, c, best := hit.Fight, hit.Target, bestSoFar(hit)
	stun, body := healed(hit)
	c.Stun, c.Body = c.Stun+stun.Total(), c.Body+body.Total()
	c.Healings = slices.DeleteFunc(slices.Clone(c.Healings), func(h fight.Healing) bool { return h == best })
	best.Stun, best.Body = max(best.Stun, hit.Harm.Stun), max(best.Body, hit.Harm.Body)
	c.Healings = append(c.Healings, best)

	hit.tell(nil, "%s gets back %d STUN and %d BODY.", c, stun.Total(), body.Total()).PublicAs("%s is tended.", c)
	f.Because("Healing gives back the dice's STUN and BODY. " +
		"Used again on the same person, it gives only what beats its best so far, until they rest.")
	f.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: "STUN", Terms: stun}, {Label: "BODY", Terms: body}}, hit.Harm.Rolls()
	})
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Healing"})
	if c.Is(table.Dying) && c.Body > f.Damage.DyingAt {
		c.Cease(table.Dying)
		f.Note(event.Condition, c, "%s is no longer dying.", c).Public()
	}
	wound.Wake(f, c)
}

// healWorth is the share of their STUN that someone would get back, and more if it wakes them or stops them dying.
func healWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) float64 {
	stun := meanTotal(a.Dice)
	for _, earlier := range target.Healings {
		if earlier.With == a.Name {
			stun -= float64(earlier.Stun)
		}
	}
	stun = min(stun, float64(target.FullStun-target.Stun))
	switch {
	case stun <= 0, target.Is(table.Dead), float64(target.Stun)+stun <= 0:
		return 0
	case target.Is(table.Unconscious):
		return 0.6 * Menace(f, target)
	}
	return 0.7 * stun / (float64(target.Stun) + stun + 8) * Menace(f, target)
}
