package hero

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

func (s *Sheet) characteristic(key string) int {
	return map[string]int{"str": s.STR, "dex": s.DEX, "con": s.CON, "int": s.INT, "ego": s.EGO, "pre": s.PRE, "com": s.COM, "body": s.FullBody}[key]
}

func characteristicRoll(value int, name string) event.Terms {
	return event.Terms{}.Add(9, "base").Add(roundUp(value, 5), name+"/5")
}

// A test is a roll of 3d6 to be made.
type test struct {
	// name is how it is typed, and kind how it is reported. Purpose reads "to block Ember".
	name, kind, purpose string
	needs               event.Terms
	// other is anyone else whom the purpose names, or whose figures are in what it needs.
	other *table.Counter
	// skill says that only someone who has it on their sheet makes this roll at all.
	skill bool
}

// roll makes a test, and reports whether it succeeds.
func (f *Fight) roll(c *Character, t test) bool {
	ask := c.Ask(t.name, t.purpose)
	ask.Needs, ask.Under = t.needs.Total(), true
	ask.Unseen = ask.Unseen || t.other != nil && t.other.Hidden
	f.Foresee(func(p *table.Foresight) {
		p.Entitle(fmt.Sprintf("%s rolls %s %s", c, threeDice, t.purpose), "")
		p.Title = fmt.Sprintf("%s needs %d or less %s: %s", c, ask.Needs, t.purpose, view.Percent(dice.Under(ask.Needs)))
		p.Note(table.AllSheets, t.needs.String())
	})
	roll := f.Cup.Total(ask, threeDice)
	success, outcome := dice.Succeeds(roll.Total, ask.Needs), "Failure"
	if success {
		outcome = "Success"
	}
	line := f.Tell(func() event.Event {
		return event.Event{
			Type: event.Check, Who: c.Name,
			Text:  fmt.Sprintf("%s needs %d %s, and rolls %d. %s.", c, ask.Needs, t.purpose, roll.Total, outcome),
			Rule:  "A roll succeeds if 3d6 shows no more than the number. A 3 always does, and an 18 never.",
			Sums:  []event.Sum{{Label: "Needs", Terms: t.needs}},
			Rolls: []event.Roll{table.Shown(t.purpose, threeDice, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Kind    string `json:"kind"`
				Needs   int    `json:"needs"`
				Rolled  int    `json:"rolled"`
				Success bool   `json:"success"`
			}{t.kind, ask.Needs, roll.Total, success}),
		}
	}, c, t.other)
	if t.skill {
		line.Private()
	} else {
		line.PublicAs("%s rolls %d %s. %s.", c, roll.Total, t.purpose, outcome).WithRule().WithRolls()
	}
	return success
}

// dexTest is a plain DEX roll.
func (c *Character) dexTest(purpose string) test {
	return test{name: dice.PlainRoll, kind: "dex", purpose: purpose, needs: characteristicRoll(c.DEX, "DEX")}
}

// check is a Characteristic or Perception roll. It takes no time, and anyone may make it at any time.
func (f *Fight) check(cmd *syntax.Command) error {
	c, kind, push := f.who(cmd), cmd.Args[1].Text, cmd.Number("push")
	if push > 0 && kind != "str" {
		return refuse.Cannot("Only a STR roll can be pushed.")
	}
	if err := f.checkPush(push); err != nil {
		return err
	}
	f.spend(c, event.Terms{}.Add(push, "for pushing"), "Pushing costs 1 END for each point.")
	if kind == "per" {
		return f.perceive(c, cmd)
	}
	name := strings.ToUpper(kind)
	needs := characteristicRoll(c.characteristic(kind)+push, name).Plus(cmd.Number("modifier"), "GM's modifier")
	f.roll(c, test{name: dice.PlainRoll, kind: kind, purpose: "on " + name, needs: needs})
	return nil
}

func (f *Fight) perceive(c *Character, cmd *syntax.Command) error {
	hearing, at, size, purpose := cmd.Text("sense") == "hearing", c.Place(), 0, "on Perception"
	var other *table.Counter
	if len(cmd.Args) > 2 {
		at, purpose = f.PlaceOf(cmd.Args[2]), "to notice "+cmp.Or(cmd.Args[2].Text, f.PlaceOf(cmd.Args[2]).Cell.String())
		other = f.Named(cmd.Args[2].Text)
		if other != nil {
			size = f.of(other).Size
		}
	}
	var unseen error
	if !hearing && !f.Board.Walled(c.Place(), at) && !f.Board.Sees(c.Place(), at) {
		unseen = refuse.NoSight("%s cannot see that far through the smoke or murk, but may listen.", c.Name)
	}
	if err := f.Unless(unseen); err != nil {
		return err
	}
	needs := f.toNotice(c, at, size, hearing || len(cmd.Args) == 2).Plus(cmd.Number("modifier"), "GM's modifier")
	if f.notice(c, other, purpose, needs) && hearing && at.Cell != c.At {
		way, _ := f.Board.Grid.Toward(c.At, at.Cell)
		f.Note(event.Heard, c, "%s hears something, roughly to the %s.", c, way).Public()
	}
	return nil
}

// toNotice is a Perception roll. Hearing ignores the dark.
func (f *Fight) toNotice(c *Character, at board.Place, size int, hearing bool) event.Terms {
	needs := characteristicRoll(c.INT, "INT").Plus(c.PER, "Perception").Plus(size, "size")
	return append(needs, f.visibility(c, at, hearing)...)
}

// notice makes a Perception roll. Failure leaves the character surprised.
func (f *Fight) notice(c *Character, other *table.Counter, purpose string, needs event.Terms) bool {
	noticed := f.roll(c, test{name: dice.PlainRoll, kind: "per", purpose: purpose, needs: needs, other: other})
	if !noticed && !c.Is(table.Surprised) {
		c.Become(table.Surprised)
		f.Announce(c, "Surprised", "%s is surprised.", c).Public()
	}
	return noticed
}

// visibility is what range and darkness do to a Perception roll.
func (f *Fight) visibility(c *Character, at board.Place, hearing bool) event.Terms {
	cells := f.Board.Distance(c.Place(), at)
	dark := f.Board.Terrain(at)&board.Dark != 0 && !c.NightVision && !hearing
	if dark && f.Range.DarkPerCell != 0 {
		return event.Terms{}.Add(cells*f.Range.DarkPerCell, "range in the dark").Plus(f.Range.Dark, "darkness")
	}
	return event.Terms{}.Plus(f.rangeModifier(cells), "range").AddIf(dark, f.Range.Dark, "darkness")
}
