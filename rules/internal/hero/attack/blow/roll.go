package blow

import (
	"cmp"
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// A Result is how a roll to hit came out.
type Result struct {
	// Hits is more than 1 only for an autofire. MissedBy is 0 for a hit.
	Hits, MissedBy int
	// Pulled says that a pulled blow was held back, as it is unless the roll is just what it needs.
	Pulled bool
}

// Judge reads a roll to hit.
func Judge(b *fight.Blow, rolled, needs int) Result {
	if !dice.Succeeds(rolled, needs) {
		return Result{MissedBy: max(1, rolled-needs)}
	}
	return Result{
		Hits: min(max(1, b.Shots), 1+max(0, needs-rolled)/2), Pulled: b.Maneuver == edition.Pull && rolled != needs,
	}
}

// Cue shows a blow being struck or shot.
func Cue(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	cue := table.AttackCue(c.Counter, b.Aim, !effect.ByHand(&b.Attack))
	cue.Effect, cue.Shots = Look(&b.Attack), b.Shots
	f.Cue(cue)
}

// Look is the word for what an attack seems to be made of.
func Look(a *sheet.Attack) string {
	switch e := effect.Of(a); {
	case e.Mental:
		return "mental"
	case !e.Hurts && e.Maneuver == "":
		return cmp.Or(a.Effect, a.Kind)
	}
	return a.Effect
}

// Surprise gives the target of a blow from hiding a roll to notice it coming.
func Surprise(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	if !b.Ambush || b.Target == table.Nobody || b.Target == c.ID || Unresisted(f, c, b) {
		return
	}
	if target := f.All[b.Target]; !target.Is(table.Unconscious) {
		check.Notice(f, target, c.Counter)
	}
}

// RollToHit makes the roll, against what ToHit gave.
func RollToHit(f *fight.Fight, c *fight.Character, b *fight.Blow, needs event.Terms) Result {
	ask := c.Ask(dice.HitRoll, "to hit "+f.NameOf(b.Aim))
	ask.Needs, ask.Under = needs.Total(), true
	ask.Unseen = b.Target != table.Nobody && f.All[b.Target].Hidden
	roll := f.Roller.Total(ask, check.ThreeDice)
	result := Judge(b, roll.Total, ask.Needs)
	hit, outcome := result.Hits > 0, words.Plural(result.Hits, "hit")
	if result.Hits < 2 {
		outcome = [...]string{"Miss", "Hit"}[result.Hits]
	}
	f.Tell(func() event.Event {
		rule := "An attack hits if 3d6 shows no more than 11 + OCV − DCV, with modifiers. " +
			"A 3 always hits and an 18 always misses."
		var hits *int
		if b.Shots > 0 {
			hits, rule = &result.Hits, rule+" An autofire hits once more for each full 2 that it is made by."
		}
		return event.Event{
			Type: event.Attack, Who: c.Name,
			Text: fmt.Sprintf("%s attacks %s with %s: needs %d, rolls %d. %s.",
				c.Name, f.NameOf(b.Aim), b.Title(), ask.Needs, roll.Total, outcome),
			Rule:  rule,
			Sums:  []event.Sum{{Label: "Needs", Terms: needs}},
			Rolls: []event.Roll{table.Shown("to hit", check.ThreeDice, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Target    string      `json:"target"`
				Needs     int         `json:"needs"`
				Rolled    int         `json:"rolled"`
				Hit       bool        `json:"hit"`
				Hits      *int        `json:"hits,omitempty"`
				Modifiers event.Terms `json:"modifiers"`
			}{f.TargetOf(b.Aim), ask.Needs, roll.Total, hit, hits, needs}),
		}
	}, c, f.Aimed(b.Aim)).WithRule().WithRolls().
		PublicAs("%s attacks %s with %s: rolls %d. %s.", c, f.NameOf(b.Aim), b.Title(), roll.Total, outcome)
	if !b.Picks && !b.Fans() {
		Cue(f, c, b)
	}
	if !hit && b.Target != table.Nobody {
		f.Cue(event.Cue{Motion: event.Say, Who: f.NameOf(b.Aim), Label: "Miss"})
	}
	return result
}
