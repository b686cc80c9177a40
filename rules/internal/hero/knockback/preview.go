package knockback

import (
	"fmt"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// Preview shows a knockback of known force, impact by impact.
func Preview(f *fight.Fight, p *table.Foresight, c *fight.Character, force int, away hurl.Line) {
	trace := Follow(f, c, force, away)
	p.RestsOnNoSheet()
	var outcomes hurl.Outcomes
	outcomes.Add(trace, 1)
	RiskWall(f, &outcomes, trace, 1)
	jolts := Jolts(f, c, force, &trace)
	ShowFall(&outcomes, &trace, jolts)
	p.Forecast = hurl.Between(c.Place(), c.Place())
	outcomes.Draw(p.Forecast)
	p.Title = fmt.Sprintf("%s · %s of knockback", c.Name, f.Length(force))
	for _, impact := range trace.Impacts {
		left, toughness := f.Length(impact.Cells), impact.Obstacle.Toughness
		var note string
		switch {
		case impact.Other != nil:
			note = fmt.Sprintf("%s into %s: %dd6 to both", left, impact.Name(f.Table), impact.Cells)
		case impact.Through:
			note = fmt.Sprintf("%s − %d %s = %s, %dd6",
				left, toughness, f.ToughnessName(), f.Length(impact.Cells-toughness), toughness)
		default:
			note = fmt.Sprintf("%s into %s, which holds: %dd6",
				left, impact.Name(f.Table), impact.Cells)
		}
		p.Note(table.NoSheet, note)
	}
	if len(trace.Impacts) == 0 && f.HardGround(c, trace.End) {
		p.Note(table.NoSheet, fmt.Sprintf("Open ground: %dd6", force/f.Knockback.ForcePerGroundDie))
	}
	if last := len(jolts) - 1; last >= 0 && jolts[last].Fine > 0 {
		for _, thud := range jolts[last].thuds {
			note := fmt.Sprintf("Falls %s: %s", f.Length(thud.Cells), thud.Dice)
			if thud.Left > 0 {
				note += ", and through " + f.WallName(thud.On.Toughest)
			}
			p.Note(table.NoSheet, note)
		}
	}
}
