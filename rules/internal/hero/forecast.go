package hero

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// chanceToHit is that of getting past any block and then hitting.
func (f *Fight) chanceToHit(c *Character, b *Blow) float64 {
	if b.Target == c.ID && !b.Area {
		return 1
	}
	chance := dice.Under(f.toHit(c, b).Total())
	if needs, may := f.toBlock(c, b); may {
		chance *= 1 - dice.Under(needs.Total())
	}
	return chance
}

// odds works a blow out with the code that resolves it: its effect's stages, and the tracer for knockback.
func (f *Fight) odds(c *Character, b *Blow) *Outlook {
	target := f.All[b.Target]
	o := &hurl.Odds{Hit: f.chanceToHit(c, b), Target: target.At, Means: []hurl.Mean{{Of: "stun"}, {Of: "body"}}}
	outlook := &Outlook{Fight: f, Target: target, Blow: b, Odds: o}
	if foresee := effectOf(&b.Attack).Foresee; foresee != nil && b.Maneuver != grab && !b.AtTangle {
		foresee(outlook)
	}
	if !knocksBack(&b.Attack) {
		return outlook
	}
	away := f.lineOf(c, b, target.At, target)
	for force, chance := range f.forces(harmOf(&b.Attack), target, outlook.Bodies) {
		if force == 0 {
			o.KnockedDown = chance
		} else if chance > 0 {
			trace := f.trace(target, force, away)
			o.Hurled(trace, force, chance)
			f.riskWall(&o.Outcomes, trace, chance)
		}
	}
	return outlook
}

// riskWall counts the chance that a wall which stops a knockback is broken by it.
func (f *Fight) riskWall(o *hurl.Outcomes, trace hurl.Trace, chance float64) {
	if len(trace.Impacts) == 0 || !f.Knockback.HurtsWalls {
		return
	}
	last := trace.Impacts[len(trace.Impacts)-1]
	if last.Other == nil && !last.Through && last.Obstacle.Toughness != board.Unlimited {
		o.Breaks(last.Obstacle, chance*f.chanceToBreak(last.Obstacle, plainHarm(impactDice(last))))
	}
}

// forces gives the chance of each knockback from 0 up, from the chance of each BODY rolled.
func (f *Fight) forces(h harm, target *Character, bodies []float64) []float64 {
	var forces []float64
	resistance := target.resistance().Total()
	for _, against := range dice.Whole(f.knockbackDice(&h, target).Total()).Totals() {
		for body := against.Total + resistance; body < len(bodies); body++ {
			forces = tally(forces, body-against.Total-resistance, bodies[body]*against.Odds)
		}
	}
	return forces
}

func (f *Fight) chanceToBreak(wall board.Obstacle, h harm) (chance float64) {
	rolls := h.dice.Bodies
	if h.killing {
		rolls = h.dice.Totals
	}
	for _, roll := range rolls() {
		h.body = roll.Total
		if f.breaks(wall, &h) {
			chance += roll.Odds
		}
	}
	return chance
}

func (f *Fight) previewTitle(p *table.Foresight, c *Character, b *Blow) {
	rolled := ""
	if b.Maneuver != grab && effectOf(&b.Attack).Builds == nil && b.Dice.Halves > 0 {
		rolled = " " + b.Dice.String()
	}
	p.Entitle(fmt.Sprintf("%s → %s · %s", c, f.NameOf(b.Aim), b.title()), rolled)
}

// forecast fills in the preview of a legal attack.
func (f *Fight) forecast(p *table.Foresight, c *Character, b *Blow, end int) {
	shown := &view.Forecast{From: c.At, To: b.At.Cell, Hit: 1, Needs: "no roll to hit"}
	p.Forecast = shown
	f.previewBurn(p, c, end)
	shapeOf(b).forecast(f, p, c, b)
	if _, dcv := f.maneuverCV(b); dcv != 0 {
		shown.Figures = append(shown.Figures, view.Figure{Label: "Own DCV after", Value: fmt.Sprintf("%+d", dcv)})
	}
	if f.rule(b.Maneuver).Delayed {
		p.Note(table.NoSheet, "Lands at the end of the next segment, if the target stays put")
	}
	p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(end, " END"))
}

// forecastRoll shows the roll to hit.
func (f *Fight) forecastRoll(p *table.Foresight, c *Character, b *Blow) {
	shown := p.Forecast
	if shot(&b.Attack) {
		f.ShootThrough(c.Counter, b.At)
	}
	shown.Terms, shown.Hit = f.toHit(c, b), f.chanceToHit(c, b)
	shown.Needs = fmt.Sprintf("to hit: %d or less", shown.Terms.Total())
	if total := shown.Terms.Total(); total >= 18 {
		shown.Needs = "hits on all but 18"
	} else if total < 3 {
		shown.Needs = "hits only on 3"
	}
	if needs, may := f.toBlock(c, b); may {
		shown.Figures = append(shown.Figures, view.Figure{Label: "Blocked", Value: view.Percent(dice.Under(needs.Total()))})
	}
}

// forecastTarget shows what a hit would do to whoever it is aimed at.
func (f *Fight) forecastTarget(p *table.Foresight, c *Character, b *Blow) {
	shown := p.Forecast
	if hostage := f.hostage(f.All[b.Target]); hostage != nil && f.shielded(b) {
		stray := dice.Under(shown.Terms.Total()-f.ToHit.PartialCover) - dice.Under(shown.Terms.Total())
		shown.Figures = append(shown.Figures, view.Figure{Label: "Hits " + hostage.Name, Value: view.Percent(stray)})
	}
	if c.Hidden {
		shown.Omits = "Leaves out the chance of surprise."
	}
	if target := f.All[b.Target]; f.Powers.DropAtOnce && len(target.On) > 0 {
		shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out powers that the blow switches off.")
	}
	outlook := f.odds(c, b)
	o, stun := outlook.Odds, outlook.Stun
	p.Odds = o
	shown.Figures = append(shown.Figures, outlook.Figures...)
	if len(stun) > 0 {
		shown.Spread, shown.SpreadLabel = spread(stun, min(f.All[b.Target].CON+1, f.All[b.Target].Stun)), "STUN through defences"
		shown.Figures = append(shown.Figures,
			view.Figure{Label: "Stunned", Value: view.Percent(o.Stunned)},
			view.Figure{Label: "Knocked out", Value: view.Percent(o.KnockedOut)})
	}
	if len(stun) > 0 && knocksBack(&b.Attack) {
		shown.Figures = append(shown.Figures, view.Figure{Label: "Knocked back", Value: view.Percent(o.KnockedBack)})
		hurl.ShowOutcomes(f.Table, &o.Outcomes, shown)
		shown.Omits = strings.TrimSpace("Leaves out damage from impacts and recoil. " + shown.Omits)
		if slices.ContainsFunc(o.Line, func(cell grid.Cell) bool { return f.Board.Terrain(board.Place{Cell: cell})&board.Pit != 0 }) {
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

// previewKnockback shows a knockback of known force, impact by impact.
func (f *Fight) previewKnockback(p *table.Foresight, c *Character, force int, away table.Line) {
	trace := f.trace(c, force, away)
	p.RestsOnNoSheet()
	p.Forecast = hurl.Certain(c.Counter, trace)
	outcomes := hurl.Outcomes{Walls: p.Forecast.Walls}
	f.riskWall(&outcomes, trace, 1)
	p.Title = fmt.Sprintf("%s · %s of knockback", c.Name, f.Length(force))
	for _, impact := range trace.Impacts {
		left, toughness := f.Length(impact.Cells), impact.Obstacle.Toughness
		var note string
		switch {
		case impact.Other != nil:
			note = fmt.Sprintf("%s into %s: %dd6 to both", left, impact.Other.Name, impact.Cells)
		case impact.Through:
			note = fmt.Sprintf("%s − %d %s = %s, %dd6", left, toughness, f.toughnessName(), f.Length(impact.Cells-toughness), toughness)
		default:
			note = fmt.Sprintf("%s into %s, which holds: %dd6", left, f.WallName(impact.Obstacle.Toughest), impact.Cells)
		}
		p.Note(table.NoSheet, note)
	}
	if end := (board.Place{Cell: trace.End, Altitude: c.Altitude}); len(trace.Impacts) == 0 && !f.Board.Aloft(end) && f.Board.Terrain(end)&soft == 0 {
		p.Note(table.NoSheet, fmt.Sprintf("Open ground: %dd6", force/f.Knockback.ForcePerGroundDie))
	}
}

func (e *Edition) toughnessName() string {
	if e.Walls.DefAddsToToughness {
		return "DEF and BODY"
	}
	return "BODY"
}
