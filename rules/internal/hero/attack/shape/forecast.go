package shape

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/odds"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// PreviewTitle heads a preview with who attacks whom, and with what.
func PreviewTitle(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	rolled := ""
	if !b.Maneuver.Grapples() && effect.Of(&b.Attack).Builds == nil && b.Dice.Halves > 0 {
		rolled = " " + b.Dice.String()
	}
	p.Entitle(fmt.Sprintf("%s → %s · %s", c, f.NameOf(b.Aim), b.Title()), rolled)
}

// Forecast fills in the preview of a legal attack. Then adds the rest of the same action.
func Forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow, bill limit.Bill, then func()) {
	shown := hurl.Between(c.Place(), b.At)
	shown.Hit, shown.Shots = limit.ChanceToActivate(&b.Limits), b.Shots
	p.Forecast = shown
	bill.Preview(f, p, c)
	if b.Activation > 0 {
		p.Chance(table.ActorsSheet, fmt.Sprintf("Works (%d−)", b.Activation), shown.Hit)
	}
	shapeOf(b).forecast(f, p, c, b)
	then()
	if _, dcv := blow.ManeuverCV(f.Edition, b); dcv != 0 {
		shown.Figures = append(shown.Figures, view.Figure{Label: "Own DCV after", Value: fmt.Sprintf("%+d", dcv)})
	}
	if f.Late(b) {
		p.Note(table.NoSheet, "Lands at the end of the next segment, if the target stays put")
	}
	if len(b.Also) > 0 {
		p.Note(table.NoSheet, "A miss loses the rest; half DCV until the next phase")
	}
	p.Figure(table.ActorsSheet, "Costs", bill.String())
}

// forecastRoll shows the roll to hit.
func forecastRoll(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	shown := p.Forecast
	shootThrough(f, c, b)
	if blow.Unresisted(f, c, b) {
		return
	}
	shown.Terms, shown.Hit = blow.ToHit(f, c, b), shown.Hit*blow.ChanceToHit(f, c, b)
	shown.Needs = fmt.Sprintf("to hit: %d or less", shown.Terms.Total())
	if total := shown.Terms.Total(); total >= 18 {
		shown.Needs = "hits on all but 18"
	} else if total < 3 {
		shown.Needs = "hits only on 3"
	}
	if blocked := blow.ChanceOfBlock(f, c, b); blocked > 0 {
		p.Chance(table.AllSheets, "Blocked", blocked)
	}
}

// forecastTarget shows what the hits would do to whoever they are aimed at.
func forecastTarget(p *table.Foresight, aim odds.Aim) {
	f, shown, target := aim.Fight, p.Forecast, aim.Fight.All[aim.Blow.Target]
	o := odds.Foresee(aim)
	p.Odds = &o.Odds
	if aim.Share < 1 {
		shown.Hit = o.Hit
	}
	if aim.Blow.Shots > 1 {
		p.Figure(table.AllSheets, "Mean hits", fmt.Sprintf("%.1f", o.MeanHits))
	}
	if o.Hurts {
		shown.Spread, shown.SpreadLabel = spread(o.Stun, min(target.CON+1, target.Stun)), "STUN through defences"
		toll := cmp.Or(o.InAll, &view.Toll{Stunned: o.Stunned, KnockedOut: o.KnockedOut, Mean: o.Means[0].Amount})
		if target.Vehicle {
			shown.Spread, shown.SpreadLabel = nil, ""
			p.Figure(table.AllSheets, "Mean BODY", fmt.Sprintf("%.1f", o.Means[1].Amount))
			p.Chance(table.AllSheets, "Wrecked", toll.KnockedOut)
		} else {
			p.Chance(table.AllSheets, "Stunned", toll.Stunned)
			p.Chance(table.AllSheets, "Knocked out", toll.KnockedOut)
		}
	}
	if aim.Blow.AtTangle {
		p.Chance(table.AllSheets, "Breaks the entangle", o.Frees)
	}
	if o.KnocksBack {
		p.Chance(table.AllSheets, "Knocked back", o.KnockedBack)
	}
	hurl.ShowOutcomes(f.Table, &o.Outcomes, shown)
	if o.InAll != nil && o.InAll.Mean-o.Means[0].Amount >= 0.05 {
		p.Figure(table.AllSheets, "Impacts and falls", fmt.Sprintf("+%.1f STUN", o.InAll.Mean-o.Means[0].Amount))
	}
	shown.Figures = append(shown.Figures, o.Figures...)
	if omitted := slices.Concat(o.Omits, leftOut(aim, o)); len(omitted) > 0 {
		shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out " + form.Listed(omitted, "and") + ".")
	}
}

// leftOut lists what may happen to a blow's target that its odds know nothing of.
func leftOut(aim odds.Aim, o *odds.Forecast) (omitted []string) {
	f, b, target := aim.Fight, aim.Blow, aim.Fight.All[aim.Blow.Target]
	omitIf := func(is bool, what string) {
		if is {
			omitted = append(omitted, what)
		}
	}
	h := effect.HarmOf(&b.Attack)
	omitIf(aim.Attacker.Hidden, "the chance of surprise")
	omitIf(f.Powers.DropAtOnce && len(target.On) > 0, "powers that the blow switches off")
	omitIf(o.Hurts && len(effect.Absorbing(target, &h)) > 0, "what is absorbed")
	omitIf(f.Board.Has(board.Harmful) && slices.ContainsFunc(o.Line, func(p board.Place) bool {
		return f.Board.TerrainOf(target.FootprintAt(p))&board.Fire != 0 || len(f.Board.Traited(target.FootprintAt(p))) > 0
	}), "harm from the terrain on the way")
	omitIf(slices.ContainsFunc(b.Also, func(other table.Aim) bool { return other.Target != b.Target }),
		"what it does to the other targets")
	return omitted
}

// spread gathers the chance of each amount into a few bars, one of which begins at grave.
func spread(chances []float64, grave int) []view.Share {
	const bars, slight = 12, 0.001
	low, high := 0, len(chances)-1
	for tail := chances[low]; tail < slight && low < high; tail += chances[low] {
		low++
	}
	for tail := chances[high]; tail < slight && low < high; tail += chances[high] {
		high--
	}
	width := (high-low)/bars + 1
	var shares []view.Share
	for from := low - ((low-grave)%width+width)%width; from <= high; from += width {
		share := view.Share{From: max(0, from), To: from + width - 1, Grave: from >= grave}
		for amount := share.From; amount <= min(share.To, len(chances)-1); amount++ {
			share.Chance += chances[amount]
		}
		shares = append(shares, share)
	}
	return shares
}
