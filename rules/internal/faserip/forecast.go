package faserip

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// chanceOf is that of any of those results from a blow, or from the first of two however the attempt at two goes.
func (f *Fight) chanceOf(b *blow, wanted ...string) float64 {
	shifted := func(haste int) float64 {
		hasty := *b
		hasty.haste = haste
		ft := f.featOf(&hasty)
		return ft.chance(wanted...)
	}
	if b.second == nil {
		return shifted(b.haste)
	}
	attempt := f.twiceFeat(b.by)
	return attempt.chance(success)*shifted(f.TwoAttacks.Success) + attempt.chance(failure)*shifted(f.TwoAttacks.Failure)
}

// odds works a blow out with the code that resolves it.
func (f *Fight) odds(b *blow) *hurl.Odds {
	target, wound := b.target, f.wound(b).Total()
	o := &hurl.Odds{Hit: f.chanceOf(b, hits...), Target: target.At}
	o.Means = []hurl.Mean{{Of: "health", Amount: o.Hit * float64(wound)}}
	switch {
	case target.Is(table.Unconscious):
	case wound > 0 && wound >= target.Health:
		o.KnockedOut = o.Hit
	case f.tells(b):
		o.KnockedOut = f.chanceOf(b, kill) * f.enduring(target, kill, killResults(b.Kind)).chance(dying)
		o.Stunned = f.chanceOf(b, stun) * f.enduring(target, stun, stunResults).chance(longStun, oneRound)
	}
	for _, result := range []string{stagger, oneArea, grandSlam} {
		chance := f.chanceOf(b, slam) * f.enduring(target, slam, slamResults).chance(result)
		if chance > 0 && f.tells(b) {
			r := f.slamOf(target, result, b.by, f.slamLine(b))
			o.Hurled(f.trace(r), r.cells, chance)
		}
	}
	return o
}

// forecast fills in the preview of a legal attack.
func (f *Fight) forecast(p *table.Foresight, b *blow) {
	shown := &view.Forecast{From: b.by.At, To: b.At.Cell, Hit: 1, Needs: "no roll to hit"}
	p.Forecast = shown
	if b.Kind == charge {
		p.Figure(table.NoSheet, "Areas moved", fmt.Sprint(f.areas(b.by.Path.Cost)))
	}
	switch {
	case b.target != nil:
		f.forecastStrike(p, b)
	case b.Step != nil:
		f.forecastWall(p, b)
	}
	if b.second != nil {
		f.forecastSecond(p, b)
	}
}

func (f *Fight) forecastStrike(p *table.Foresight, b *blow) {
	shown := p.Forecast
	if b.ranged() {
		f.ShootThrough(b.by.Counter, b.At)
	}
	o := f.odds(b)
	p.Odds, shown.Hit = o, o.Hit
	f.forecastRoll(p, *b)
	if b.Kind == grapple {
		p.Figure(table.AllSheets, "Partial hold", view.Percent(f.chanceOf(b, partialHold)))
		p.Figure(table.AllSheets, "Full hold", view.Percent(f.chanceOf(b, fullHold)))
		return
	}
	p.Figure(table.AllSheets, "Damage to "+b.target.Name, fmt.Sprint(f.wound(b).Total()))
	if b.target.fieldFallsTo(f.damage(b).Total()) {
		p.Figure(table.AllSheets, "Force field down", view.Percent(o.Hit))
	}
	if b.Kind == charge {
		p.Figure(table.AllSheets, "Rebound on "+b.by.Name, fmt.Sprint(f.recoil(b)))
	}
	p.Figure(table.AllSheets, "Stunned", view.Percent(o.Stunned))
	p.Figure(table.AllSheets, "Knocked out", view.Percent(o.KnockedOut))
	if o.KnockedBack > 0 {
		p.Figure(table.AllSheets, "Slammed", view.Percent(o.KnockedBack))
		hurl.ShowOutcomes(f.Table, &o.Outcomes, shown)
		shown.Omits = "Leaves out damage from walls."
	}
	if b.Kind == charge {
		f.forecastOverrun(p, b)
	}
}

// forecastRoll shows the column to be rolled on. For two attacks it is the one that success would give.
func (f *Fight) forecastRoll(p *table.Foresight, b blow) {
	shown := p.Forecast
	if b.certain() {
		shown.Needs = "no roll, in a full hold"
		return
	}
	if b.second != nil {
		b.haste = f.TwoAttacks.Success
	}
	ft := f.featOf(&b)
	shown.Terms, shown.Bar = ft.shifts, ft.column.bar(ft.results, 0)
	first := slices.IndexFunc(ft.results[:], func(result string) bool { return result != miss })
	if first < 0 {
		shown.Needs = "evaded: no roll will do"
		return
	}
	shown.Needs = fmt.Sprintf("%d or more on %s", ft.column.least(color(first), ft.karma), ft.column.name)
	if ft.karma > 0 {
		p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(ft.karma, " Karma"))
	}
}

func (f *Fight) forecastOverrun(p *table.Foresight, b *blow) {
	shown := p.Forecast
	overrun := f.overrunOf(b, b.veer)
	trace := f.trace(overrun)
	shown.Overrun = trace.Cells
	p.Figure(table.ActorsSheet, "A miss ends at", trace.End.String())
	p.Note(table.ActorsSheet, f.wallNotes("On a miss: ", overrun)...)
	if b.by.Diving {
		p.Note(table.ActorsSheet, "A miss needs an Agility FEAT to pull out of the dive")
	}
}

func (f *Fight) forecastSecond(p *table.Foresight, b *blow) {
	shown := p.Forecast
	attempt := f.twiceFeat(b.by)
	p.Figure(table.AllSheets, "Gets both attacks", view.Percent(attempt.chance(success)))
	if second := f.secondOf(b); second.target != b.target {
		p.Figure(table.AllSheets, "Hits "+second.target.Name, view.Percent(attempt.chance(success)*f.chanceOf(second, hits...)))
	}
	shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out what the second attack does.")
}

func (f *Fight) forecastWall(p *table.Foresight, b *blow) {
	shown := p.Forecast
	wall, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	force := f.damage(b).Total()
	risk := view.Risk{Section: wall.Toughest, Hit: 1}
	if force > wall.Toughness {
		risk.Broken = 1
	}
	shown.To, shown.Walls = b.Step[1], []view.Risk{risk}
	p.Figure(table.AllSheets, "Force", fmt.Sprint(force))
	p.Figure(table.AllSheets, "Breaks it", map[float64]string{0: "no", 1: "yes"}[risk.Broken])
	if b.Kind == charge {
		p.Figure(table.AllSheets, "Damage to "+b.by.Name, fmt.Sprint(f.bruise(b.by, force, wall.Toughness)))
	}
}

// wallNotes says what each wall in a rush's way will do.
func (f *Fight) wallNotes(prefix string, r rush) (notes []string) {
	for _, impact := range f.trace(r).Impacts {
		if wall := impact.Obstacle; impact.Other == nil {
			force, way := r.force(impact.Travelled).Total(), map[bool]string{true: "through", false: "into"}[impact.Through]
			notes = append(notes, fmt.Sprintf("%sforce %d %s %s, for %d damage",
				prefix, force, way, f.WallName(wall.Toughest), f.bruise(r.who, force, wall.Toughness)))
		}
	}
	return notes
}

func (f *Fight) previewSlam(p *table.Foresight, r rush) {
	p.Forecast = hurl.Certain(r.who.Counter, f.trace(r))
	p.Entitle(fmt.Sprintf("%s · slammed %s", r.who, f.Length(r.cells)), "")
	p.Notes = f.wallNotes("With ", r)
}
