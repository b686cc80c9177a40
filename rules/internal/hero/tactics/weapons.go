package tactics

import (
	"cmp"
	"sync"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// A weapon's index is the number of its attack, or one of these.
const (
	fists = -1 - iota
	moveThrough
	moveBy
)

func with(a *sheet.Attack) []command.Key { return table.Keys("with", command.Name(a.Name)) }

func by(m edition.Maneuver) []command.Key { return table.Keys("maneuver", command.Word(string(m))) }

var byMoveThrough, byMoveBy = by(edition.MoveThrough), by(edition.MoveBy)

// used reports whether bots attack with it.
func used(a *sheet.Attack) bool {
	e := effect.Of(a)
	return a.Dice.Halves > 0 && e.Worth != nil || e.Maneuver != "" || a.Makes != 0
}

func (t tactician) Weapons(weapons []table.Weapon, counter *table.Counter) []table.Weapon {
	c := t.Of(counter)
	if c.Phase.Struck || c.Is(table.Noncombat|table.Desolid) {
		return weapons
	}
	best := 0
	for i := range c.Attacks {
		a := &c.Attacks[i]
		if !used(a) || !t.mayUse(c, a) || c.Aboard() && effect.ByHand(a) {
			continue
		}
		w := table.Weapon{
			Name: a.Name, Own: true, Ranged: !effect.ByHand(a), Reach: cmp.Or(a.Cone, a.Line, a.Range),
			Friendly: effect.Of(a).Benign, Rooted: a.Time != "", Area: a.Area && !effect.Of(a).Friendly, Index: i,
		}
		if !w.Ranged {
			w.Reach = max(1, c.Reach, a.Reach)
		}
		weapons = append(weapons, w)
		if effect.Of(a).Hurts {
			best = max(best, effect.HalfPoints(t.Edition, a))
		}
	}
	body := t.Mount(c)
	// Fists are worth a thought only for someone with nothing much better, or no END for it.
	if 3*body.STR < best && c.End >= 5 {
		return weapons
	}
	if phase.HalvesLeft(t.Fight, c) > 0 && body == c {
		weapons = append(weapons, table.Weapon{Name: "Punch", Reach: max(1, c.Reach), Index: fists})
	}
	return t.charges(weapons, c)
}

// charges adds the ways to strike in the course of a move.
func (t tactician) charges(weapons []table.Weapon, c *fight.Character) []table.Weapon {
	// fast is the speed in metres from which a Move By hits as hard as a standing blow.
	const fast = 40
	body := t.Mount(c)
	if body != c && t.Driven(c.Counter) == nil || c.Path.Cost == 0 && !t.mobile(c) {
		return weapons
	}
	if !t.Maneuvers.MoveThrough.Banned {
		weapons = append(weapons, table.Weapon{Name: "a Move Through", Keys: byMoveThrough, Reach: 1, RunUp: 1, Index: moveThrough})
	}
	if !t.Maneuvers.MoveBy.Banned && max(body.Running, body.Flight) >= min(fast, 2*body.STR) {
		weapons = append(weapons, table.Weapon{Name: "a Move By", Keys: byMoveBy, Reach: 1, RunUp: 1, Index: moveBy})
	}
	return weapons
}

// mayUse reports whether an attack's limits, and the time that is left, allow it at full power.
func (t tactician) mayUse(c *fight.Character, a *sheet.Attack) bool {
	return phase.HalvesLeft(t.Fight, c) >= phase.HalvesFor(c, a) && t.inStock(c, a)
}

func (t tactician) inStock(c *fight.Character, a *sheet.Attack) bool {
	if a.Limits == (sheet.Limits{}) && a.Linked == "" && a.Charges == 0 && a.Pool == "" {
		return true
	}
	b := blow.With(c, a)
	_, cost, _ := blow.Power(t.Fight, c, &b, blow.Effort{})
	return blow.Bill(t.Fight, c, &b, cost).Check(c) == nil
}

func (t tactician) mayPush(c *fight.Character) bool {
	return t.Effort.MostPush >= 5 && c.End >= 2*t.Effort.MostPush && !c.PaysNoEND() && c.Ordered().Level != table.Easy
}

// An attempt is a blow that is being thought about.
type attempt struct {
	tactician
	c, target *fight.Character
	fight.Blow
	// end is what all its shots cost.
	end int
}

// attempts keeps a few to hand, as a blow is large and a bot thinks of many.
var attempts = sync.Pool{New: func() any { return new(attempt) }}

// attempt begins thinking about a weapon. Done must follow.
func (t tactician) attempt(c *fight.Character, w *table.Weapon, target *fight.Character, velocity int) *attempt {
	a, _ := attempts.Get().(*attempt)
	a.tactician, a.c, a.target = t, c, target
	switch w.Index {
	case fists:
		a.Blow = fight.Blow{Attack: sheet.Punch, Maneuver: edition.Strike}
	case moveThrough, moveBy:
		a.Blow = fight.Blow{Attack: sheet.Punch, Maneuver: edition.MoveThrough, Velocity: velocity}
		if w.Index == moveBy {
			a.Maneuver = edition.MoveBy
		}
		if body := t.Mount(c); body != c {
			a.Rams, a.STR = true, max(1, body.STR)
		}
	default:
		a.Blow = blow.With(c, &c.Attacks[w.Index])
	}
	a.Aim = table.AimOn(target.Counter)
	return a
}

func (a *attempt) done() { attempts.Put(a) }

// power works out the dice and END, as the blow now stands.
func (a *attempt) power(push int) {
	if own := a.c.Attack(a.Name); a.Name != "" {
		a.Dice = own.Dice
	}
	base, cost, _ := blow.Power(a.Fight, a.c, &a.Blow, blow.Effort{Push: push})
	a.Dice, a.end = blow.Dice(a.Fight, a.c, &a.Blow, base), cost.Total()*max(1, a.Shots)*(1+len(a.Also))
}

func (t tactician) Prospect(counter *table.Counter, w *table.Weapon, other *table.Counter, closer int) float64 {
	c, target := t.Of(counter), t.Of(other)
	if target.Aboard() && !w.Ranged || !w.Friendly && target.Is(table.Unconscious) && target.Stun+target.REC <= 0 {
		return 0
	}
	a := t.attempt(c, w, target, max(closer, c.Path.Cost))
	defer a.done()
	if !effect.Touches(&a.Attack, target) {
		return 0
	}
	a.power(0)
	needs := blow.NeedsInTheOpen(t.Fight, c, &a.Blow)
	if closer > 0 && effect.Shot(&a.Attack) && !a.NoRangeModifier {
		far := t.Apart(counter, other)
		needs += t.RangeModifier(far-closer) - t.RangeModifier(far)
	}
	// Something that could be pushed past a defence, or knock someone into a wall, is not hopeless.
	const luck = 0.02
	worth := a.worthOfHit()
	if worth < luck && effect.Wounds(&a.Attack) && !target.Is(table.Unconscious) {
		return dice.Under(needs) * luck
	}
	return a.netWorth(needs, worth)
}

// netWorth is that of the blow, given what it needs to roll and what a hit is worth.
func (a *attempt) netWorth(needs int, hit float64) float64 {
	hits := dice.Under(needs)
	if blow.Unresisted(a.Fight, a.c, &a.Blow) {
		hits = 1
	}
	if a.Shots > 1 && !a.Area {
		// Further hits count for less, as the first may be enough.
		for shot := 1; shot < a.Shots; shot++ {
			hits += 0.8 * dice.Under(needs-2*shot)
		}
	}
	return limit.ChanceToActivate(&a.Limits)*hits*hit - a.endWorth(a.c, a.end)
}

// endWorth is the price of END: slight while there is plenty, and that of the STUN once it burns.
func (t tactician) endWorth(c *fight.Character, end int) float64 {
	if c.PaysNoEND() {
		return 0
	}
	burnt := 3.5 * wound.BurntDice(t.Fight, c, end).Count()
	return 0.22*float64(end)/float64(c.End+end+10) + 0.9*burnt/float64(max(1, c.Stun))
}
