package hero

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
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
		roll := f.Cup.Total(c.Ask("burn", "of STUN in place of END"), burnt)
		f.hurt(c, harm{source: "burn", dice: burnt, roll: roll, stun: roll.Total, direct: true})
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

func (c *Character) chargesLeft(a *Attack) int {
	left := a.Charges
	for _, name := range c.Fired {
		if name == a.Name {
			left--
		}
	}
	return left
}

// checkStock refuses an attack that is out of charges, or of room in its pool.
func (f *Fight) checkStock(c *Character, b *Blow) error {
	if b.Charges > 0 && c.chargesLeft(&b.Attack) <= 0 {
		return refuse.Cannot("%s has used all %s of %s.", c.Name, words.Plural(b.Charges, "charge"), b.Name)
	}
	return c.checkPool(c.On, b.Name, b.Slot)
}

// pay spends an attack's END, and a charge.
func (f *Fight) pay(c *Character, b *Blow, cost event.Terms) {
	if b.Charges > 0 && !f.FreePlay {
		c.Fired = append(slices.Clip(c.Fired), b.Name)
	}
	f.spend(c, cost, "An attack costs END by the points used, and at least 1. Extra dice from a manoeuvre are free.")
}
