package wound

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// Spend pays END. What is lacking is taken as STUN, and the action still happens.
func Spend(f *fight.Fight, c *fight.Character, cost event.Terms, rule string) {
	due := cost.Total()
	if due == 0 || c.PaysNoEND() || f.FreePlay {
		return
	}
	burnt := BurntDice(f, c, due)
	c.End, c.Phase.SpentEND = max(0, c.End-due), true
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Spent, Who: c.Name, Text: fmt.Sprintf("%s spends %d END.", c.Name, due),
			Minor: burnt.Halves == 0,
			Rule:  rule, Sums: []event.Sum{{Label: "END", Terms: cost}},
			Fields: story.Fields(struct {
				END int `json:"end"`
			}{due}),
		}
	}, c).Private()
	if burnt.Halves > 0 {
		roll := f.Roller.Total(c.Ask(dice.BurnRoll, "of STUN in place of END"), burnt)
		Hurt(f, c, damage.Harm{Source: damage.FromBurning, Dice: burnt, Roll: roll, Stun: roll.Total, Direct: true})
	}
}

// BurntDice are the dice of STUN that a character takes for the END that they lack.
func BurntDice(f *fight.Fight, c *fight.Character, due int) dice.Dice {
	each := f.Effort.ENDPerBurntDie
	return dice.Whole((max(0, due-c.End) + each - 1) / each)
}

// PreviewBurn warns in a preview that a cost would burn STUN.
func PreviewBurn(f *fight.Fight, p *table.Foresight, c *fight.Character, due int) {
	if burnt := BurntDice(f, c, due); burnt.Halves > 0 && !c.PaysNoEND() && !f.FreePlay {
		p.Note(table.ActorsSheet, fmt.Sprintf("Only %d END left: burns %s of STUN", c.End, burnt))
	}
}

// StrengthRule is for the END that STR costs.
const StrengthRule = "Using STR costs END by its points, and at least 1."

// SpendPush pays for pushing a deed that is otherwise free.
func SpendPush(f *fight.Fight, c *fight.Character, push int) {
	Spend(f, c, event.Terms{}.Add(push, "for pushing"), "Pushing costs 1 END for each point.")
}
