package hero

import (
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

func (s *Sheet) characteristic(key string) int {
	return map[string]int{"str": s.STR, "dex": s.DEX, "con": s.CON, "int": s.INT, "ego": s.EGO, "pre": s.PRE, "com": s.COM, "body": s.FullBody}[key]
}

func characteristicRoll(value int, name string) event.Terms {
	return event.Terms{}.Add(9, "base").Add(roundUp(value, 5), name+"/5")
}

// roll makes a 3d6 roll that is typed as name and reported as kind. Its purpose reads "to block".
func (f *Fight) roll(c *Character, name, kind, purpose string, needs event.Terms) bool {
	ask := c.Ask(name, purpose)
	ask.Needs, ask.Under = needs.Total(), true
	if f.Preview != nil {
		f.Preview.Title = fmt.Sprintf("%s needs %d or less %s: %s", c.Name, ask.Needs, purpose, table.Percent(dice.Under(ask.Needs)))
		f.Preview.Notes = append(f.Preview.Notes, needs.String())
	}
	roll := f.Cup.Total(ask, threeDice)
	success := dice.Succeeds(roll.Total, ask.Needs)
	f.Tell(func() event.Event {
		outcome := map[bool]string{true: "Success", false: "Failure"}[success]
		return event.Event{
			Type: "check", Who: c.Name, Text: fmt.Sprintf("%s needs %d %s, and rolls %d. %s.", c.Name, ask.Needs, purpose, roll.Total, outcome),
			Rule:  "A roll succeeds if 3d6 shows no more than the number. A 3 always does, and an 18 never.",
			Sums:  []event.Sum{{Label: "Needs", Terms: needs}},
			Rolls: []event.Roll{table.Shown(purpose, threeDice, roll, fmt.Sprint(roll.Total))},
			Fields: table.Fields(struct {
				Kind    string `json:"kind"`
				Needs   int    `json:"needs"`
				Rolled  int    `json:"rolled"`
				Success bool   `json:"success"`
			}{kind, ask.Needs, roll.Total, success}),
		}
	})
	return success
}

// check is a Characteristic or Perception roll. It takes no time, and anyone may make it at any time.
func (f *Fight) check(cmd *command.Command) error {
	c, kind, push := f.who(cmd), cmd.Args[1].Text, cmd.Number("push")
	if push > 0 && kind != "str" {
		return table.Cannot.Refuse("Only a STR roll can be pushed.")
	}
	if err := f.checkPush(push); err != nil {
		return err
	}
	f.spend(c, event.Terms{}.Add(push, "for pushing"), "Pushing costs 1 END for each point.")
	if kind == "per" {
		return f.perceive(c, cmd)
	}
	name := strings.ToUpper(kind)
	f.roll(c, "roll", kind, "on "+name, characteristicRoll(c.characteristic(kind)+push, name).AddIf(true, cmd.Number("modifier"), "GM's modifier"))
	return nil
}

func (f *Fight) perceive(c *Character, cmd *command.Command) error {
	needs, purpose := characteristicRoll(c.INT, "INT").AddIf(true, c.PER, "Perception"), "on Perception"
	if len(cmd.Args) > 2 {
		at, size := f.placeOf(cmd.Args[2]), 0
		if other := f.Named(cmd.Args[2].Text); other != nil {
			size = f.of(other).Size
		}
		needs, purpose = append(needs.AddIf(true, size, "size"), f.visibility(c, at)...), "to notice "+cmd.Args[2].Text
	}
	if !f.roll(c, "roll", "per", purpose, needs.AddIf(true, cmd.Number("modifier"), "GM's modifier")) && !c.Is(table.Surprised) {
		c.Become(table.Surprised)
		f.Announce(c.Counter, "Surprised", "%s is surprised.", c.Name)
	}
	return nil
}

// placeOf is where a command's target is.
func (f *Fight) placeOf(target command.Value) board.Place {
	if other := f.Named(target.Text); other != nil {
		return other.Place()
	}
	return board.Place{Cell: target.Cells[0]}
}

// visibility is what range and darkness do to a Perception roll.
func (f *Fight) visibility(c *Character, at board.Place) event.Terms {
	cells := f.Board.Distance(c.Place(), at)
	dark := f.Board.Terrain(at)&board.Dark != 0 && !c.NightVision
	if dark && f.Range.DarkPerCell != 0 {
		return event.Terms{}.Add(cells*f.Range.DarkPerCell, "range in the dark").AddIf(true, f.Range.Dark, "darkness")
	}
	return event.Terms{}.AddIf(true, f.rangeModifier(cells), "range").AddIf(dark, f.Range.Dark, "darkness")
}
