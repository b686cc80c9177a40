package knockback

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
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
		o.Breaks(last.Obstacle, chance*wall.ChanceToBreak(f, last.Obstacle, damage.Plain(ImpactDice(last)), 1))
	}
}

// EachForce yields each force, which may be below 0, that some BODY may come to against so many dice.
func EachForce(f *fight.Fight, against []dice.Chance, body, resistance int, each func(force int, chance float64)) {
	for _, roll := range against {
		force := body - roll.Total - resistance
		if f.Knockback.KnockdownOnly {
			force = min(0, force)
		}
		each(force, roll.Odds)
	}
}

// A Jolt is an impact or a fall that may follow a blow.
type Jolt struct {
	Harm damage.Harm
	// Fine, Stunned and Out are its chance for someone who is in that state by then.
	Fine, Stunned, Out float64
}

// Jolts lists, in their order, what Send and a felled flyer's fall may do to someone. Trace is that of a force above 0.
func Jolts(f *fight.Fight, c *fight.Character, force int, trace *hurl.Trace) (jolts []Jolt) {
	jolt := func(source damage.Source, d dice.Dice, fine, stunned float64) {
		if d.Halves > 0 {
			jolts = append(jolts, Jolt{damage.Harm{Source: source, Dice: d}, fine, stunned, 1})
		}
	}
	end, flying := c.Place(), c.Is(table.Flying)
	fine, stunned := 1.0, 1.0
	if force > 0 {
		end.Cell = trace.End
		for _, impact := range trace.Impacts {
			jolt(damage.FromImpact, ImpactDice(impact), 1, 1)
		}
		if len(trace.Impacts) == 0 && f.HardGround(c, end) {
			jolt(damage.FromImpact, dice.Whole(force/f.Knockback.ForcePerGroundDie),
				landsBadly(f, c, force, true), landsBadly(f, c, force, f.Knockback.AcrobaticsWhenStunned))
		}
		if _, near := ledgeFor(f, c, trace); near {
			fine = 1 - dice.Under(check.DexTest(c, "").Needs.Total())
			stunned = fine
		}
	}
	if flying && (force < 0 || f.Aloft(c.Counter)) {
		fine = 0
	}
	if flying || force >= 0 {
		jolt(damage.FromFall, f.FallDice(f.Drop(end, flying || end != c.Place())), fine, stunned)
	}
	return jolts
}

func landsBadly(f *fight.Fight, c *fight.Character, force int, mayRoll bool) float64 {
	if c.Acrobatics <= 0 || !mayRoll {
		return 1
	}
	return 1 - dice.Under(toTumble(f.Edition, c, force).Total())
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
