// Package harm takes damage off Health, and deals with what follows: stuns, knockouts, falls and dying.
package harm

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/words"
)

// A Source is where damage comes from: its name in the event, how the sentence ends, and its rule.
type Source struct{ name, cause, rule string }

// The sources of damage.
var (
	Attack = Source{"attack", "", "Armour comes off each attack's damage, and the rest comes off Health."}
	Recoil = Source{"recoil", " from the rebound",
		"What the target's armour stopped rebounds, and the charger takes it less their own armour."}
	Impact = Source{"impact", " from the impact",
		"A body that meets a wall takes the lesser of its own force and the wall's strength, less its armour."}
	falling = Source{"fall", " from the fall", "A fall of a whole area or more is a charge at the ground."}
	fire    = Source{"fire", " from the fire", "Fire burns whoever acts in it or enters it, once a round."}
)

// Hurt takes damage, less protection, off Health. At 0 the character is knocked out, and may be dying.
func Hurt(f *fight.Fight, c *fight.Character, source Source, kind sheet.Kind, dealt event.Terms) {
	HurtBy(f, nil, c, source, kind, dealt)
}

// HurtBy is Hurt, for damage that rebounds off someone.
func HurtBy(
	f *fight.Fight, other *table.Counter, c *fight.Character, source Source, kind sheet.Kind, dealt event.Terms,
) {
	damage := Through(f.Book, c, kind, dealt)
	taken, had := damage.Total(), c.Health
	c.Health = max(0, had-taken)
	if taken > 0 {
		collateral.Wounded(f.Table, c.Counter)
	}
	f.Tally.Damage(c.Counter, had-c.Health)
	line := f.Tell(func() event.Event {
		cue := event.Cue{Motion: event.Hurt, Who: c.Name, Label: fmt.Sprint(taken, " Health")}
		text := fmt.Sprintf("%s loses %d Health%s.", c.Name, taken, source.cause)
		if taken == 0 {
			cue.Motion, cue.Label = event.Say, "No damage"
			text = fmt.Sprintf("%s takes no damage%s.", c.Name, source.cause)
		}
		return event.Event{
			Type: event.Damage, Who: c.Name, Text: text, Rule: source.rule,
			Sums: []event.Sum{{Label: "Damage", Terms: damage}}, Cues: []event.Cue{cue},
			Fields: story.Fields(struct {
				Source string `json:"source"`
				Health int    `json:"health"`
			}{source.name, taken}),
		}
	}, c).WithRule()
	switch {
	case source == Attack:
		line.PublicAs("%s is struck.", c).Labelled("Struck")
	case source != Recoil:
		line.Private()
	case taken > 0:
		line.Behind(other).Private()
	default:
		// That there is a rebound at all shows that the target has armour.
		line.About(other).Private()
	}
	if c.FieldFallsTo(dealt.Total()) {
		c.FieldDown = true
		f.Note(event.Field, c, "%s's force field goes down.", c).Public()
		f.Because("Damage above a force field's number brings it down, until its owner's next action begins.")
		f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Field down"})
	}
	if had > 0 && c.Health == 0 && !c.Is(table.Dead) {
		c.Out = f.Roller.One(c.Ask(dice.RoundsRoll, "for the rounds unconscious"), feat.D10).Total
		c.KnockOut()
		f.Announce(c, "Unconscious", "%s is knocked out for %s.", c, words.Plural(c.Out, "round")).
			PublicAs("%s is knocked out.", c)
		KillCheck(f, c, kind)
	}
}

// StunCheck rolls the check against a stun, which costs actions if it fails.
func StunCheck(f *fight.Fight, c *fight.Character) {
	rounds := 1
	switch feat.Endure(f, c, feat.AgainstStun(f.Book, c)) {
	case universal.None:
		return
	case universal.LongStun:
		rounds = f.Roller.One(c.Ask(dice.RoundsRoll, "for the rounds stunned"), feat.D10).Total
	}
	c.Lost = max(c.Lost, rounds)
	c.Become(table.Stunned)
	f.Announce(c, "Stunned", "%s is stunned, and loses %s.", c, words.Plural(c.Lost, "action")).
		PublicAs("%s is stunned.", c)
}

// Burn hurts someone who acts at a place or enters it, once a round.
func Burn(f *fight.Fight, c *fight.Character, p board.Place) {
	if !c.Burnt && f.Board.TerrainOf(c.FootprintAt(p))&board.Fire != 0 {
		c.Burnt = true
		Hurt(f, c, fire, sheet.Energy, event.Terms{}.Add(f.Damage.Fire, "fire"))
		Topple(f, c)
	}
}
