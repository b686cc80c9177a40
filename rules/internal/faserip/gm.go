package faserip

import (
	"knockback/rules/event"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/words"
)

func (f *Fight) gmSet(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := gm.SetCommon(f.Table, c.Counter, cmd); err != nil {
		return err
	}
	if health, given := cmd.Key("health"); given {
		c.Health, c.Out = health.Number, 0
		if c.Health > 0 {
			c.Cease(table.Unconscious | table.Dying | table.Dead)
		} else {
			c.knockOut()
		}
	}
	if karma, given := cmd.Key("karma"); given {
		c.KarmaSpent = c.Karma - karma.Number
	}
	return nil
}

func (f *Fight) gmCondition(cmd *syntax.Command) error {
	c := f.who(cmd)
	gained, err := gm.SetConditions(f.Table, c.Counter, cmd)
	if gained&table.Dying != 0 {
		f.startDying(c)
	}
	if !c.Is(table.Stunned) {
		c.Lost = 0
	}
	f.topple(c)
	return err
}

func (f *Fight) gmPhase(cmd *syntax.Command) error {
	c := f.who(cmd)
	f.GM(c, "%s is given a fresh action.", c).Public()
	if resume, _ := cmd.Key("resume"); resume.Yes {
		f.pauseFor(c)
	} else {
		f.dropActions()
	}
	if f.pending() {
		f.Order = f.Sides()
	}
	c.freshAction()
	c.Cease(table.Stunned)
	c.Lost = 0
	f.begin(c)
	f.HandTo(c.Counter)
	return nil
}

// gmKnockback is a slam of that many cells.
func (f *Fight) gmKnockback(cmd *syntax.Command) error {
	c, cells := f.who(cmd), cmd.Args[1].Number
	line, err := gm.LineFor(f.Table, c.Counter, cmd, cells)
	if err != nil {
		return err
	}
	f.Perform(shove{f, f.slammed(c, line, cells)})
	return nil
}

// A shove is a slam by the GM's hand.
type shove struct {
	f *Fight
	rush
}

func (s shove) Foresee(p *table.Foresight) { s.f.previewSlam(p, s.rush) }

func (s shove) Do() {
	s.f.GM(s.who, "%s is slammed %s.", s.who, s.f.Length(s.cells)).Public()
	s.f.hurl(s.rush, event.Tumble, true)
}

func (f *Fight) gmPull(cmd *syntax.Command) error {
	return gm.Pull(f.Table, cmd, func(c *table.Counter, toward table.Line, cells int) {
		f.hurl(f.slammed(f.of(c), toward, cells), event.Tumble, true)
	})
}

func (f *Fight) gmDamage(cmd *syntax.Command) error {
	c, damage := f.who(cmd), cmd.Args[1].Number
	f.GM(c, "%d damage for %s.", damage, c).PublicAs("GM: damage for %s.", c)
	f.hurt(c, "attack", charge, event.Terms{}.Add(damage, "damage"))
	f.topple(c)
	return nil
}

// gmRest heals Endurance's number each day, gives back its lost ranks, and wakes all but the dying.
func (f *Fight) gmRest(cmd *syntax.Command) error {
	days := cmd.Number("days")
	f.GM(nil, "everyone rests for %s.", words.Plural(days, "day")).Public()
	for _, c := range f.Present {
		if c.Is(table.Dying | table.Dead) {
			continue
		}
		c.RanksLost = max(0, c.RanksLost-days*f.Dying.RanksADay)
		daily := f.endurance(c)
		c.Health = max(c.Health, min(c.fullHealth(), max(daily, c.Health+days*daily)))
		c.Lost, c.Out = 0, 0
		c.Cease(table.Stunned | table.Unconscious)
		f.Note(event.Healed, c, "%s has %d Health.", c, c.Health).Private()
	}
	return nil
}
