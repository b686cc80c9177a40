package shape

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// odds works a blow out with the code that resolves it: its effect's stages, and the tracer for knockback.
func odds(f *fight.Fight, c *fight.Character, b *fight.Blow) *effect.Outlook {
	target := f.All[b.Target]
	o := &hurl.Odds{Hit: blow.ChanceToHit(f, c, b), Target: target.At, Means: []hurl.Mean{{Of: "stun"}, {Of: "body"}}}
	outlook := &effect.Outlook{Fight: f, Target: target, Blow: b, Odds: o}
	if foresee := effect.Of(&b.Attack).Foresee; foresee != nil && b.Maneuver != edition.Grab && !b.AtTangle {
		foresee(outlook)
	}
	if !effect.KnocksBack(&b.Attack) {
		return outlook
	}
	away := lineOf(f, c, b, target.At, target)
	for force, chance := range knockback.Forces(f, effect.HarmOf(&b.Attack), target, outlook.Bodies) {
		if force == 0 {
			o.KnockedDown = chance
		} else if chance > 0 {
			trace := knockback.Follow(f, target, force, away)
			o.Hurled(trace, force, chance)
			knockback.RiskWall(f, &o.Outcomes, trace, chance)
		}
	}
	return outlook
}

// PreviewTitle heads a preview with who attacks whom, and with what.
func PreviewTitle(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	rolled := ""
	if b.Maneuver != edition.Grab && effect.Of(&b.Attack).Builds == nil && b.Dice.Halves > 0 {
		rolled = " " + b.Dice.String()
	}
	p.Entitle(fmt.Sprintf("%s → %s · %s", c, f.NameOf(b.Aim), b.Title()), rolled)
}

// Forecast fills in the preview of a legal attack.
func Forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow, end int) {
	shown := &view.Forecast{From: c.At, To: b.At.Cell, Hit: 1, Needs: "no roll to hit"}
	p.Forecast = shown
	wound.PreviewBurn(f, p, c, end)
	shapeOf(b).forecast(f, p, c, b)
	if _, dcv := blow.ManeuverCV(f.Edition, b); dcv != 0 {
		shown.Figures = append(shown.Figures, view.Figure{Label: "Own DCV after", Value: fmt.Sprintf("%+d", dcv)})
	}
	if f.Rule(b.Maneuver).Delayed {
		p.Note(table.NoSheet, "Lands at the end of the next segment, if the target stays put")
	}
	p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(end, " END"))
}

// forecastRoll shows the roll to hit.
func forecastRoll(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	shown := p.Forecast
	if effect.Shot(&b.Attack) {
		f.ShootThrough(c.Counter, b.At)
	}
	shown.Terms, shown.Hit = blow.ToHit(f, c, b), blow.ChanceToHit(f, c, b)
	shown.Needs = fmt.Sprintf("to hit: %d or less", shown.Terms.Total())
	if total := shown.Terms.Total(); total >= 18 {
		shown.Needs = "hits on all but 18"
	} else if total < 3 {
		shown.Needs = "hits only on 3"
	}
	if needs, may := blow.ToBlock(f, c, b); may {
		blocked := view.Percent(dice.Under(needs.Total()))
		shown.Figures = append(shown.Figures, view.Figure{Label: "Blocked", Value: blocked})
	}
}

// forecastTarget shows what a hit would do to whoever it is aimed at.
func forecastTarget(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	shown, target := p.Forecast, f.All[b.Target]
	if hostage := grip.Hostage(f, target); hostage != nil && blow.Shielded(f, b) {
		stray := dice.Under(shown.Terms.Total()-f.ToHit.PartialCover) - dice.Under(shown.Terms.Total())
		shown.Figures = append(shown.Figures, view.ChanceOf("Hits "+hostage.Name, stray))
	}
	if c.Hidden {
		shown.Omits = "Leaves out the chance of surprise."
	}
	if f.Powers.DropAtOnce && len(target.On) > 0 {
		shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out powers that the blow switches off.")
	}
	outlook := odds(f, c, b)
	o, stun := outlook.Odds, outlook.Stun
	p.Odds = o
	shown.Figures = append(shown.Figures, outlook.Figures...)
	if len(stun) > 0 {
		shown.Spread = spread(stun, min(target.CON+1, target.Stun))
		shown.SpreadLabel = "STUN through defences"
		shown.Figures = append(shown.Figures,
			view.ChanceOf("Stunned", o.Stunned),
			view.ChanceOf("Knocked out", o.KnockedOut))
	}
	if len(stun) > 0 && effect.KnocksBack(&b.Attack) {
		shown.Figures = append(shown.Figures, view.ChanceOf("Knocked back", o.KnockedBack))
		hurl.ShowOutcomes(f.Table, &o.Outcomes, shown)
		shown.Omits = strings.TrimSpace("Leaves out damage from impacts and recoil. " + shown.Omits)
		overPit := func(cell grid.Cell) bool { return f.Board.Terrain(board.Place{Cell: cell})&board.Pit != 0 }
		if slices.ContainsFunc(o.Line, overPit) {
			shown.Omits += " Leaves out falling, and catching the edge."
		}
	}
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
