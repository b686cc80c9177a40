package hero

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A profile is what some dice do against some defences, on a hit.
type profile struct {
	// tail is the chance of at least each amount of STUN getting through.
	tail []float64
	// stun is the mean that gets through, and body the mean rolled.
	stun, body float64
}

func (p *profile) atLeast(stun int) float64 {
	if stun >= len(p.tail) {
		return 0
	}
	return p.tail[max(0, stun)]
}

// profiles remembers them, for all the battles of a simulation. There are few, so
// the map is replaced rather than changed, and the cores read it without a lock.
type profiles = atomic.Pointer[map[profileKey]*profile]

type profileKey struct {
	dice    dice.Dice
	killing bool
	// against is what a huge blow meets, which tells the defences apart.
	against wound
}

func (e *Edition) profile(target *Character, a *Attack) *profile {
	probe := harmOf(a)
	probe.stun, probe.body = 2*largest, largest
	key := profileKey{a.Dice, a.Kind == killing, e.through(target, &probe)}
	var known map[profileKey]*profile
	if all := e.profiles.Load(); all != nil {
		known = *all
	}
	if p := known[key]; p != nil {
		return p
	}
	p := &profile{}
	e.harms(a, func(h *harm, chance float64) {
		w := e.through(target, h)
		p.tail, p.stun, p.body = tally(p.tail, w.stun, chance), p.stun+chance*float64(w.stun), p.body+chance*float64(h.body)
	})
	for i := len(p.tail) - 2; i >= 0; i-- {
		p.tail[i] += p.tail[i+1]
	}
	more := map[profileKey]*profile{key: p}
	maps.Copy(more, known)
	e.profiles.Store(&more)
	return p
}

// A weapon's index is twice the number of its attack, plus 1 if pushed. These come after the sheet's own.
const (
	fists = iota
	ram
)

func (t tactician) Weapons(counter *table.Counter) []table.Weapon {
	c := t.of(counter)
	if c.Phase.Struck || c.Is(table.Noncombat) {
		return nil
	}
	weapons := make([]table.Weapon, 0, 2*len(c.Attacks)+3)
	inTime, best := t.halvesLeft(c) > 0, 0
	add := func(w table.Weapon) {
		weapons = append(weapons, w)
		if most := t.Effort.MostPush; most >= 5 && c.End >= 2*most && !c.Minion && w.RunUp == 0 {
			w.Index, w.Name = w.Index+1, "a pushed "+w.Name
			w.Keys = append(slices.Clip(w.Keys), command.Key{Name: "push", Value: command.Number(most)})
			weapons = append(weapons, w)
		}
	}
	for i := range c.Attacks {
		if a := &c.Attacks[i]; inTime && a.used() && t.checkStock(c, &Blow{Attack: *a}) == nil {
			add(table.Weapon{Name: a.Name, Keys: table.Keys("with", command.Name(a.Name)), Ranged: !a.handToHand(), Index: 2 * i})
			best = max(best, t.halfPoints(a.Kind, a.Dice))
		}
	}
	// Fists are worth a thought only for someone with nothing much better, or no END for it.
	if 3*c.STR >= best || c.End < 5 {
		if inTime {
			add(table.Weapon{Name: "Punch", Index: 2 * (len(c.Attacks) + fists)})
		}
		if !t.Maneuvers.MoveThrough.Banned {
			add(table.Weapon{Name: "a Move Through", Keys: table.Keys("maneuver", command.Word("move-through")), RunUp: 1, Index: 2 * (len(c.Attacks) + ram)})
		}
	}
	return weapons
}

// roughNeeds is toHit without cover, or the reasons.
func (t tactician) roughNeeds(c *Character, b *Blow) int {
	target := t.All[b.Target]
	if b.Kind == mental {
		return t.ToHit.Base + c.OMCV + c.OCVLevels - target.DMCV
	}
	ocv, _ := t.maneuverCV(b)
	needs := t.ToHit.Base + ocv - per(b.Velocity, t.rule(b.Maneuver).VelocityPerOCV)
	if !c.Is(table.Blinded) {
		needs += c.OCV + c.OCVLevels
	}
	if b.Ranged {
		needs += t.rangeModifier(t.Board.Distance(c.Place(), b.At))
	}
	dcv := target.DCV + target.DCVLevels + target.ManeuverDCV
	if target.Is(table.Dodging) {
		dcv += t.Maneuvers.Dodge.DCV
	}
	switch {
	case b.Area:
		dcv = t.ToHit.AreaDCV
	case target.Is(table.Unconscious|table.Entangled) || t.helpless(target):
		dcv = 0
	case target.Is(halving):
		dcv -= dcv / 2
	}
	return needs - dcv
}

func (t tactician) Weigh(counter *table.Counter, w *table.Weapon, enemy *table.Counter, rough bool) (float64, string) {
	c, target := t.of(counter), t.of(enemy)
	b := Blow{Attack: punch, Maneuver: strike, Aim: table.Aim{Target: target.ID, At: target.Place()}}
	switch i := w.Index / 2; {
	case i < len(c.Attacks):
		b.Attack = c.Attacks[i]
	case i == len(c.Attacks)+ram:
		b.Maneuver, b.Velocity = moveThrough, t.velocity(c)
	}
	if b.handToHand() && !t.Board.Adjacent(c.Place(), b.At) {
		return 0, ""
	}
	base, cost, _ := t.power(c, &b, effort{push: w.Index % 2 * t.Effort.MostPush})
	b.Dice = t.blowDice(c, &b, base)
	hit, worth, remark := dice.Under(t.roughNeeds(c, &b)), t.hitWorth(target, &b.Attack), ""
	if !rough {
		if refuse.First(t.checkMuffled(c, &b), t.checkWindows(c, &b), t.checkRange(c, &b)) != nil {
			return 0, ""
		}
		hit = t.chanceToHit(c, &b)
		var slam float64
		slam, remark = t.knockbackWorth(c, target, &b)
		worth += slam
	}
	if b.Area {
		worth += t.splashWorth(c, &b)
	}
	if b.Maneuver == moveThrough {
		// Half comes back, and the guard is down afterwards.
		recoil := max(0, 3.5*b.Dice.Count()*0.6-float64(c.PD))
		worth -= 1.2*recoil/float64(max(1, c.Stun)+10) + 0.08
	}
	return hit*worth - t.endWorth(c, cost.Total()), remark
}

// hitWorth is what a hit is worth: the share of the STUN that is left, and more if it Stuns or knocks out.
func (t tactician) hitWorth(target *Character, a *Attack) float64 {
	p := t.profile(target, a)
	switch {
	case target.immuneTo(a.Effect):
		return 0
	case a.Kind == flash || a.Kind == entangle:
		if target.Is(table.Blinded | table.Entangled | table.Unconscious) {
			return 0
		}
		return min(0.22, 0.04*(p.body-float64(target.FlashDefense)))
	case target.Is(table.Unconscious):
		// It is worth a little to keep down someone who is about to get up.
		if target.Minion || target.Stun+target.REC <= 0 {
			return 0
		}
		return 0.3 * p.atLeast(target.Stun+target.REC)
	}
	worth := min(1, p.stun/float64(max(1, target.Stun)+8)) + 0.35*p.atLeast(target.Stun)
	if !target.Is(table.Stunned) {
		worth += 0.3 * p.atLeast(target.CON+1)
	}
	// Those who hit hardest and most often matter most.
	points := 2 * target.STR
	for i := range target.Attacks {
		points = max(points, t.halfPoints(target.Attacks[i].Kind, target.Attacks[i].Dice))
	}
	return worth * min(1.5, 0.3+float64(points*target.SPD)/800)
}

// knockbackWorth follows the average knockback, into whatever it would hit.
func (t tactician) knockbackWorth(c, target *Character, b *Blow) (worth float64, remark string) {
	if !b.knocksBack() || b.Area || target.Rides > 0 {
		return 0, ""
	}
	force := int(t.profile(target, &b.Attack).body-3.5*float64(t.knockbackDice(&b.Attack, target).Total())+0.5) - target.resistance().Total()
	if force <= 0 {
		return 0, ""
	}
	trace := t.trace(target, force, t.Away(c.At, target.At, c.Facing))
	for _, impact := range trace.Impacts {
		crash := Attack{Kind: normal, Dice: dice.Whole(min(impact.Cells, impact.Obstacle.Toughness, dice.Most))}
		if impact.Other == nil {
			remark = cmp.Or(remark, "to knock them into a wall")
		} else {
			crash.Dice = dice.Whole(min(impact.Cells, dice.Most))
			worth += t.bystanderWorth(c, t.of(impact.Other), &crash)
			if c.Opposes(impact.Other) {
				remark = "to knock them into " + impact.Other.Name
			}
		}
		worth += 0.7 * t.hitWorth(target, &crash)
	}
	return worth + 0.04 - 0.1*float64(t.PeopleIn(trace.Cells)), remark
}

// bystanderWorth is what it is worth to hit someone else as well: something for an enemy, and a loss for anyone else.
func (t tactician) bystanderWorth(c, other *Character, a *Attack) float64 {
	switch {
	case c.Opposes(other.Counter):
		return t.hitWorth(other, a)
	case other.Side == table.Bystanders:
		return -1
	}
	return -2*t.hitWorth(other, a) - 0.05
}

func (t tactician) splashWorth(c *Character, b *Blow) (worth float64) {
	for _, other := range t.Present {
		if other.ID != b.Target && t.inArea(b.At, other.Place(), b) {
			worth += t.bystanderWorth(c, other, &b.Attack)
		}
	}
	if t.Board.Has(board.Crowd) {
		worth -= 0.1 * float64(t.PeopleIn(t.covered(b.At, b)))
	}
	return worth
}

// endWorth is the price of END: slight while there is plenty, and that of the STUN once it burns.
func (t tactician) endWorth(c *Character, end int) float64 {
	if c.Minion {
		return 0
	}
	burnt := 3.5 * t.burntDice(c, end).Count()
	return 0.22*float64(end)/float64(c.End+end+10) + 0.9*burnt/float64(max(1, c.Stun))
}

// Duel weighs each attack that does STUN, and gives the one that does most.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.of(counter), t.of(enemy)
	for _, a := range append([]Attack{punch}, c.Attacks...) {
		if a.Name != "" && (!a.used() || !a.wounds() && a.Kind != mental) {
			continue
		}
		b := &Blow{Attack: a, Maneuver: strike, Aim: table.Aim{Target: target.ID, At: c.Place()}}
		b.Dice, _, _ = t.power(c, b, effort{})
		b.Ranged = false
		p, hit := t.profile(target, &b.Attack), dice.Under(t.toHit(c, b).Total())
		if best.Attack == "" || hit*p.stun > best.MeanStun {
			best = view.Duel{
				Attack: fmt.Sprint(b.title(), " ", b.Dice), Hit: hit, Stunned: hit * p.atLeast(target.CON+1), MeanStun: hit * p.stun,
				HitsToKnockOut: p.hitsFor(target.Stun),
			}
		}
	}
	return best
}

// hitsFor is the mean number of hits that it takes to do that much STUN, or 0 if none would.
func (p *profile) hitsFor(stun int) float64 {
	if p.atLeast(1) == 0 || stun <= 0 {
		return 0
	}
	hits := make([]float64, stun+1)
	for left := 1; left <= stun; left++ {
		for done := 1; done < min(left, len(p.tail)); done++ {
			hits[left] += (p.atLeast(done) - p.atLeast(done+1)) * hits[left-done]
		}
		hits[left] = (hits[left] + 1) / p.atLeast(1)
	}
	return hits[stun]
}
