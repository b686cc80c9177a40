// Package gm is the GM's commands that are FASERIP's own.
package gm

import (
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/forecast"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/round"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// A hurling is a slam by the GM's hand.
type hurling struct {
	f *fight.Fight
	slam.Rush
}

func (h hurling) Foresee(p *table.Foresight) { forecast.Slam(h.f, p, h.Rush) }

func (h hurling) Do() {
	h.f.GM(h.Who, "%s is slammed %s.", h.Who, h.f.Length(h.Cells)).Public()
	slam.Hurl(h.f, h.Rush, event.Tumble, true)
}

// Set changes a character's Health, Karma, altitude or side.
func Set(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := gm.SetCommon(f.Table, c.Counter, cmd); err != nil {
		return err
	}
	if health, given := cmd.Key("health"); given {
		c.Health, c.Out = health.Number, 0
		if c.Health > 0 {
			c.Cease(table.Unconscious | table.Dying | table.Dead)
		} else {
			c.KnockOut()
		}
	}
	if karma, given := cmd.Key("karma"); given {
		c.KarmaSpent = c.Karma - karma.Number
	}
	return nil
}

// Condition gives conditions and takes them away.
func Condition(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	gained, err := gm.SetConditions(f.Table, c.Counter, cmd)
	if gained&table.Dying != 0 {
		harm.StartDying(f, c)
	}
	if !c.Is(table.Stunned) {
		c.Lost = 0
	}
	harm.Topple(f, c)
	return err
}

// Phase gives a character a fresh action, now.
func Phase(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	f.GM(c, "%s is given a fresh action.", c).Public()
	if resume, _ := cmd.Key("resume"); resume.Yes {
		f.PauseFor(c)
	} else {
		round.DropActions(f)
	}
	if f.Pending() {
		f.Order = f.Sides()
	}
	c.FreshAction()
	c.Cease(table.Stunned)
	c.Lost = 0
	turn.Begin(f, c)
	f.HandTo(c.Counter)
	return nil
}

// Knockback is a slam of that many cells.
func Knockback(f *fight.Fight, cmd *syntax.Command) error {
	c, cells := f.Who(cmd), cmd.Args[1].Number
	line, err := gm.LineFor(f.Table, c.Counter, cmd, cells)
	if err != nil {
		return err
	}
	f.Perform(hurling{f, slam.Slammed(f, c, line, cells)})
	return nil
}

// Pull slams everyone toward a cell.
func Pull(f *fight.Fight, cmd *syntax.Command) error {
	return gm.Pull(f.Table, cmd, func(c *table.Counter, toward hurl.Line, cells int) {
		slam.Hurl(f, slam.Slammed(f, f.Of(c), toward, cells), event.Tumble, true)
	})
}

// Damage hurts a character, less their armour.
func Damage(f *fight.Fight, cmd *syntax.Command) error {
	c, damage := f.Who(cmd), cmd.Args[1].Number
	f.GM(c, "%d damage for %s.", damage, c).PublicAs("GM: damage for %s.", c)
	harm.Hurt(f, c, harm.Attack, sheet.Charge, event.Terms{}.Add(damage, "damage"))
	harm.Topple(f, c)
	return nil
}

// Rest heals Endurance's number each day, gives back its lost ranks, and wakes all but the dying.
func Rest(f *fight.Fight, cmd *syntax.Command) error {
	days := cmd.Number("days")
	f.GM(nil, "everyone rests for %s.", words.Plural(days, "day")).Public()
	for _, c := range f.Present {
		if c.Is(table.Dying | table.Dead) {
			continue
		}
		c.RanksLost = max(0, c.RanksLost-days*f.Dying.RanksADay)
		daily := fight.Endurance(f.Book, c)
		c.Health = max(c.Health, min(c.FullHealth(), max(daily, c.Health+days*daily)))
		c.Lost, c.Out = 0, 0
		c.Cease(table.Stunned | table.Unconscious)
		f.Note(event.Healed, c, "%s has %d Health.", c, c.Health).Private()
	}
	return nil
}

// Orders offers the GM damage.
func Orders(c *table.Counter) []view.Order {
	return []view.Order{{
		Label: "Damage…", Title: "Damage " + c.Name,
		Questions: []view.Question{{Label: "Damage", Usual: "10", Help: "Armour or a force field comes off it."}},
		Write:     func(answers []string) command.Command { return c.Does("gm damage", command.Word(answers[0])) },
	}}
}
