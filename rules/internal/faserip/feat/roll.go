package feat

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// D10 is rolled for initiative, and for how many rounds something lasts.
var D10 = dice.Sided(10)

var d100 = dice.Sided(universal.HighestRoll)

// A Reading is a feat as it was rolled.
type Reading struct {
	Feat
	Die dice.Roll
	// Total has the Karma in it.
	Total int
	Color universal.Color
}

// Result is what the colour means.
func (r *Reading) Result() universal.Result { return r.Results[r.Color] }

// String is "41", or "66 (41 and 25 Karma)".
func (r *Reading) String() string {
	if r.Karma == 0 {
		return fmt.Sprint(r.Total)
	}
	return fmt.Sprintf("%d (%d and %d Karma)", r.Total, r.Die.Total, r.Karma)
}

// Shown gives the roll as the log shows it.
func (r *Reading) Shown() []event.Roll {
	return []event.Roll{{
		Label: "d100 on " + r.Column.Name, Result: fmt.Sprintf("%d: %s", r.Total, r.Column.Color(r.Total)),
		Typed: r.Die.Typed, Bar: r.Column.Bar(r.Results, r.Total),
	}}
}

// Sums gives the arithmetic of the shifts and the Karma.
func (r *Reading) Sums() (sums []event.Sum) {
	if len(r.Shifts) > 0 {
		sums = append(sums, event.Sum{Label: "Column shifts", Terms: r.Shifts})
	}
	if r.Karma > 0 {
		terms := event.Terms{}.Add(r.Die.Total, "d100").Add(r.Karma, "Karma")
		sums = append(sums, event.Sum{Label: "Roll", Terms: terms.Plus(r.Total-terms.Total(), "over 100")})
	}
	return sums
}

// Roll rolls a feat, and spends its Karma.
func Roll(f *fight.Fight, c *fight.Character, ft Feat) Reading {
	ask := c.Ask(ft.Name, ft.Purpose)
	ask.On = ft.Column.Name
	ask.Unseen = ask.Unseen || ft.Other != nil && ft.Other.Hidden
	if ft.Karma > 0 {
		ask.For += fmt.Sprintf(", before adding %d Karma", ft.Karma)
	}
	die := f.Roller.One(ask, d100)
	c.KarmaSpent += ft.Karma
	total := min(die.Total+ft.Karma, universal.HighestRoll)
	return Reading{Feat: ft, Die: die, Total: total, Color: ft.Column.Color(total)}
}

// Attempt rolls a FEAT other than an attack.
func Attempt(f *fight.Fight, c *fight.Character, ft Feat) universal.Color {
	r := Roll(f, c, ft)
	line := f.Tell(func() event.Event {
		return event.Event{
			Type: event.Check, Who: c.Name, Rolls: r.Shown(), Sums: r.Sums(),
			Text: fmt.Sprintf("%s rolls %s on %s %s: %s, %s.",
				c.Name, &r, r.Column.Name, r.Purpose, r.Color, r.Result().Words()),
			Rule: "A FEAT is d100, read on the column of the ability's rank.",
			Fields: story.Fields(struct {
				Kind   string           `json:"kind"`
				Rolled int              `json:"rolled"`
				Color  string           `json:"color"`
				Result universal.Result `json:"result"`
			}{r.Kind, r.Total, r.Color.String(), r.Result()}),
		}
	}, c, ft.Other).WithRule()
	if ft.forced {
		line.Private()
	} else {
		line.PublicAs("%s rolls %d %s%s.", c, r.Die.Total, r.Purpose, r.Seen[r.Color])
	}
	return r.Color
}

// Manage is an Agility FEAT that needs green or better.
func Manage(f *fight.Fight, c *fight.Character, purpose string) bool {
	ft := Feat{Name: dice.AgilityRoll, Kind: "agility", Purpose: purpose, Results: universal.PlainResults}
	return Attempt(f, c, Deed(f.Book, c, "agility", ft)) >= universal.Green
}

// Check rolls a plain FEAT on an ability, which takes no time.
func Check(f *fight.Fight, cmd *syntax.Command) error {
	c, ability := f.Who(cmd), cmd.Args[1].Text
	if err := CheckKarma(f, c, cmd); err != nil {
		return err
	}
	Attempt(f, c, Deed(f.Book, c, ability, Feat{
		Name: dice.PlainRoll, Kind: ability, Purpose: "for " + words.Capital(ability), Results: universal.PlainResults,
		Shifts: event.Terms{}.Plus(cmd.Number("modifier"), "GM's modifier"), Karma: cmd.Number("karma"),
	}))
	return nil
}
