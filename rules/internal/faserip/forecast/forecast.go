// Package forecast shows what an attack or a slam is likely to do, before any dice.
package forecast

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Attack fills in the preview of a legal attack.
func Attack(f *fight.Fight, p *table.Foresight, b *blow.Blow) {
	p.Forecast = hurl.Between(b.By.Place(), b.At)
	if b.Kind == sheet.Charge {
		p.Figure(table.NoSheet, "Areas moved", fmt.Sprint(f.Areas(b.By.Path.Cost)))
	}
	if b.GoesRound {
		p.Note(table.NoSheet, "Too near for a straight charge, so the run goes round to make up "+f.Length(f.LeastRunUp()))
	}
	switch {
	case b.Foe != nil:
		strike(f, p, b)
	case b.Step != nil:
		atWall(f, p, b)
	}
	if b.Second != nil {
		secondAttack(f, p, b)
	}
}

func strike(f *fight.Fight, p *table.Foresight, b *blow.Blow) {
	shown := p.Forecast
	if b.Ranged() {
		sight.ShootThrough(f.Table, b.By.Counter, b.Aim)
	}
	o := blow.Odds(f, b)
	p.Odds, shown.Hit = o, o.Hit
	roll(f, p, *b)
	if b.Kind == sheet.Grapple {
		p.Chance(table.AllSheets, "Partial hold", blow.ChanceOf(f, b, universal.PartialHold))
		p.Chance(table.AllSheets, "Full hold", blow.ChanceOf(f, b, universal.FullHold))
		return
	}
	p.Figure(table.AllSheets, "Damage to "+b.Foe.Name, fmt.Sprint(blow.Wound(f, b).Total()))
	if b.Foe.FieldFallsTo(blow.Damage(f, b).Total()) {
		p.Chance(table.AllSheets, "Force field down", o.Hit)
	}
	if b.Kind == sheet.Charge {
		p.Figure(table.AllSheets, "Rebound on "+b.By.Name, fmt.Sprint(blow.Recoil(f, b)))
	}
	p.Chance(table.AllSheets, "Stunned", o.InAll.Stunned)
	p.Chance(table.AllSheets, "Knocked out", o.InAll.KnockedOut)
	if o.KnockedBack > 0 {
		p.Chance(table.AllSheets, "Slammed", o.KnockedBack)
		hurl.ShowOutcomes(f.Table, &o.Outcomes, shown)
	}
	if more := o.InAll.Mean - o.Means[0].Amount; more >= 0.05 {
		p.Figure(table.AllSheets, "Impacts and falls", fmt.Sprintf("+%.1f damage", more))
	}
	if b.Kind == sheet.Charge {
		overrun(f, p, b)
	}
}

// roll shows the column to be rolled on. For two attacks it is the one that success would give.
func roll(f *fight.Fight, p *table.Foresight, b blow.Blow) {
	shown := p.Forecast
	if b.Certain() {
		shown.Needs = "no roll, in a full hold"
		return
	}
	if b.Second != nil {
		b.Haste = f.TwoAttacks.Success
	}
	ft := blow.ToHit(f, &b)
	shown.Terms, shown.Bar = ft.Shifts, ft.Column.DieBar(ft.Results, ft.Karma)
	first := slices.IndexFunc(ft.Results[:], func(result universal.Result) bool { return result != universal.Miss })
	if first < 0 {
		shown.Needs = "evaded: no roll will do"
		return
	}
	least := ft.Column.Least(universal.Color(first), ft.Karma)
	shown.Needs = fmt.Sprintf("%d or more on %s", least, ft.Column.Name)
	if b.Second != nil {
		b.Haste = f.TwoAttacks.Failure
		alone := blow.ToHit(f, &b)
		shown.Needs = fmt.Sprintf("%d or more with two attacks, %d with one",
			least, alone.Column.Least(universal.Color(first), ft.Karma))
	}
	if ft.Karma > 0 {
		p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(ft.Karma, " Karma"))
	}
}

func overrun(f *fight.Fight, p *table.Foresight, b *blow.Blow) {
	shown := p.Forecast
	overrun := blow.Overrun(f, b, b.Veer)
	trace := slam.Trace(f, overrun)
	shown.Overrun, _ = table.Split(trace.Way)
	p.Figure(table.ActorsSheet, "A miss ends at", f.Where(trace.End))
	p.Note(table.ActorsSheet, wallNotes(f, "On a miss: ", overrun)...)
	if b.By.Diving {
		p.Note(table.ActorsSheet, "A miss needs an Agility FEAT to pull out of the dive")
	}
}

func secondAttack(f *fight.Fight, p *table.Foresight, b *blow.Blow) {
	shown := p.Forecast
	attempt := blow.TwiceFeat(f, b.By)
	p.Chance(table.AllSheets, "Gets both attacks", attempt.Chance(universal.Success))
	if b.Foe != nil && !b.Certain() {
		hitsWith(f, p, *b, "If so", f.TwoAttacks.Success)
		hitsWith(f, p, *b, "If not", f.TwoAttacks.Failure)
	}
	if second := blow.SecondOf(f, b); second.Foe != b.Foe {
		hits := attempt.Chance(universal.Success) * blow.ChanceOf(f, second, universal.Hits...)
		p.Chance(table.AllSheets, "Hits "+second.Foe.Name, hits)
	}
	shown.Omits = strings.TrimSpace(shown.Omits + " Leaves out what the second attack does.")
}

// hitsWith shows one of the two chances that are blended in that of the first attack.
func hitsWith(f *fight.Fight, p *table.Foresight, b blow.Blow, when string, haste int) {
	b.Second, b.Haste = nil, haste
	chance := blow.ChanceOf(f, &b, universal.Hits...)
	p.Chance(table.AllSheets, when+", hits at "+universal.Columns(haste), chance)
}

func atWall(f *fight.Fight, p *table.Foresight, b *blow.Blow) {
	shown := p.Forecast
	wall, _ := f.Struck(b.Aim)
	force := blow.Damage(f, b).Total()
	risk := view.Risk{Section: wall.Toughest, Hit: 1}
	if harm.Breaks(force, wall.Toughness) {
		risk.Broken = 1
	}
	shown.To, shown.Walls = b.Step[1], []view.Risk{risk}
	p.Figure(table.AllSheets, "Force", fmt.Sprint(force))
	p.Figure(table.AllSheets, "Breaks it", words.Either(risk.Broken > 0, "yes", "no"))
	if b.Kind == sheet.Charge {
		p.Figure(table.AllSheets, "Damage to "+b.By.Name, fmt.Sprint(harm.Bruise(f.Book, b.By, force, wall.Toughness)))
	}
}

// Slam fills in the preview of a slam that needs no dice.
func Slam(f *fight.Fight, p *table.Foresight, r slam.Rush) {
	var outcomes hurl.Outcomes
	c, trace := r.Who, slam.Trace(f, r)
	outcomes.Add(trace, 1)
	if !c.Is(table.Flying) {
		outcomes.Fell(&trace, harm.Landings(harm.Descent(f, c, trace.End, trace.End != c.Place(), trace.Broken())))
	}
	p.Forecast = hurl.Between(c.Place(), c.Place())
	outcomes.Draw(p.Forecast)
	p.Entitle(fmt.Sprintf("%s · slammed %s", r.Who, f.Length(r.Cells)), "")
	p.Notes = wallNotes(f, "With ", r)
}

// wallNotes says what each wall in a rush's way will do.
func wallNotes(f *fight.Fight, prefix string, r slam.Rush) (notes []string) {
	for _, knock := range r.Knocks(f, slam.Trace(f, r)) {
		way := "into"
		if knock.Through {
			way = "through"
		}
		notes = append(notes, fmt.Sprintf("%sforce %d %s %s, for %d damage",
			prefix, knock.Force.Total(), way, knock.Name(f.Table), knock.Bruise(f.Book, r.Who)))
	}
	return notes
}
