package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/faserip/attack"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// karmaPrice is what a point is worth keeping. It is spent when it would do more than this.
const karmaPrice = 0.004

func karmaKey(karma int) []command.Key { return table.Keys("karma", command.Number(karma)) }

// karmaChoices lists the amounts that are worth a thought.
func (t tactician) karmaChoices(c *fight.Character) (amounts []int) {
	for _, amount := range [...]int{20, 50} {
		amount = min(amount, c.KarmaLeft())
		if amount >= max(1, t.Feats.LeastKarma) && !slices.Contains(amounts, amount) {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

func (t tactician) karmaToEscape(c *fight.Character) []command.Key {
	if amounts := t.karmaChoices(c); len(amounts) > 0 && c.Pinned() && c.Ordered().Level != table.Easy {
		return karmaKey(amounts[0])
	}
	return nil
}

func (t tactician) Throws(counter *table.Counter, section int) int {
	c, object := t.Of(counter), t.Board.Section(section)
	// Something flimsy does too little to be worth the time.
	if t.Burden(c) != "" || object.Mass > t.RankOf(c.Strength).Lifts || 2*object.Toughness < c.Strength {
		return 0
	}
	return t.missile(c, section).Range * t.Scene.Area
}

func (t tactician) missile(c *fight.Character, section int) sheet.Attack {
	defer func(held int) { c.Holds = held }(c.Holds)
	c.Holds = section + 1
	return blow.Missile(t.Fight, c)
}

// BestThrow is for an object that is held, or has yet to be picked up.
func (t tactician) BestThrow(counter *table.Counter, section int) (best table.Throw, found bool) {
	c := t.Of(counter)
	if t.hurried(c) {
		return best, false
	}
	for _, other := range t.Present {
		if !other.InFight() || !c.Opposes(other.Counter) {
			continue
		}
		b := t.blowAt(c, t.missile(c, section), other)
		if blow.RangeOf(t.Fight, b) > b.Range || !sight.Sees(t.Table, counter, b.Aim) {
			continue
		}
		ft, s := blow.ToHit(t.Fight, b), t.stakesOf(b)
		if worth := s.worth(&ft); worth > best.Worth {
			best = table.Throw{Who: other.Counter, At: command.Name(other.Name), Worth: worth}
		}
	}
	return best, best.Who != nil
}

// Options are none: every deed that helps is an attack or a throw.
func (tactician) Options(*table.Counter, float64) []table.Option { return nil }

func (t tactician) Idle(counter *table.Counter, waits bool) command.Command {
	c, enemy := t.Of(counter), t.Nearest(counter)
	switch {
	case enemy == nil || t.hurried(c) || c.Escaped != universal.White:
		return table.Advice(c.Does(command.End), "has nothing more to do")
	case waits && !t.Threat(enemy).Ranged:
		return table.Advice(c.Does(command.Block), "stands guard")
	}
	return table.Advice(c.Does(command.Dodge), "has no good attack, and dodges")
}

// Guard gives up the action to dodge or evade an attack that would knock the target out.
func (t tactician) Guard(own *syntax.Command, may func(*table.Counter) bool) (command.Command, bool) {
	counter := t.Named(own.Args[1].Text)
	if counter == nil || !may(counter) {
		return command.Command{}, false
	}
	target := t.Of(counter)
	if t.Pending() || target.Done || !target.Able() || t.Who(own).Hidden || defence.CheckAbort(t.Fight, target) != nil {
		return command.Command{}, false
	}
	b, err := attack.Declare(t.Fight, t.Who(own), own)
	if err != nil || b.Kind == sheet.Grapple || !harm.Fells(target, blow.Wound(t.Fight, b).Total()) {
		return command.Command{}, false
	}
	guard := target.Does(command.Abort(command.Dodge))
	if b.HandBlow() {
		guard = target.Does(command.Abort("evade"), command.Name(b.By.Name))
	}
	if amounts := t.karmaChoices(target); len(amounts) > 0 {
		guard = guard.WithKeys(karmaKey(amounts[0])...)
	}
	verb, _ := guard.Verb.Defence()
	return table.Advice(guard, "gives up the action to "+string(verb)+", as a hit would be the end"), true
}
