package blow

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// toMeet is the roll of someone who sets their OCV against a blow's.
func toMeet(f *fight.Fight, c *fight.Character, b *fight.Blow, shift int) event.Terms {
	target := f.All[b.Target]
	against := foe{Character: c, with: target.BlockWith, unseen: f.Unseen(c, target)}
	return ocv(f, event.Terms{}.Add(f.ToHit.Base, "base"), target, against).
		Plus(shift, "manoeuvre").
		Add(-blowOCV(f, nil, c, b).Total(), "attacker's OCV")
}

// toBlock is what the target needs to block a blow, if they may try.
func toBlock(f *fight.Fight, c *fight.Character, b *fight.Blow) (event.Terms, bool) {
	if b.Target == table.Nobody || !f.All[b.Target].Is(table.Blocking) || b.Area || Unresisted(f, c, b) {
		return nil, false
	}
	target := f.All[b.Target]
	art := target.Attack(target.BlockWith)
	if deflects := art != nil && art.Ranged && effect.Shot(&b.Attack); !deflects && !effect.ByHand(&b.Attack) {
		return nil, false
	}
	return toMeet(f, c, b, target.BlockOCV).Plus(target.Blocks*f.ToHit.BlockAgain, "earlier blocks"), true
}

// ChanceOfBlock is that of Blocks.
func ChanceOfBlock(f *fight.Fight, c *fight.Character, b *fight.Blow) float64 {
	if needs, may := toBlock(f, c, b); may {
		return dice.Under(needs.Total())
	}
	return 0
}

// Blocks lets a blocker try to stop a blow, and reports whether they did.
func Blocks(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	needs, may := toBlock(f, c, b)
	if !may {
		return false
	}
	target := f.All[b.Target]
	test := check.Test{
		Name: dice.BlockRoll, Kind: "block", Purpose: "to block " + c.Name, Needs: needs, Other: c.Counter,
	}
	if !check.Roll(f, target, test) {
		target.Cease(table.Blocking)
		return false
	}
	target.Blocks++
	parry := fight.Parry{Blocker: target.ID, Attacker: c.ID}
	if f.Time.BlockerActsFirst && !slices.Contains(f.Parries, parry) {
		f.Parries = append(slices.Clip(f.Parries), parry)
	}
	Cue(f, c, b)
	f.Cue(event.Cue{Motion: event.Say, Who: target.Name, Label: "Blocked"})
	return true
}

// toRollWith is what the target needs to roll with a blow that has hit, if they may try.
func toRollWith(f *fight.Fight, c *fight.Character, b *fight.Blow) (event.Terms, bool) {
	const rolling = -2
	if !f.All[b.Target].Rolling || b.Area || b.AtTangle || !effect.ByHand(&b.Attack) || !effect.Of(&b.Attack).Hurts {
		return nil, false
	}
	return toMeet(f, c, b, rolling), true
}

// ChanceToRollWith is that of RollsWith.
func ChanceToRollWith(f *fight.Fight, c *fight.Character, b *fight.Blow) float64 {
	if needs, may := toRollWith(f, c, b); may {
		return dice.Under(needs.Total())
	}
	return 0
}

// RollsWith lets someone who is ready to roll with a hit try to, and reports whether they did.
func RollsWith(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	needs, may := toRollWith(f, c, b)
	if !may {
		return false
	}
	f.All[b.Target].Rolling = false
	return check.Roll(f, f.All[b.Target], check.Test{
		Name: dice.BlockRoll, Kind: "roll", Purpose: "to roll with the blow", Needs: needs, Other: c.Counter,
	})
}
