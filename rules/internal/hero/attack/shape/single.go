package shape

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/odds"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// single is the shape of a blow at one character or, for a Multiple Attack, at one after another.
type single struct{}

func (single) forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	forecastRoll(f, p, c, b)
	target := f.All[b.Target]
	if len(b.Also) > 0 || b.Shots > 0 {
		each := b.Each()
		for i, chance := range odds.Chain(f, c, b) {
			caught := f.All[each[i].Target]
			p.Forecast.Caught = append(p.Forecast.Caught, view.Catch{Name: caught.Name, At: caught.At, Chance: chance})
		}
	}
	if hostage := grip.Hostage(f, target); hostage != nil && blow.Shielded(f, b) {
		needs := p.Forecast.Terms.Total()
		stray := dice.Under(needs-f.ToHit.PartialCover) - dice.Under(needs)
		p.Chance(table.AllSheets, "Hits "+hostage.Name, stray*limit.ChanceToActivate(&b.Limits))
	}
	forecastTarget(p, odds.Aim{
		Fight: f, Attacker: c, Blow: b, Share: 1, Lost: func(*fight.Blow) int { return 0 },
		Away: lineOf(f, c, b, target.Place(), target),
	})
	if handsOn(c, b) {
		for _, shield := range shieldsOf(f, target) {
			forecastShield(f, p, c, shield)
		}
	}
}

func (single) deliver(v *volley, b *fight.Blow) {
	f, c, attacks := v.f, v.c, b.Each()
	for _, attack := range attacks {
		t := v.find(f.All[attack.Target])
		if firstMet := t.away == (hurl.Line{}); firstMet {
			blow.Surprise(f, c, attack)
		}
		t.away = lineOf(f, c, b, t.Place(), t.Character)
	}
	needs := make([]event.Terms, len(attacks))
	for i, attack := range attacks {
		needs[i] = blow.ToHit(f, c, attack)
	}
	var places []board.Place
	for i, attack := range attacks {
		if i > 0 {
			shootThrough(f, c, attack)
		}
		struck, hit := strike(v, attack, needs[i])
		if struck != nil {
			places = append(places, struck.Place())
		}
		if !hit {
			break
		}
	}
	for _, t := range v.victims {
		if moved := v.budge(t); len(t.harms) > 0 {
			recoil(f, c, b, t.harms[0], moved)
		}
	}
	remake(f, b, places)
}

// strike resolves one attack. It gives whoever was struck, and whether that was its target.
func strike(v *volley, b *fight.Blow, needs event.Terms) (struck *victim, hit bool) {
	f, c := v.f, v.c
	t, result := v.find(f.All[b.Target]), blow.Result{Hits: max(1, b.Shots)}
	t.Fought = true
	switch {
	case blow.Blocks(f, c, b):
		counter(v, t.Character, b)
		return nil, false
	case !blow.Unresisted(f, c, b):
		result = blow.RollToHit(f, c, b, needs)
	case t.Character != c:
		blow.Cue(f, c, b)
	}
	hit = result.Hits > 0
	if !hit {
		t, result.Hits = stray(v, b, result.MissedBy), 1
		if t == nil {
			return nil, false
		}
	}
	if b.AtTangle {
		tear(v, t.Character, b, result)
		return t, hit
	}
	softened := hit && blow.RollsWith(f, c, b)
	for i := range result.Hits {
		h := effect.HarmOn(f.Edition, b, t.found)
		h.Pulled, h.Softened = result.Pulled, softened && i == 0
		h = v.roll(b, h)
		if len(t.harms) == 0 && effect.Of(&b.Attack).Maneuver == "" {
			h.Team = coordinate(f, c, b)
		}
		v.land(t, b, h, false)
	}
	for _, a := range b.Along {
		if along := b.With(a); effect.Touches(&a, t.Character) {
			v.land(t, along, v.roll(along, effect.HarmOn(f.Edition, along, t.found)), true)
		}
	}
	if handsOn(c, b) {
		v.touched = append(v.touched, contact{c, t})
	}
	return t, hit
}

// counter does what a Block that has worked does besides: it may grab or floor an attacker who came close.
func counter(v *volley, blocker *fight.Character, b *fight.Blow) {
	art := blocker.Attack(blocker.BlockWith)
	if art == nil || !effect.ByHand(&b.Attack) {
		return
	}
	if art.Grabs {
		grip.Seize(v.f, blocker, v.c, &fight.Blow{Attack: sheet.Punch})
		blocker.Phase.Seized = false
		v.touched = append(v.touched, contact{blocker, v.find(v.c)})
	}
	if art.Floors {
		knockback.Down(v.f, v.c)
	}
}

// stray is the hostage whom a roll that missed by so much has hit, or nil.
func stray(v *volley, b *fight.Blow, missedBy int) *victim {
	f := v.f
	if !blow.Shielded(f, b) || missedBy > -f.ToHit.PartialCover {
		return nil
	}
	hostage := v.find(grip.Hostage(f, f.All[b.Target]))
	hostage.away = lineOf(f, v.c, b, hostage.Place(), hostage.Character)
	f.Note(event.Hostage, hostage.Character, "It hits %s instead.", hostage.Character).Public()
	f.Because("Someone who carries a grabbed person has half cover, and a miss by that margin hits the hostage.")
	return hostage
}

// tear strikes only what entangles someone, until it breaks.
func tear(v *volley, target *fight.Character, b *fight.Blow, result blow.Result) {
	for i := 0; i < result.Hits && target.Is(table.Entangled); i++ {
		h := v.roll(b, effect.HarmOf(&b.Attack))
		h.Pulled = result.Pulled
		grip.Tear(v.f, target, h)
		if i == 0 {
			recoil(v.f, v.c, b, h, !target.Is(table.Entangled))
		}
	}
}
