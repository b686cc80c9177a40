package effect

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

func init() {
	keys := form.Labels{
		"stat":       form.Common("Moves", "Figures of the sheet, or attacks by name.").Offering(sheet.FigureKeys...),
		"fade_turns": form.Rare("Turns to fade", "5 points fade every so many turns."),
	}
	register(Effect{
		Kind: "drain", Place: 10, Totalled: true, Keys: keys, Read: readAdjusts,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(10) },
		Apply: drain, Foresee: foreseeDrain, Worth: drainWorth,
	})
	register(Effect{
		Kind: "aid", Place: 11, Totalled: true, Friendly: true, Benign: true, Keys: keys, Read: readAdjusts,
		Scale: func(e *edition.Edition) damage.Scale { return damage.PerDie(e.Effort.AidPoints) },
		Apply: aid, Foresee: foreseeAid, Worth: aidWorth,
	})
	register(Effect{
		Kind: "transfer", Place: 12, Totalled: true, Keys: keys, Read: readAdjusts,
		Scale: func(*edition.Edition) damage.Scale { return damage.PerDie(15) },
		Apply: transfer, Foresee: foreseeDrain, Worth: drainWorth,
	})
}

func readAdjusts(keys *form.Form, a *sheet.Attack) {
	a.Adjusts = sheet.ReadAdjusts(keys)
	// The attack is a blank one if the keys are only being passed over.
	if a.Kind != "" {
		keys.Need("stat", `"str"`)
	}
}

const fadeRule = "Whole units count, and the rest is remembered. 5 points of each use fade after segment 12."

// drained is the points that a hit takes.
func drained(hit Hit) event.Terms {
	h := &hit.Harm
	terms := event.Terms{}.Add(h.Roll.Total, "rolled")
	if h.Finds.Ignores(h) {
		return terms.AtMost(0, "immune")
	}
	return terms.AddIf(!h.NoDefense, -h.Pierced(h.Finds.PowerDefense), "power defence").AtLeast(0, "of defence to spare")
}

// aided is what is left of some points once they are kept within the most that the attack can give someone.
func aided(hit Hit, c *fight.Character, points event.Terms) event.Terms {
	most := hit.Blow.Dice.Greatest()
	if own := hit.Attacker.Attack(hit.Blow.Name); own != nil {
		most = max(most, own.Dice.Greatest())
	}
	return points.AtMost(max(0, most-c.AidedBy(hit.source())), "over the dice's greatest total")
}

func (hit Hit) adjustment(c *fight.Character, points event.Terms, aids bool) fight.Adjustment {
	return fight.Adjustment{Source: hit.source(), Adjusts: c.Adjustable(hit.Blow.Adjusts), Points: points.Total(), Aids: aids}
}

// comesTo words an adjustment's points, and what they would move.
func comesTo(f *fight.Fight, c *fight.Character, a fight.Adjustment) string {
	if f.Quiet {
		return ""
	}
	points := words.Plural(a.Points, "point")
	switch moved := power.Moved(f, c, power.After(f, c, a)); {
	case len(a.Stats) == 0:
		return "nothing, having no such attack"
	case moved != "":
		return points + ": " + moved
	case a.Points > 0:
		return points + ", which is less than a unit"
	}
	return points
}

func drain(hit Hit) {
	f, target, points := hit.Fight, hit.Target, drained(hit)
	a := hit.adjustment(target, points, false)
	hit.tell(nil, "%s loses %s.", target, comesTo(f, target, a)).PublicAs("%s is struck by %s.", target, hit.Blow.Name)
	f.Because("A drain takes its total, less power defence, in points. " + fadeRule)
	hit.show("Points", points)
	f.Cue(event.Cue{Motion: event.Say, Who: target.Name, Label: "Drain"})
	power.Adjust(f, target, a)
}

func aid(hit Hit) {
	f, target := hit.Fight, hit.Target
	points := aided(hit, target, event.Terms{}.Add(hit.Harm.Roll.Total, "rolled"))
	a := hit.adjustment(target, points, true)
	hit.tell(nil, "%s gains %s.", target, comesTo(f, target, a)).PublicAs("%s is aided.", target)
	f.Because("An aid gives its total in points, up to its dice's greatest in all. " + fadeRule)
	hit.show("Points", points)
	f.Cue(event.Cue{Motion: event.Say, Who: target.Name, Label: "Aid"})
	power.Adjust(f, target, a)
}

func transfer(hit Hit) {
	f, c := hit.Fight, hit.Attacker
	drain(hit)
	if len(hit.Target.Adjustable(hit.Blow.Adjusts).Stats) == 0 {
		return
	}
	points := aided(hit, c, event.Terms{}.Add(drained(hit).Total(), "drained"))
	a := hit.adjustment(c, points, true)
	f.Note(event.Effect, c, "%s gains %s.", c, comesTo(f, c, a)).About(hit.Target).Private()
	f.Because("A transfer's points aid its user, up to its dice's greatest total in all.")
	f.Working(func() ([]event.Sum, []event.Roll) { return []event.Sum{{Label: "Points", Terms: points}}, nil })
	power.Adjust(f, c, a)
}

func foreseeDrain(o *Outlook) {
	o.showPoints(false, func(hit Hit) int { return drained(hit).Total() })
	f, target := o.Fight, o.Target
	stats := target.Adjustable(o.Blow.Adjusts).Stats
	if target.Is(table.Unconscious) || !slices.Contains(stats, "stun") && !slices.Contains(stats, "body") {
		return
	}
	o.EachRoll(func(h *damage.Harm, chance float64) {
		hit := o.hit(h)
		after := power.After(f, target, hit.adjustment(target, drained(hit), false))
		if after.Stun < min(1, target.Stun) && !target.Automaton || after.Body < target.Body && after.Body <= after.DeadAt() {
			o.Odds.KnockedOut += o.Odds.Hit * chance
		}
	})
	o.Figures = append(o.Figures, view.ChanceOf("Knocked out", o.Odds.KnockedOut))
}

func foreseeAid(o *Outlook) {
	o.showPoints(true, func(hit Hit) int {
		return aided(hit, o.Target, event.Terms{}.Add(hit.Harm.Roll.Total, "rolled")).Total()
	})
}

// showPoints adds the mean points of a hit, and what that many would come to.
func (o *Outlook) showPoints(aids bool, of func(Hit) int) {
	o.showMean("Mean points", of)
	usual := o.hit(&damage.Harm{}).adjustment(o.Target, event.Terms{}.Add(int(o.mean(of)+0.5), ""), aids)
	if moved := power.Moved(o.Fight, o.Target, power.After(o.Fight, o.Target, usual)); moved != "" {
		o.Figures = append(o.Figures, view.Figure{Label: "…which is", Value: moved})
	}
}
