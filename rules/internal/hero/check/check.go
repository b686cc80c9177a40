// Package check makes the rolls that are not attacks: characteristics, skills, Perception and Presence.
package check

import (
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// CharacteristicRoll is what 3d6 must not exceed: 9, and a fifth of the characteristic.
func CharacteristicRoll(value int, name string) event.Terms {
	return event.Terms{}.Add(9, "base").Add(edition.RoundUp(value, 5), name+"/5")
}

// A Test is a roll of 3d6 to be made.
type Test struct {
	// Name is how it is typed, and Kind how it is reported. Purpose reads "to block Ember".
	Name, Kind, Purpose string
	Needs               event.Terms
	// Other is anyone else whom the purpose names, or whose figures are in what it needs.
	Other *table.Counter
	// Skill says that only someone who has it on their sheet makes this roll at all.
	Skill bool
}

// Roll makes a test, and reports whether it succeeds.
func Roll(f *fight.Fight, c *fight.Character, t Test) bool {
	ask := c.Ask(t.Name, t.Purpose)
	ask.Needs, ask.Under = t.Needs.Total(), true
	ask.Unseen = ask.Unseen || t.Other != nil && t.Other.Hidden
	f.Foresee(func(p *table.Foresight) {
		p.Entitle(fmt.Sprintf("%s rolls %s %s", c, ThreeDice, t.Purpose), "")
		chance := view.Percent(dice.Under(ask.Needs))
		p.Title = fmt.Sprintf("%s needs %d or less %s: %s", c, ask.Needs, t.Purpose, chance)
		p.Note(table.AllSheets, t.Needs.String())
	})
	roll := f.Roller.Total(ask, ThreeDice)
	success, outcome := dice.Succeeds(roll.Total, ask.Needs), "Failure"
	if success {
		outcome = "Success"
	}
	line := f.Tell(func() event.Event {
		return event.Event{
			Type: event.Check, Who: c.Name,
			Text:  fmt.Sprintf("%s needs %d %s, and rolls %d. %s.", c, ask.Needs, t.Purpose, roll.Total, outcome),
			Rule:  "A roll succeeds if 3d6 shows no more than the number. A 3 always does, and an 18 never.",
			Sums:  []event.Sum{{Label: "Needs", Terms: t.Needs}},
			Rolls: []event.Roll{table.Shown(t.Purpose, ThreeDice, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Kind    string `json:"kind"`
				Needs   int    `json:"needs"`
				Rolled  int    `json:"rolled"`
				Success bool   `json:"success"`
			}{t.Kind, ask.Needs, roll.Total, success}),
		}
	}, c, t.Other)
	if t.Skill {
		line.Private()
	} else {
		line.PublicAs("%s rolls %d %s. %s.", c, roll.Total, t.Purpose, outcome).WithRule().WithRolls()
	}
	return success
}

// DexTest is a plain DEX roll.
func DexTest(c *fight.Character, purpose string) Test {
	return Test{Name: dice.PlainRoll, Kind: "dex", Purpose: purpose, Needs: CharacteristicRoll(c.DEX, "DEX")}
}

// ThreeDice are rolled to hit, and for every test.
var ThreeDice = dice.Whole(3)

// Command is a Characteristic or Perception roll. It takes no time, and anyone may make it at any time.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c, kind, push := f.Who(cmd), cmd.Args[1].Text, cmd.Number("push")
	if push > 0 && kind != "str" {
		return refuse.Cannot("Only a STR roll can be pushed.")
	}
	if err := f.CheckPush(push); err != nil {
		return err
	}
	wound.SpendPush(f, c, push)
	if kind == "per" {
		return perceive(f, c, cmd)
	}
	name := strings.ToUpper(kind)
	needs := CharacteristicRoll(c.Characteristic(kind)+push, name).Plus(cmd.Number("modifier"), "GM's modifier")
	Roll(f, c, Test{Name: dice.PlainRoll, Kind: kind, Purpose: "on " + name, Needs: needs})
	return nil
}

// TeamworkTest is the roll to coordinate.
func TeamworkTest(c *fight.Character) Test {
	test := DexTest(c, "to coordinate with any ally in this segment")
	if c.Teamwork > 0 {
		test.Kind, test.Needs = "teamwork", event.Terms{}.Add(c.Teamwork, "Teamwork")
	}
	return test
}
