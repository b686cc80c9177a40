// Package check makes the rolls that are not attacks: characteristics, skills, Perception and Presence.
package check

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/sight"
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
	roll := f.Cup.Total(ask, ThreeDice)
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

func perceive(f *fight.Fight, c *fight.Character, cmd *syntax.Command) error {
	hearing, at, size, purpose := cmd.Text("sense") == "hearing", c.Place(), 0, "on Perception"
	var other *table.Counter
	if len(cmd.Args) > 2 {
		at = parse.Place(f.Table, c.Counter, cmd.Args[2])
		purpose = "to notice " + cmp.Or(cmd.Args[2].Text, at.Cell.String())
		other = f.Named(cmd.Args[2].Text)
		if other != nil {
			size = f.Of(other).Size
		}
	}
	if hearing && c.Is(table.Deafened) {
		return refuse.Cannot("%s is deafened, and cannot listen.", c.Name)
	}
	var unseen error
	aim := table.Spot(at)
	if other != nil {
		aim = table.AimOn(other)
	}
	if !hearing && !sight.Walled(f.Table, c.Counter, aim) && !sight.Sees(f.Table, c.Counter, aim) {
		unseen = refuse.NoSight("%s cannot see that far through the smoke or murk, but may listen.", c.Name)
	}
	if err := f.Unless(unseen); err != nil {
		return err
	}
	needs := ToNotice(f, c, at, size, hearing || len(cmd.Args) == 2).Plus(cmd.Number("modifier"), "GM's modifier")
	noticed := Notice(f, c, other, purpose, needs)
	if noticed && hearing && at.Cell != c.At {
		way, _ := f.Board.Grid.Toward(c.At, at.Cell)
		f.Note(event.Heard, c, "%s hears something, roughly to the %s.", c, way).Public()
	}
	return nil
}

// ToNotice is a Perception roll. Hearing ignores the dark.
func ToNotice(f *fight.Fight, c *fight.Character, at board.Place, size int, hearing bool) event.Terms {
	needs := CharacteristicRoll(c.INT, "INT").Plus(c.PER, "Perception").Plus(size, "size")
	return append(needs, visibility(f, c, at, hearing)...)
}

// Notice makes a Perception roll. Failure leaves the character surprised.
func Notice(f *fight.Fight, c *fight.Character, other *table.Counter, purpose string, needs event.Terms) bool {
	noticed := Roll(f, c, Test{Name: dice.PlainRoll, Kind: "per", Purpose: purpose, Needs: needs, Other: other})
	if !noticed && !c.Is(table.Surprised) {
		c.Become(table.Surprised)
		f.Announce(c, "Surprised", "%s is surprised.", c).Public()
	}
	return noticed
}

// visibility is what range and darkness do to a Perception roll.
func visibility(f *fight.Fight, c *fight.Character, at board.Place, hearing bool) event.Terms {
	cells := f.CellsTo(c, at)
	dark := f.Board.Terrain(at)&board.Dark != 0 && !c.NightVision && !hearing
	if dark && f.Range.DarkPerCell != 0 {
		return event.Terms{}.Add(cells*f.Range.DarkPerCell, "range in the dark").Plus(f.Range.Dark, "darkness")
	}
	return event.Terms{}.Plus(f.RangeModifier(cells), "range").AddIf(dark, f.Range.Dark, "darkness")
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
