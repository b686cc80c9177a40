package faserip

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/table"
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
func (f *Fight) odds(b *blow) *table.Odds {
	target, wound := b.target, f.wound(b).Total()
	o := &table.Odds{Hit: f.chanceOf(b, hits...), Target: target.At}
	o.Means = []table.Mean{{Of: "health", Amount: o.Hit * float64(wound)}}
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

// figure adds a row to the forecast.
func (f *Fight) figure(label, value string) {
	shown := f.Preview.Forecast
	shown.Figures = append(shown.Figures, view.Figure{Label: label, Value: value})
}

// forecast fills in the preview of a legal attack.
func (f *Fight) forecast(b *blow) {
	shown := &view.Forecast{From: b.by.At, To: b.At.Cell, Hit: 1, Needs: "no roll to hit"}
	f.Preview.Forecast = shown
	if b.Kind == charge {
		f.figure("Areas moved", fmt.Sprint(f.areas(b.by.Path.Cost)))
	}
	switch {
	case b.target != nil:
		f.forecastStrike(b, shown)
	case b.Step != nil:
		f.forecastWall(b, shown)
	}
	if b.second != nil {
		f.forecastSecond(b, shown)
	}
}

func (f *Fight) forecastStrike(b *blow, shown *view.Forecast) {
	if b.ranged() {
		f.ShootThrough(b.by.Counter, b.At)
	}
	o := f.odds(b)
	f.Odds, shown.Hit = o, o.Hit
	f.forecastRoll(*b, shown)
	if b.Kind == grapple {
		f.figure("Partial hold", table.Percent(f.chanceOf(b, partialHold)))
		f.figure("Full hold", table.Percent(f.chanceOf(b, fullHold)))
		return
	}
	f.figure("Damage to "+b.target.Name, fmt.Sprint(f.wound(b).Total()))
	if b.target.fieldFallsTo(f.damage(b).Total()) {
		f.figure("Force field down", table.Percent(o.Hit))
	}
	if b.Kind == charge {
		f.figure("Rebound on "+b.by.Name, fmt.Sprint(f.recoil(b)))
	}
	f.figure("Stunned", table.Percent(o.Stunned))
	f.figure("Knocked out", table.Percent(o.KnockedOut))
	if o.KnockedBack > 0 {
		f.figure("Slammed", table.Percent(o.KnockedBack))
		f.ShowOutcomes(&o.Outcomes, shown)
		shown.Omits = "Leaves out damage from walls."
	}
	if b.Kind == charge {
		f.forecastOverrun(b, shown)
	}
}

// forecastRoll shows the column to be rolled on. For two attacks it is the one that success would give.
func (f *Fight) forecastRoll(b blow, shown *view.Forecast) {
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
		f.figure("Costs", fmt.Sprint(ft.karma, " Karma"))
	}
}

func (f *Fight) forecastOverrun(b *blow, shown *view.Forecast) {
	overrun := f.overrunOf(b, b.veer)
	trace := f.trace(overrun)
	shown.Overrun = trace.Cells
	f.figure("A miss ends at", trace.End.String())
	f.Preview.Notes = append(f.Preview.Notes, f.wallNotes("On a miss: ", overrun)...)
	if b.by.Diving {
		f.Preview.Notes = append(f.Preview.Notes, "A miss needs an Agility FEAT to pull out of the dive")
	}
}

func (f *Fight) forecastSecond(b *blow, shown *view.Forecast) {
	attempt := f.twiceFeat(b.by)
	f.figure("Gets both attacks", table.Percent(attempt.chance(success)))
	if second := f.secondOf(b); second.target != b.target {
		f.figure("Hits "+second.target.Name, table.Percent(attempt.chance(success)*f.chanceOf(second, hits...)))
	}
	shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out what the second attack does.")
}

func (f *Fight) forecastWall(b *blow, shown *view.Forecast) {
	wall, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	force := f.damage(b).Total()
	risk := view.Risk{Section: wall.Toughest, Hit: 1}
	if force > wall.Toughness {
		risk.Broken = 1
	}
	shown.To, shown.Walls = b.Step[1], []view.Risk{risk}
	f.figure("Force", fmt.Sprint(force))
	f.figure("Breaks it", map[float64]string{0: "no", 1: "yes"}[risk.Broken])
	if b.Kind == charge {
		f.figure("Damage to "+b.by.Name, fmt.Sprint(f.bruise(b.by, force, wall.Toughness)))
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

func (f *Fight) previewSlam(r rush) {
	f.PreviewTrace(r.who.Counter, f.trace(r))
	f.Preview.Title = fmt.Sprintf("%s · slammed %s", r.who.Name, f.Length(r.cells))
	f.Preview.Notes = f.wallNotes("With ", r)
}
