package hero

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/view"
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
		f.Preview.Title = fmt.Sprintf("%s needs %d or less %s: %s", c.Name, ask.Needs, purpose, view.Percent(dice.Under(ask.Needs)))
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
	hearing, at, size, purpose := cmd.Text("sense") == "hearing", c.Place(), 0, "on Perception"
	if len(cmd.Args) > 2 {
		at, purpose = f.PlaceOf(cmd.Args[2]), "to notice "+cmp.Or(cmd.Args[2].Text, f.PlaceOf(cmd.Args[2]).Cell.String())
		if other := f.Named(cmd.Args[2].Text); other != nil {
			size = f.of(other).Size
		}
	}
	var unseen error
	if !hearing && !f.Board.Walled(c.Place(), at) && !f.Board.Sees(c.Place(), at) {
		unseen = table.NoSight.Refuse("%s cannot see that far through the smoke or murk, but may listen.", c.Name)
	}
	if err := f.Unless(unseen); err != nil {
		return err
	}
	needs := f.toNotice(c, at, size, hearing || len(cmd.Args) == 2).AddIf(true, cmd.Number("modifier"), "GM's modifier")
	if f.notice(c, purpose, needs) && hearing && at.Cell != c.At {
		way, _ := f.Board.Grid.Toward(c.At, at.Cell)
		f.Note("heard", c.Counter, "%s hears something, roughly to the %s.", c.Name, way)
	}
	return nil
}

// toNotice is a Perception roll. Hearing ignores the dark.
func (f *Fight) toNotice(c *Character, at board.Place, size int, hearing bool) event.Terms {
	needs := characteristicRoll(c.INT, "INT").AddIf(true, c.PER, "Perception").AddIf(true, size, "size")
	return append(needs, f.visibility(c, at, hearing)...)
}

// notice makes a Perception roll. Failure leaves the character surprised.
func (f *Fight) notice(c *Character, purpose string, needs event.Terms) bool {
	noticed := f.roll(c, "roll", "per", purpose, needs)
	if !noticed && !c.Is(table.Surprised) {
		c.Become(table.Surprised)
		f.Announce(c.Counter, "Surprised", "%s is surprised.", c.Name)
	}
	return noticed
}

// visibility is what range and darkness do to a Perception roll.
func (f *Fight) visibility(c *Character, at board.Place, hearing bool) event.Terms {
	cells := f.Board.Distance(c.Place(), at)
	dark := f.Board.Terrain(at)&board.Dark != 0 && !c.NightVision && !hearing
	if dark && f.Range.DarkPerCell != 0 {
		return event.Terms{}.Add(cells*f.Range.DarkPerCell, "range in the dark").AddIf(true, f.Range.Dark, "darkness")
	}
	return event.Terms{}.AddIf(true, f.rangeModifier(cells), "range").AddIf(dark, f.Range.Dark, "darkness")
}
