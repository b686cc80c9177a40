package knockback

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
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

// A Jolt is an impact that may follow a blow, or a fall, which has a harm for each floor that it hits.
type Jolt struct {
	Harms []damage.Harm
	thuds []wound.Thud
	// Fine, Stunned and Out are its chance for someone who is in that state by then.
	Fine, Stunned, Out float64
}

// Jolts lists, in their order, what Send and the fall of a felled flyer or clinger may do to someone.
// Trace is that of a force above 0.
func Jolts(f *fight.Fight, c *fight.Character, force int, trace *hurl.Trace) (jolts []Jolt) {
	jolt := func(d dice.Dice, fine, stunned float64) {
		if d.Halves > 0 {
			jolts = append(jolts, Jolt{Harms: []damage.Harm{{Source: damage.FromImpact, Dice: d}}, Fine: fine, Stunned: stunned, Out: 1})
		}
	}
	end, flying, fall := c.Place(), c.Is(table.Flying), Jolt{Fine: 1, Stunned: 1, Out: 1}
	if force > 0 {
		f, end = f.Supposing(trace.Broken()), trace.End
		for _, impact := range trace.Impacts {
			jolt(ImpactDice(impact), 1, 1)
		}
		if len(trace.Impacts) == 0 && f.HardGround(c, end) {
			jolt(dice.Whole(force/f.Knockback.ForcePerGroundDie),
				landsBadly(f, c, force, true), landsBadly(f, c, force, f.Knockback.AcrobaticsWhenStunned))
		}
		if _, near := ledgeFor(f, c, trace); near {
			fall.Fine = 1 - dice.Under(check.DexTest(c, "").Needs.Total())
			fall.Stunned = fall.Fine
		}
	}
	switch held := flying || f.OnAWall(c.Counter); {
	case c.Rides > 0 && force < 0, force < 0 && !held:
		return jolts
	case force < 0, flying && !f.Board.Supports(c.FootprintAt(end)):
		fall.Fine = 0
	}
	fall.thuds = wound.Descent(f, c, end, flying || end != c.Place(), 0)
	for _, thud := range fall.thuds {
		fall.Harms = append(fall.Harms, damage.Harm{Source: damage.FromFall, Dice: thud.Dice})
	}
	if len(fall.thuds) == 0 {
		return jolts
	}
	return append(jolts, fall)
}

// ShowFall adds to a trace's outcome the fall that someone who is not felled would take.
func ShowFall(o *hurl.Outcomes, trace *hurl.Trace, jolts []Jolt) {
	if len(jolts) == 0 || jolts[len(jolts)-1].Fine == 0 {
		return
	}
	var landings []fall.Landing
	var rolled []string
	for _, thud := range jolts[len(jolts)-1].thuds {
		landings, rolled = append(landings, thud.Landing), append(rolled, thud.Dice.String())
	}
	o.Fell(trace, landings, rolled...)
}

func landsBadly(f *fight.Fight, c *fight.Character, force int, mayRoll bool) float64 {
	if c.Acrobatics <= 0 || !mayRoll {
		return 1
	}
	return 1 - dice.Under(toTumble(f.Edition, c, force).Total())
}
