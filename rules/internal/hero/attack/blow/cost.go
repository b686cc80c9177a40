package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
)

// A Cost is what one shot of a blow takes. Its reasons are worded only in its Bill, as bots weigh many blows.
type Cost struct {
	own, str, push int
	// points are those that it needs of its pool.
	points int
}

func (c Cost) Total() int { return c.own + c.str + c.push }

// Bill is all that a blow costs: each of its shots at each of its targets, and any attack that is linked to it.
func Bill(f *fight.Fight, c *fight.Character, b *fight.Blow, cost Cost) limit.Bill {
	attacks := 1 + len(b.Also)
	shots := attacks * max(1, b.Shots)
	bill := limit.Bill{Effort: event.Terms{}.Plus(shots*cost.str, "for STR").Plus(shots*cost.push, "for pushing")}
	if b.Name != "" {
		use := limit.OfAttack(&b.Attack, shots*cost.own)
		use.Times, use.Points = shots, cost.points
		bill.Uses = append(bill.Uses, use)
	}
	if linked := c.Attack(b.Linked); linked != nil {
		use := limit.OfAttack(linked, attacks*OwnEND(f.Edition, c.Sheet, linked, Full(f, c, linked)))
		use.Times = attacks
		bill.Uses = append(bill.Uses, use)
	}
	return bill
}

// OwnEND is what that many of an attack's dice cost, apart from STR and pushing. Only the dice count, not an area.
func OwnEND(e *edition.Edition, s *sheet.Sheet, a *sheet.Attack, used dice.Dice) int {
	switch own := effect.Of(a).END; {
	case a.END >= 0:
		return a.END
	case a.Martial && a.AddSTR && e.Effort.MartialIsFree:
		return 0
	case own != nil:
		return own(e, s, *a)
	}
	return e.PointsEND(effect.ScaleOf(e, a.Kind).HalfPoints(used))
}
