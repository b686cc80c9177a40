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
func (t tactician) Guard(attack *syntax.Command, counter *table.Counter) (command.Command, bool) {
	c, target := t.Who(attack), t.Of(counter)
	const unable = table.Dodging | table.Blocking | table.Aborted | table.Stunned | table.Unconscious | table.Entangled
	if target.Is(unable) || target.ActedAt == t.Moment() || c.Hidden || target.Vehicle || target.End < t.Effort.DefenseEND {
		return command.Command{}, false
	}
	// Someone who is fresh and hardy takes their chances.
	if !target.Is(table.Holding) && t.Health(counter) > 0.9 && target.Stun > 3*max(c.STR/5, 10) {
		return command.Command{}, false
	}
	b, e := blow.Declare(t.Fight, c, attack)
	base, _, err := blow.Power(t.Fight, c, b, e)
	b.Aim = table.Aim{Target: target.ID, At: target.Place()}
	if err != nil || !effect.Wounds(&b.Attack) || b.Area || b.Fans() || t.Late(b) || b.Maneuver.Grapples() {
		return command.Command{}, false
	}
	if b.Maneuver.Moving() {
		b.Velocity = pace.Velocity(t.Fight, c)
	}
	b.Dice = blow.Dice(t.Fight, c, b, base)
	// A phase that is only being held is little to give up.
	price := 0.8
	if target.Is(table.Holding) {
		price = 0.2
	}
	p := t.Profile(target, effect.HarmOf(&b.Attack))
	stakes := p.AtLeast(target.CON+1) + 3*p.AtLeast(target.Stun)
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

// bestDefence gives an abort, and how much it takes off the chance of being hit.
func (t tactician) bestDefence(c, target *fight.Character, b *fight.Blow) (best command.Command, saved float64) {
	needs := blow.NeedsInTheOpen(t.Fight, c, b)
	try := func(defence command.Verb, art *sheet.Attack) {
		var gain float64
		switch {
		case defence == command.Dodge:
			gain = dice.Under(needs) - dice.Under(needs-blow.DodgeGains(t.Fight, target)-max(0, art.DCV-t.Maneuvers.Dodge.DCV))
		case effect.ByHand(&b.Attack) || art.Ranged:
			gain = dice.Under(needs) * dice.Under(t.ToHit.Base+target.OCV+target.OCVLevels+art.OCV-c.OCV-c.LevelsFor(b.Name).OCV)
		}
		if gain <= saved {
			return
		}
		if best, saved = target.Does(command.Abort(defence)), gain; art.Name != "" {
			best = best.WithKeys(with(art)...)
		}
	}
	try(command.Dodge, &sheet.Punch)
	try(command.Block, &sheet.Punch)
	for i := range target.Attacks {
		if art := &target.Attacks[i]; effect.Of(art).Guards {
			try(command.Verb(art.Kind), art)
		}
	}
	return best, saved
}
