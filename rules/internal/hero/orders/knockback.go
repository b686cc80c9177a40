package orders

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/table/hurl"
)

// A hurling is a knockback by the GM's hand.
type hurling struct {
	f     *fight.Fight
	c     *fight.Character
	force int
	away  hurl.Line
}

func (h hurling) Foresee(p *table.Foresight) { knockback.Preview(h.f, p, h.c, h.force, h.away) }

func (h hurling) Do() {
	f, c, force, away := h.f, h.c, h.force, h.away
	f.GM(c, "%s of knockback for %s.", f.Length(force), c).Public()
	knockback.Tell(f, c, 0, force)
	knockback.Send(f, c, force, away)
}

// Knockback hurls a character with a force of the GM's choosing.
func Knockback(f *fight.Fight, cmd *syntax.Command) error {
	c, force := f.Who(cmd), cmd.Args[1].Number
	away, err := gm.LineFor(f.Table, c.Counter, cmd, force)
	if err != nil {
		return err
	}
	f.Perform(hurling{f, c, force, away})
	return nil
}

// Pull drags those around a cell toward it, as knockback.
func Pull(f *fight.Fight, cmd *syntax.Command) error {
	return gm.Pull(f.Table, cmd, func(c *table.Counter, toward hurl.Line, force int) {
		knockback.Tell(f, f.Of(c), 0, force)
		knockback.Send(f, f.Of(c), force, toward)
	})
}
