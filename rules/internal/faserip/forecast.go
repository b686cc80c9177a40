package faserip

import (
	"fmt"
	"slices"

	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// chanceOf is that of any of those results on a column.
func chanceOf(column *rank, meanings results, wanted ...string) (chance float64) {
	for c, odds := range column.chances() {
		if slices.Contains(wanted, meanings[c]) {
			chance += odds
		}
	}
	return chance
}

// odds works a blow out with the code that resolves it.
func (f *Fight) odds(b *blow) *table.Odds {
	ft, target := f.featOf(b), b.target
	rolls := func(result string) float64 { return chanceOf(ft.column, ft.results, result) }
	wound, endurance := f.wound(b).Total(), f.rankOf(target.Endurance)
	o := &table.Odds{Hit: 1 - rolls(miss), Target: target.At}
	o.Means = []table.Mean{{Of: "health", Amount: o.Hit * float64(wound)}}
	switch {
	case target.Is(table.Unconscious):
	case wound > 0 && wound >= target.Health:
		o.KnockedOut = o.Hit
	case f.tells(b):
		o.KnockedOut = rolls(kill) * chanceOf(endurance, killResults(b.Kind), dying)
		o.Stunned = rolls(stun) * chanceOf(endurance, stunResults, longStun, oneRound)
	}
	for _, result := range []string{stagger, oneArea, grandSlam} {
		if chance := rolls(slam) * chanceOf(endurance, slamResults, result); chance > 0 && f.tells(b) {
			r := f.slamOf(target, result, b.by, f.slamLine(b))
			o.Hurled(f.trace(r), r.cells, chance)
		}
	}
	return o
}

// forecast fills in the preview of a legal attack.
func (f *Fight) forecast(b *blow) {
	c := b.by
	shown := &view.Forecast{From: c.At, To: b.At.Cell, Hit: 1, Needs: "no roll to hit"}
	f.Preview.Forecast = shown
	figure := func(label, value string) {
		shown.Figures = append(shown.Figures, view.Figure{Label: label, Value: value})
	}
	if b.Kind == charge {
		figure("Areas moved", fmt.Sprint(f.areas(c.Path.Cost)))
	}
	if b.target == nil {
		f.forecastWall(b, shown, figure)
		return
	}
	if b.ranged() {
		f.ShootThrough(c.Counter, b.At)
	}
	ft, o := f.featOf(b), f.odds(b)
	f.Odds = o
	_, shown.Terms = f.toHit(b)
	shown.Hit, shown.Bar = o.Hit, ft.column.bar(ft.results, 0)
	shown.Needs = fmt.Sprintf("%d or more on %s", ft.column.Colors[0], ft.column.name)
	figure("Damage to "+b.target.Name, fmt.Sprint(f.wound(b).Total()))
	if b.Kind == charge {
		figure("Rebound on "+c.Name, fmt.Sprint(f.rebound(b).Total()))
	}
	figure("Stunned", table.Percent(o.Stunned))
	figure("Knocked out", table.Percent(o.KnockedOut))
	if o.KnockedBack > 0 {
		figure("Slammed", table.Percent(o.KnockedBack))
		f.ShowOutcomes(&o.Outcomes, shown)
		shown.Omits = "Leaves out damage from walls."
	}
	if b.Kind == charge {
		trace := f.trace(f.overrunOf(b, b.veer))
		shown.Overrun = trace.Cells
		figure("A miss ends at", trace.End.String())
		f.Preview.Notes = append(f.Preview.Notes, f.wallNotes("On a miss: ", f.overrunOf(b, b.veer))...)
		if c.Diving {
			f.Preview.Notes = append(f.Preview.Notes, "A miss needs an Agility FEAT to pull out of the dive")
		}
	}
}

func (f *Fight) forecastWall(b *blow, shown *view.Forecast, figure func(label, value string)) {
	wall, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	force := f.damage(b).Total()
	risk := view.Risk{Section: wall.Toughest, Hit: 1}
	if force > wall.Toughness {
		risk.Broken = 1
	}
	shown.To, shown.Walls = b.Step[1], []view.Risk{risk}
	figure("Force", fmt.Sprint(force))
	figure("Breaks it", map[float64]string{0: "no", 1: "yes"}[risk.Broken])
	if b.Kind == charge {
		figure("Damage to "+b.by.Name, fmt.Sprint(f.collision(b.by, force, wall.Toughness).Total()))
	}
}

// wallNotes says what each wall in a rush's way will do.
func (f *Fight) wallNotes(prefix string, r rush) (notes []string) {
	for _, impact := range f.trace(r).Impacts {
		if wall := impact.Obstacle; impact.Other == nil {
			force, way := r.force(impact.Travelled).Total(), map[bool]string{true: "through", false: "into"}[impact.Through]
			notes = append(notes, fmt.Sprintf("%sforce %d %s %s, for %d damage", prefix, force, way, f.WallName(wall.Toughest), f.collision(r.who, force, wall.Toughness).Total()))
		}
	}
	return notes
}

func (f *Fight) previewSlam(r rush) {
	f.PreviewTrace(r.who.Counter, f.trace(r))
	f.Preview.Title = fmt.Sprintf("%s · slammed %s", r.who.Name, f.Length(r.cells))
	f.Preview.Notes = f.wallNotes("With ", r)
}
