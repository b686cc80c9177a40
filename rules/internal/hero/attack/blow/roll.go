package blow

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// RollToHit gives by how much the roll missed, which is 0 for a hit.
func RollToHit(f *fight.Fight, c *fight.Character, b *fight.Blow) (missedBy int) {
	needs := ToHit(f, c, b)
	ask := c.Ask(dice.HitRoll, "to hit "+f.NameOf(b.Aim))
	ask.Needs, ask.Under = needs.Total(), true
	ask.Unseen = b.Target != table.Nobody && f.All[b.Target].Hidden
	roll := f.Cup.Total(ask, check.ThreeDice)
	hit := dice.Succeeds(roll.Total, ask.Needs)
	outcome := "Miss"
	if hit {
		outcome = "Hit"
	}
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Attack, Who: c.Name,
			Text: fmt.Sprintf("%s attacks %s with %s: needs %d, rolls %d. %s.",
				c.Name, f.NameOf(b.Aim), b.Title(), ask.Needs, roll.Total, outcome),
			Rule: "An attack hits if 3d6 shows no more than 11 + OCV − DCV, with modifiers. " +
				"A 3 always hits and an 18 always misses.",
			Sums:  []event.Sum{{Label: "Needs", Terms: needs}},
			Rolls: []event.Roll{table.Shown("to hit", check.ThreeDice, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Target    string      `json:"target"`
				Needs     int         `json:"needs"`
				Rolled    int         `json:"rolled"`
				Hit       bool        `json:"hit"`
				Modifiers event.Terms `json:"modifiers"`
			}{f.TargetOf(b.Aim), ask.Needs, roll.Total, hit, needs}),
		}
	}, c, f.Aimed(b.Aim)).WithRule().WithRolls().
		PublicAs("%s attacks %s with %s: rolls %d. %s.", c, f.NameOf(b.Aim), b.Title(), roll.Total, outcome)
	f.CueAttack(c.Counter, b.Aim, !effect.ByHand(&b.Attack))
	if hit {
		return 0
	}
	if b.Target != table.Nobody {
		f.Cue(event.Cue{Motion: event.Say, Who: f.NameOf(b.Aim), Label: "Miss"})
	}
	return max(1, roll.Total-ask.Needs)
}

// Blocks lets a blocker try to stop a blow, and reports whether they did.
func Blocks(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	needs, may := ToBlock(f, c, b)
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
	f.CueAttack(c.Counter, b.Aim, !effect.ByHand(&b.Attack))
	f.Cue(event.Cue{Motion: event.Say, Who: target.Name, Label: "Blocked"})
	return true
}
