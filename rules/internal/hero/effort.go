package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// pointsEND is the cost of using that many half points of STR or of a power.
func (e *Edition) pointsEND(halfPoints int) int {
	return max(1, roundDown(halfPoints, 2*e.Effort.PointsPerEND))
}

// strengthCost is the END of using STR, pushed by some points.
func (e *Edition) strengthCost(str, push int) event.Terms {
	return event.Terms{}.Add(e.pointsEND(2*str), "for STR").Plus(push, "for pushing")
}

func (e *Edition) checkPush(push int) error {
	if push > e.Effort.MostPush {
		return refuse.Cannot("STR or a power can be pushed by %d points at most, not %d.", e.Effort.MostPush, push)
	}
	return nil
}

// spend pays END. What is lacking is taken as STUN, and the action still happens.
func (f *Fight) spend(c *Character, cost event.Terms, rule string) {
	due := cost.Total()
	if due == 0 || c.Minion || f.FreePlay {
		return
	}
	burnt := f.burntDice(c, due)
	c.End, c.Phase.SpentEND = max(0, c.End-due), true
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Spent, Who: c.Name, Text: fmt.Sprintf("%s spends %d END.", c.Name, due), Minor: burnt.Halves == 0,
			Rule: rule, Sums: []event.Sum{{Label: "END", Terms: cost}},
			Fields: story.Fields(struct {
				END int `json:"end"`
			}{due}),
		}
	}, c).Private()
	if burnt.Halves > 0 {
		roll := f.Cup.Total(c.Ask(dice.BurnRoll, "of STUN in place of END"), burnt)
		f.hurt(c, harm{source: FromBurning, dice: burnt, roll: roll, stun: roll.Total, direct: true})
	}
}

func (f *Fight) burntDice(c *Character, due int) dice.Dice {
	each := f.Effort.ENDPerBurntDie
	return dice.Whole((max(0, due-c.End) + each - 1) / each)
}

func (f *Fight) previewBurn(p *table.Foresight, c *Character, due int) {
	if burnt := f.burntDice(c, due); burnt.Halves > 0 && !c.Minion && !f.FreePlay {
		p.Note(table.ActorsSheet, fmt.Sprintf("Only %d END left: burns %s of STUN", c.End, burnt))
	}
}
