package effect

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

func init() {
	kinds := []struct {
		kind      string
		condition table.Condition
	}{{"control", table.Controlled}, {"telepathy", table.Read}, {"illusion", table.Deluded}}
	for i, k := range kinds {
		register(Effect{
			Kind: k.kind, Place: 14 + i, Totalled: true, Mental: true, Sways: true,
			Apply: func(hit Hit) { sway(hit, k.condition) },
			Foresee: func(o *Outlook) {
				needs := o.Target.MentalDefense + o.Target.EGO + o.Blow.Level
				o.Figures = append(o.Figures, view.Figure{Label: "Total needed", Value: fmt.Sprint(needs)})
				o.showChance("It works", func(hit Hit) bool { return excess(hit).Total() >= 0 })
			},
		})
	}
}

// excess is by how much a hit beats its target's mind. Below 0, it fails.
func excess(hit Hit) event.Terms {
	h := &hit.Harm
	terms := event.Terms{}.Add(h.Roll.Total, "rolled").
		AddIf(!h.NoDefense, -h.Pierced(h.Finds.MentalDefense), "mental defence").
		Add(-h.Finds.EGO, "EGO").Plus(-hit.Blow.Level, "level")
	if h.Finds.Ignores(h) {
		return terms.AtMost(-1, "immune")
	}
	return terms
}

func sway(hit Hit, condition table.Condition) {
	f, c, over := hit.Fight, hit.Target, excess(hit)
	works, outcome := over.Total() >= 0, "falls short"
	if works {
		outcome = "works"
	}
	hit.tell(&works, "%s totals %d on %s, and %s.", hit.Blow.Name, hit.Harm.Roll.Total, c, outcome).
		PublicAs("%s %s on %s.", hit.Blow.Name, outcome, c)
	f.Because("It works if the total, less mental defence, is at least EGO plus the level.")
	hit.show("Excess", over)
	if !works {
		return
	}
	c.Sways = slices.DeleteFunc(slices.Clone(c.Sways), func(s fight.Sway) bool { return s.Condition == condition })
	c.Sways = append(c.Sways, fight.Sway{Condition: condition, Excess: over.Total()})
	c.Become(condition)
	f.Announce(c, words.Capital(condition.First()), "%s is %s.", c, condition.First()).Public()
}
