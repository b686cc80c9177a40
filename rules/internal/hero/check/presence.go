package check

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// Presence rolls a Presence Attack and lists whom it impresses. What they then do is for the GM.
func Presence(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if c.Is(table.Unconscious) {
		return refuse.Cannot("%s is unconscious.", c.Name)
	}
	d := damage.StrengthDice(c.PRE)
	d.Halves = max(0, min(d.Halves+2*cmd.Number("dice"), 2*dice.Most))
	roll := f.Roller.Total(c.Ask(dice.PlainRoll, "for a Presence Attack"), d)
	type effect struct {
		Who string `json:"who"`
		By  int    `json:"by"`
	}
	effects, text := []effect{}, ""
	for by := 30; by >= 0; by -= 10 {
		impressed := slices.DeleteFunc(slices.Clone(f.Present), func(other *fight.Character) bool {
			margin := roll.Total - other.PRE
			unmoved := other.Side == c.Side || other.Is(table.Unconscious) || other.Vehicle
			return unmoved || margin < by || by < 30 && margin >= by+10
		})
		for _, other := range impressed {
			effects = append(effects, effect{other.Name, by})
		}
		if len(impressed) > 0 && by > 0 {
			text += fmt.Sprintf(" Beaten by %d: %s.", by, fight.NamesOf(impressed))
		} else if len(impressed) > 0 {
			text += fmt.Sprintf(" Matched: %s.", fight.NamesOf(impressed))
		}
	}
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Presence, Who: c.Name,
			Text: fmt.Sprintf("%s makes a Presence Attack of %d.%s",
				c.Name, roll.Total, cmp.Or(text, " Nobody is impressed.")),
			Rule: "A Presence Attack is 1d6 for each 5 PRE, against each onlooker's PRE. " +
				"It takes no time, and the GM decides what they do.",
			Rolls: []event.Roll{table.Shown(d.String(), d, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Dice    float64  `json:"dice"`
				Rolled  int      `json:"rolled"`
				Effects []effect `json:"effects"`
			}{d.Count(), roll.Total, effects}),
		}
	}, c).WithRule().WithRolls().
		Behind(c).Retold("%s makes a Presence Attack. The GM says who is impressed.", c)
	return nil
}
