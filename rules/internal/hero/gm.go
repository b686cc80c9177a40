package hero

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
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
	if body, given := cmd.Key("body"); given {
		c.Body = body.Number
	}
	if end, given := cmd.Key("end"); given {
		c.End, c.EndShort = end.Number, 0
	}
	if stun, given := cmd.Key("stun"); given {
		switch c.Stun = stun.Number; {
		case c.Stun > 0 && !c.Is(table.Dead):
			c.Cease(table.Unconscious)
		case !c.Is(table.Unconscious):
			f.knockOut(c)
		}
	}
	return nil
}

func (f *Fight) gmCondition(cmd *syntax.Command) error {
	c := f.who(cmd)
	gained, err := gm.SetConditions(f.Table, c.Counter, cmd)
	if err != nil {
		return err
	}
	if gained&table.Blinded != 0 {
		c.BlindUntil = 0
	}
	if gained&table.Holding != 0 && f.timing.Actor == c.ID {
		f.timing.Actor = table.Nobody
	} else if gained&table.Holding != 0 {
		c.freshPhase()
	}
	if gained&(table.Stunned|table.Unconscious) != 0 {
		f.dropGuard(c, "felled")
		f.topple(c)
	}
	// The figures behind a condition go with it.
	if !c.Is(table.Entangled) {
		c.Tangle = Tangle{}
	}
	if !c.Is(table.Resisting) {
		c.Resist = 0
	}
	if !c.Is(table.WindingUp) {
		c.Delayed = nil
	}
	return nil
}

func (f *Fight) gmPhase(cmd *syntax.Command) error {
	c := f.who(cmd)
	f.GM(c, "%s is given a fresh phase.", c).Public()
	waiting := slices.Clone(f.Waiting)
	if resume, _ := cmd.Key("resume"); resume.Yes && f.timing.Actor != table.Nobody && !f.FreePlay {
		waiting = append(waiting, f.timing.Actor)
	}
	f.Waiting = slices.DeleteFunc(waiting, func(id int) bool { return id == c.ID })
	f.beginPhase(c)
	c.Cease(table.Stunned)
	f.upkeep(c)
	f.activate(c)
	f.Stopped = false
	return nil
}

// gmClock runs a clock that has stopped on through another turn.
func (f *Fight) gmClock(*syntax.Command) error {
	f.GM(nil, "the clock runs on.").Public()
	f.Stopped = false
	return nil
}

func (f *Fight) gmKnockback(cmd *syntax.Command) error {
	c, force := f.who(cmd), cmd.Args[1].Number
	away, err := gm.LineFor(f.Table, c.Counter, cmd, force)
	if err != nil {
		return err
	}
	f.Perform(shove{f, c, force, away})
	return nil
}

// A shove is a knockback by the GM's hand.
type shove struct {
	f     *Fight
	c     *Character
	force int
	away  table.Line
}

func (s shove) Foresee(p *table.Foresight) { s.f.previewKnockback(p, s.c, s.force, s.away) }

func (s shove) Do() {
	f, c, force, away := s.f, s.c, s.force, s.away
	f.GM(c, "%s of knockback for %s.", f.Length(force), c).Public()
	f.tellKnockback(c, 0, force)
	f.hurl(c, force, away)
}

func (f *Fight) gmPull(cmd *syntax.Command) error {
	return gm.Pull(f.Table, cmd, func(c *table.Counter, toward table.Line, force int) {
		f.tellKnockback(f.of(c), 0, force)
		f.hurl(f.of(c), force, toward)
	})
}

func (f *Fight) gmDamage(cmd *syntax.Command) error {
	c := f.who(cmd)
	a := Attack{Kind: cmp.Or(cmd.Text("kind"), normal), Dice: cmd.Args[1].Dice, Energy: cmd.Text("defense") == "ed"}
	f.GM(c, "%s of %s damage for %s.", a.Dice, a.Kind, c).PublicAs("GM: damage for %s.", c)
	f.hurt(c, f.rollHarm(c.Counter, dice.DamageRoll, harmOf(&a)))
	return nil
}

func (f *Fight) gmRest(cmd *syntax.Command) error {
	days := cmd.Number("days")
	f.GM(nil, "everyone rests for %s.", words.Plural(days, "day")).Public()
	for _, c := range f.Present {
		if c.Is(table.Dead) {
			continue
		}
		healed := max(0, min(c.REC*days/f.Recovery.HealingDays, c.FullBody-c.Body))
		c.Stun, c.End, c.Body = c.FullStun, c.FullEnd, c.Body+healed
		c.Cease(table.Unconscious | table.Stunned | table.Blinded)
		c.Fired, c.EndShort = nil, 0
		if c.Body > f.Damage.DyingAt {
			c.Cease(table.Dying)
		}
		f.Note(event.Healed, c, "%s has full STUN and END, and %d of %d BODY.", c, c.Body, c.FullBody).Private()
		f.Because(fmt.Sprintf("BODY heals at REC every %d days, which here gives back %d.", f.Recovery.HealingDays, healed))
	}
	return nil
}
