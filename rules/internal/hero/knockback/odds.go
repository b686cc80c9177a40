package knockback

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// RiskWall counts the chance that a wall which stops a knockback is broken by it.
func RiskWall(f *fight.Fight, o *hurl.Outcomes, trace hurl.Trace, chance float64) {
	if len(trace.Impacts) == 0 || !f.Knockback.HurtsWalls {
		return
	}
	last := trace.Impacts[len(trace.Impacts)-1]
	if last.Other == nil && !last.Through && last.Obstacle.Toughness != board.Unlimited {
		o.Breaks(last.Obstacle, chance*wall.ChanceToBreak(f, last.Obstacle, damage.Plain(ImpactDice(last))))
	}
}

// Forces gives the chance of each knockback from 0 up, from the chance of each BODY rolled.
func Forces(f *fight.Fight, h damage.Harm, target *fight.Character, bodies []float64) []float64 {
	var forces []float64
	resistance := target.Resistance().Total()
	for _, against := range dice.Whole(Dice(f, &h, target).Total()).Totals() {
		for body := against.Total + resistance; body < len(bodies); body++ {
			forces = damage.Tally(forces, body-against.Total-resistance, bodies[body]*against.Odds)
		}
	}
	return forces
}

// Preview shows a knockback of known force, impact by impact.
func Preview(f *fight.Fight, p *table.Foresight, c *fight.Character, force int, away table.Line) {
	trace := Follow(f, c, force, away)
	p.RestsOnNoSheet()
	p.Forecast = hurl.Certain(c.Counter, trace)
	outcomes := hurl.Outcomes{Walls: p.Forecast.Walls}
	RiskWall(f, &outcomes, trace, 1)
	p.Title = fmt.Sprintf("%s · %s of knockback", c.Name, f.Length(force))
	for _, impact := range trace.Impacts {
		left, toughness := f.Length(impact.Cells), impact.Obstacle.Toughness
		var note string
		switch {
		case impact.Other != nil:
			note = fmt.Sprintf("%s into %s: %dd6 to both", left, impact.Other.Name, impact.Cells)
		case impact.Through:
			note = fmt.Sprintf("%s − %d %s = %s, %dd6",
				left, toughness, f.ToughnessName(), f.Length(impact.Cells-toughness), toughness)
		default:
			note = fmt.Sprintf("%s into %s, which holds: %dd6",
				left, f.WallName(impact.Obstacle.Toughest), impact.Cells)
		}
		p.Note(table.NoSheet, note)
	}
	if len(trace.Impacts) == 0 && f.HardGround(c, board.Place{Cell: trace.End, Altitude: c.Altitude}) {
		p.Note(table.NoSheet, fmt.Sprintf("Open ground: %dd6", force/f.Knockback.ForcePerGroundDie))
	}
}
