package throw

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/odds"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// preview shows a throw of someone or, if that is nil, of an object.
func preview(f *fight.Fight, p *table.Foresight, c, body *fight.Character, t *toss) {
	end := t.cost.Total()
	p.Entitle(fmt.Sprintf("%s throws %s", c, t.name), fmt.Sprint(" · ", t.dice))
	wound.PreviewBurn(f, p, c, end)
	forecast := hurl.Between(c.Place(), t.trace.Way[0])
	forecast.Figures = []view.Figure{{Label: "Furthest", Value: f.Length(t.furthest)}}
	thrown := 1.0
	if t.grip != nil {
		forecast.Terms = blow.ToHit(f, c, t.grip)
		forecast.Needs = fmt.Sprintf("to throw: %d or less", forecast.Terms.Total())
		thrown = dice.Under(forecast.Terms.Total())
		forecast.Hit = thrown
	}
	if t.aim != nil {
		p.Concerns(f.Aimed(t.aim.Aim))
		forecast.Terms = blow.ToHit(f, c, t.aim)
		forecast.Needs = fmt.Sprintf("to hit: %d or less", forecast.Terms.Total())
		forecast.Hit *= blow.ChanceToHit(f, c, t.aim)
		if t.aim.Ambush {
			forecast.Omits = "Leaves out the chance of surprise."
		}
	}
	p.Forecast = forecast
	showFlight(f, p, c, body, t, thrown, forecast.Hit)
	if why := shortfall(f, t); why != "" {
		forecast.Hit, forecast.Needs = 0, why
	}
	p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(end, " END"))
}

// showFlight shows where a throw may go and whom it may hurt, given the chances that it is made and goes as aimed.
func showFlight(f *fight.Fight, p *table.Foresight, c, body *fight.Character, t *toss, made, aimed float64) {
	var outcomes hurl.Outcomes
	countOutcome(f, &outcomes, t.trace, t.dice, aimed)
	if t.aim != nil {
		countOutcome(f, &outcomes, t.past, t.dice, made-aimed)
	}
	// The rows of what it may go into hang from this one.
	if outcomes.IntoWall+outcomes.IntoSomeone > 0 {
		p.Forecast.Figures = append(p.Forecast.Figures, view.ChanceOf("Thrown", made))
	}
	hurl.ShowOutcomes(f.Table, &outcomes, p.Forecast)
	if outcomes.IntoWall > 0 {
		p.Note(table.AllSheets, "A wall ends a throw: short of it, or one cell on if it breaks")
	}
	if body != nil && arrivesReady(c, body) {
		return
	}
	hurt := func(who *fight.Character, h damage.Harm, chance float64) {
		toll := odds.Toll{Of: who}
		h.EachRoll(f.Edition, func(h *damage.Harm, rolled float64) { toll.Count(f, h, chance*rolled) })
		p.Concerns(who.Counter)
		p.Forecast.Figures = append(p.Forecast.Figures, toll.Figures("To "+who.Name)...)
	}
	impact := damage.Harm{Source: damage.FromImpact, Dice: t.dice}
	if body != nil {
		falls := func(trace *hurl.Trace) bool {
			return len(trace.Way) > 0 && fall.Height(f.Table, body.FootprintAt(trace.End), true) > 0
		}
		if falls(&t.trace) || falls(&t.past) {
			p.Forecast.Omits = strings.TrimSpace(p.Forecast.Omits + " Leaves out the fall.")
		}
		hard := func(trace *hurl.Trace, chance float64) float64 {
			if len(trace.Impacts) == 0 && !f.HardGround(body, trace.End) {
				return 0
			}
			return chance
		}
		hurt(body, impact, hard(&t.trace, aimed)+hard(&t.past, made-aimed))
	}
	for _, hit := range t.trace.Impacts {
		for _, other := range hit.Others {
			if body == nil {
				impact = t.harmTo(f, other)
			}
			hurt(f.Of(other), impact, aimed)
		}
	}
}

// countOutcome counts one way that a throw may go.
func countOutcome(f *fight.Fight, o *hurl.Outcomes, trace hurl.Trace, d dice.Dice, chance float64) {
	o.Add(trace, chance)
	if len(trace.Impacts) > 0 && trace.Impacts[0].Other == nil {
		obstacle := trace.Impacts[0].Obstacle
		chance *= wall.ChanceToBreak(f, obstacle, damage.Plain(d), 1)
		o.ThroughWall += chance
		o.Breaks(obstacle, chance)
	}
}

// shortfall says why a throw will not get to where it is aimed, if it will not.
func shortfall(f *fight.Fight, t *toss) string {
	switch impacts := t.trace.Impacts; {
	case len(impacts) == 0 && !slices.Contains(t.trace.Way, t.to):
		return "falls short, at " + f.Where(t.trace.End)
	case len(impacts) == 0 || impacts[0].Beyond == t.to || impacts[0].Other != nil && t.isAt(f, impacts[0].Other):
		return ""
	case impacts[0].Other != nil:
		return impacts[0].Other.Name + " is in the way"
	default:
		return f.WallName(impacts[0].Obstacle.Toughest) + " is in the way"
	}
}

// Prospect follows a throw of a person, or of an object if that is the thrower, and gives its chance to hit whom it is aimed at.
func Prospect(f *fight.Fight, c, thrown *fight.Character, to board.Place, str int) (trace hurl.Trace, hit float64) {
	t := &toss{to: to, furthest: f.Board.Distance(c.Place(), to) + 1}
	if thrown != c {
		t.furthest = Range(str, thrown.Mass)
	}
	aimThrow(f, c, thrown, t)
	if t.aim != nil {
		return t.trace, blow.ChanceToHit(f, c, t.aim)
	}
	return t.trace, 1
}
