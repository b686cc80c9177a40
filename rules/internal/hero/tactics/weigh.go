package tactics

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A weapon's index is twice the number of its attack, plus 1 if pushed. These come after the sheet's own.
const (
	fists = iota
	ram
)

func (t tactician) Weapons(counter *table.Counter) []table.Weapon {
	c := t.Of(counter)
	if c.Phase.Struck || c.Is(table.Noncombat|table.Desolid) {
		return nil
	}
	weapons := make([]table.Weapon, 0, 2*len(c.Attacks)+3)
	inTime, best := phase.HalvesLeft(t.Fight, c) > 0, 0
	add := func(w table.Weapon) {
		weapons = append(weapons, w)
		if most := t.Effort.MostPush; most >= 5 && c.End >= 2*most && !c.Minion && w.RunUp == 0 {
			w.Index, w.Name = w.Index+1, "a pushed "+w.Name
			w.Keys = append(slices.Clip(w.Keys), command.Key{Name: "push", Value: command.Number(most)})
			weapons = append(weapons, w)
		}
	}
	for i := range c.Attacks {
		if a := &c.Attacks[i]; used(a) && t.mayUse(c, a) {
			with := table.Keys("with", command.Name(a.Name))
			add(table.Weapon{Name: a.Name, Keys: with, Ranged: !effect.ByHand(a), Index: 2 * i})
			best = max(best, effect.HalfPoints(t.Edition, a))
		}
	}
	// Fists are worth a thought only for someone with nothing much better, or no END for it.
	if 3*c.STR >= best || c.End < 5 {
		if inTime {
			add(table.Weapon{Name: "Punch", Index: 2 * (len(c.Attacks) + fists)})
		}
		if !t.Maneuvers.MoveThrough.Banned {
			through := table.Keys("maneuver", command.Word(string(edition.MoveThrough)))
			add(table.Weapon{Name: "a Move Through", Keys: through, RunUp: 1, Index: 2 * (len(c.Attacks) + ram)})
		}
	}
	return weapons
}

func (t tactician) Weigh(counter *table.Counter, w *table.Weapon, enemy *table.Counter, rough bool) (float64, string) {
	c, target := t.Of(counter), t.Of(enemy)
	aim := table.Aim{Target: target.ID, At: target.Place()}
	b := fight.Blow{Attack: sheet.Punch, Maneuver: edition.Strike, Aim: aim}
	switch i := w.Index / 2; {
	case i < len(c.Attacks):
		b = blow.With(c, &c.Attacks[i])
		b.Aim = aim
	case i == len(c.Attacks)+ram:
		b.Maneuver, b.Velocity = edition.MoveThrough, pace.Velocity(t.Fight, c)
	}
	if effect.ByHand(&b.Attack) && !t.Touching(counter, enemy) || !effect.Touches(&b.Attack, target) ||
		b.Fans() && (c.At == target.At || !shape.CoverOf(t.Fight, c, &b).Catches(target)) {
		return 0, ""
	}
	base, cost, _ := blow.Power(t.Fight, c, &b, blow.Effort{Push: w.Index % 2 * t.Effort.MostPush})
	b.Dice = blow.Dice(t.Fight, c, &b, base)
	worth, remark := t.weaponWorth(c, w, target, &b.Attack), ""
	var hit float64
	if rough {
		hit = dice.Under(blow.NeedsInTheOpen(t.Fight, c, &b))
	} else {
		if attack.CheckMuffled(t.Fight, c, &b) != nil || attack.CheckWindows(t.Fight, c, &b) != nil ||
			attack.CheckRange(t.Fight, c, &b) != nil {
			return 0, ""
		}
		hit = blow.ChanceToHit(t.Fight, c, &b)
		var slam float64
		slam, remark = t.knockbackWorth(c, target, &b)
		worth += slam
	}
	if b.Area {
		worth += t.splashWorth(c, &b)
	}
	if b.Maneuver == edition.MoveThrough {
		// Half comes back, and the guard is down afterwards.
		recoil := max(0, 3.5*b.Dice.Count()*0.6-float64(c.PD))
		worth -= 1.2*recoil/float64(max(1, c.Stun)+10) + 0.08
	}
	if b.Time != "" && phase.HalvesLeft(t.Fight, c) < fight.HalvesInPhase || b.Time != "" && c.Path.Cost > 0 {
		return 0, ""
	}
	shots := max(1, b.Shots)
	return limit.ChanceToActivate(&b.Limits)*hit*worth*(1+0.4*float64(min(shots, 4)-1)) - t.endWorth(c, shots*cost.Total()), remark
}

// knockbackWorth follows the average knockback, into whatever it would hit.
func (t tactician) knockbackWorth(c, target *fight.Character, b *fight.Blow) (worth float64, remark string) {
	if !effect.KnocksBack(&b.Attack) || b.Area || target.Rides > 0 {
		return 0, ""
	}
	h := effect.HarmOf(&b.Attack)
	against := 3.5 * float64(knockback.Dice(t.Fight, &h, target).Total())
	force := int(t.Profile(target, h).Body-against+0.5) - target.Resistance().Total()
	if force <= 0 {
		return 0, ""
	}
	trace := knockback.Follow(t.Fight, target, force, t.Away(c.Footprint(), target.Footprint(), c.Facing))
	for _, impact := range trace.Impacts {
		crash := sheet.Attack{Kind: sheet.Normal, Dice: knockback.ImpactDice(impact)}
		crash.Dice.Halves = min(crash.Dice.Halves, 2*dice.Most)
		if impact.Other == nil {
			remark = cmp.Or(remark, "to knock them into a wall")
		} else {
			worth += t.bystanderWorth(c, t.Of(impact.Other), &crash)
			if c.Opposes(impact.Other) {
				remark = "to knock them into " + impact.Other.Name
			}
		}
		worth += 0.7 * t.hitWorth(target, &crash)
	}
	return worth + 0.04 - 0.1*float64(t.PeopleIn(trace.Way)), remark
}

// bystanderWorth is what it is worth to hit someone else as well: something for an enemy, and a loss for anyone else.
func (t tactician) bystanderWorth(c, other *fight.Character, a *sheet.Attack) float64 {
	switch {
	case c.Opposes(other.Counter):
		return t.hitWorth(other, a)
	case other.Side == table.Bystanders:
		return -1
	}
	return -2*t.hitWorth(other, a) - 0.05
}

func (t tactician) splashWorth(c *fight.Character, b *fight.Blow) (worth float64) {
	cover := shape.CoverOf(t.Fight, c, b)
	for _, other := range t.Present {
		if other.ID != b.Target && cover.Catches(other) {
			worth += t.bystanderWorth(c, other, &b.Attack)
		}
	}
	if t.Board.Has(board.Crowd) {
		worth -= 0.1 * float64(t.PeopleIn(cover.Places()))
	}
	return worth
}

// endWorth is the price of END: slight while there is plenty, and that of the STUN once it burns.
func (t tactician) endWorth(c *fight.Character, end int) float64 {
	if c.PaysNoEND() {
		return 0
	}
	burnt := 3.5 * wound.BurntDice(t.Fight, c, end).Count()
	return 0.22*float64(end)/float64(c.End+end+10) + 0.9*burnt/float64(max(1, c.Stun))
}

// Duel weighs each attack that does STUN, and gives the one that does most.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.Of(counter), t.Of(enemy)
	for _, a := range append([]sheet.Attack{sheet.Punch}, c.Attacks...) {
		if a.Name != "" && (!used(&a) || !effect.Of(&a).Hurts) {
			continue
		}
		b := &fight.Blow{Attack: a, Maneuver: edition.Strike, Aim: table.Aim{Target: target.ID, At: c.Place()}}
		b.Dice, _, _ = blow.Power(t.Fight, c, b, blow.Effort{})
		b.Ranged = false
		p, hit := t.Profile(target, effect.HarmOf(&b.Attack)), dice.Under(blow.ToHit(t.Fight, c, b).Total())
		if best.Attack == "" || hit*p.Stun > best.MeanStun {
			best = view.Duel{
				Attack: fmt.Sprint(b.Title(), " ", b.Dice), Hit: hit, Stunned: hit * p.AtLeast(target.CON+1),
				MeanStun: hit * p.Stun, HitsToKnockOut: p.HitsFor(target.Stun),
			}
		}
	}
	return best
}

// hitWorth is what a hit on someone is worth.
func (t tactician) hitWorth(target *fight.Character, a *sheet.Attack) float64 {
	if target.ImmuneTo(a.Effect) {
		return 0
	}
	return effect.Of(a).Worth(t.Fight, target, *a)
}

// A weighed hit is one whose worth is known.
type weighed struct {
	trial
	worth float64
}

type trial struct {
	attacker, target *fight.Character
	weapon           int
	dice             dice.Dice
}

func (t tactician) weaponWorth(c *fight.Character, w *table.Weapon, target *fight.Character, a *sheet.Attack) float64 {
	last := &t.worths[w.Index%len(t.worths)]
	if this := (trial{c, target, w.Index, a.Dice}); last.trial != this {
		*last = weighed{this, t.hitWorth(target, a)}
	}
	return last.worth
}

// mayUse reports whether an attack's limits, and the time that is left, allow it at full power.
func (t tactician) mayUse(c *fight.Character, a *sheet.Attack) bool {
	if phase.HalvesLeft(t.Fight, c) < max(1, phase.HalvesFor(c, a)) {
		return false
	}
	if a.Limits == (sheet.Limits{}) && a.Linked == "" && a.Charges == 0 && a.Pool == "" {
		return true
	}
	b := blow.With(c, a)
	_, cost, _ := blow.Power(t.Fight, c, &b, blow.Effort{})
	return blow.Bill(t.Fight, c, &b, cost).Check(c) == nil
}
