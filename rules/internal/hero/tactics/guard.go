package tactics

import (
	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// Guard aborts to the best defence, when that is likelier to save a phase than to waste one.
func (t tactician) Guard(attack *syntax.Command, may func(*table.Counter) bool) (command.Command, bool) {
	c := t.Who(attack)
	if c.Hidden {
		return command.Command{}, false
	}
	if own := c.Attack(attack.Text("with")); own != nil && own.Area {
		return t.diveFrom(attack, may)
	}
	named := t.Named(attack.Args[1].Text)
	if named == nil || !may(named) || !t.wary(c, t.Of(named)) {
		return command.Command{}, false
	}
	target := t.Of(named)
	a, _ := attempts.Get().(*attempt)
	defer a.done()
	b := &a.Blow
	if !t.coming(b, attack, table.AimOn(named)) {
		return command.Command{}, false
	}
	stakes, price := t.stakes(b, target)
	if stakes < price {
		return command.Command{}, false
	}
	defence, saved := t.bestDefence(c, target, b)
	if saved*stakes < price || guard.CheckAbort(t.Fight, target) != nil || len(defence.Keys) > 0 && !t.allows(defence) {
		return command.Command{}, false
	}
	verb, _ := defence.Verb.Defence()
	return table.Advice(defence, "gives up a phase to "+string(verb)+", as a hit could be the end"), true
}

// wary reports whether someone could abort, and would think of it. One who is fresh and hardy takes their chances.
func (t tactician) wary(attacker, target *fight.Character) bool {
	const unable = table.Dodging | table.Blocking | table.Aborted | table.Stunned | table.Unconscious | table.Entangled
	if target.Is(unable) || target.Rolling || target.ActedAt == t.Moment() || target.Vehicle {
		return false
	}
	return target.Is(table.Holding) || t.Health(target.Counter) <= 0.9 || target.Stun <= 3*max(attacker.STR/5, 10)
}

// coming reads the blow of an attack command, and reports whether an abort could answer it.
func (t tactician) coming(b *fight.Blow, attack *syntax.Command, aim table.Aim) bool {
	c := t.Who(attack)
	effort := blow.DeclareInto(b, t.Fight, c, attack)
	base, _, err := blow.Power(t.Fight, c, b, effort)
	b.Aim = aim
	if err != nil || !effect.Wounds(&b.Attack) || t.Late(b) || b.Maneuver.Grapples() {
		return false
	}
	if b.Maneuver.Moving() {
		b.Velocity = pace.Velocity(t.Fight, c)
	}
	b.Dice = blow.Dice(t.Fight, c, b, base)
	return true
}

// stakes gives, in phases, what a hit would cost someone and what aborting does.
func (t tactician) stakes(b *fight.Blow, target *fight.Character) (hit, abort float64) {
	p := t.Profile(target, effect.HarmOf(&b.Attack))
	hit = p.AtLeast(target.CON+1) + 3*p.AtLeast(target.Stun)
	if target.Is(table.Holding) {
		// A phase that is only being held is little to give up.
		return hit, 0.2
	}
	return hit, 0.8
}

// bestDefence gives an abort, and how much it takes off the chance of being hit.
func (t tactician) bestDefence(c, target *fight.Character, b *fight.Blow) (best command.Command, saved float64) {
	needs := blow.NeedsInTheOpen(t.Fight, c, b)
	toMeet := t.ToHit.Base + target.OCV + target.OCVLevels - c.OCV - c.LevelsFor(b.Name).OCV
	try := func(defence command.Verb, art *sheet.Attack) {
		var gain float64
		switch {
		case defence == command.Dodge:
			gain = dice.Under(needs) - dice.Under(needs-blow.DodgeGains(t.Fight, target)-max(0, art.DCV-t.Maneuvers.Dodge.DCV))
		case defence == guard.Roll && effect.ByHand(&b.Attack):
			// Half the damage seldom fells anyone, but rolling is harder than a Block, and easier to hit.
			gain = dice.Under(needs) - dice.Under(needs+2)*(1-0.8*dice.Under(toMeet-2))
		case defence == command.Block && (effect.ByHand(&b.Attack) || art.Ranged):
			gain = dice.Under(needs) * dice.Under(toMeet+art.OCV)
		}
		if gain <= saved {
			return
		}
		best, saved = target.Does(command.Abort(defence)), gain
		if art.Name != "" {
			best = best.WithKeys(with(art)...)
		}
	}
	if target.End >= t.Effort.DefenseEND {
		try(command.Dodge, &sheet.Punch)
		try(command.Block, &sheet.Punch)
	} else {
		try(guard.Roll, &sheet.Punch)
	}
	for i := range target.Attacks {
		if art := &target.Attacks[i]; effect.Of(art).Guards {
			try(command.Verb(art.Kind), art)
		}
	}
	return best, saved
}
