// Package orders has the GM's commands that are HERO's own, and their forms.
package orders

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/words"
)

// Set changes a character's STUN, BODY, END, altitude or side.
func Set(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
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
		c.Stun = stun.Number
		switch {
		case c.Stun > 0 && !c.Is(table.Dead):
			c.Cease(table.Unconscious)
		case !c.Is(table.Unconscious) && !c.Vehicle:
			wound.KnockOut(f, c)
		}
	}
	return nil
}

// Condition gives a character conditions, or takes them away.
func Condition(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	gained, err := gm.SetConditions(f.Table, c.Counter, cmd)
	if err != nil {
		return err
	}
	if gained&table.Blinded != 0 {
		c.BlindUntil = 0
	}
	if gained&table.Deafened != 0 {
		c.DeafUntil = 0
	}
	if len(c.Sways) > 0 {
		c.Sways = slices.DeleteFunc(slices.Clone(c.Sways), func(sway fight.Sway) bool { return !c.Is(sway.Condition) })
	}
	switch {
	case c.Vehicle:
		c.Cease(table.Holding)
	case gained&table.Holding != 0 && f.Timing.Actor == c.ID:
		f.Timing.Actor = table.Nobody
	case gained&table.Holding != 0:
		c.FreshPhase()
	}
	if gained&(table.Stunned|table.Unconscious) != 0 {
		wound.DropGuard(f, c, "felled")
		wound.Topple(f, c)
	}
	// The figures behind a condition go with it.
	if !c.Is(table.Entangled) {
		c.Tangle = fight.Tangle{}
	}
	if !c.Is(table.Resisting) {
		c.Resist = 0
	}
	if !c.Is(table.WindingUp) {
		c.Delayed = nil
	}
	return nil
}

// Phase gives a character a fresh phase, now.
func Phase(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if c.Vehicle {
		return fight.NoPhase(c)
	}
	f.GM(c, "%s is given a fresh phase.", c).Public()
	waiting := slices.Clone(f.Waiting)
	if resume, _ := cmd.Key("resume"); resume.Yes && f.Timing.Actor != table.Nobody && !f.FreePlay {
		waiting = append(waiting, f.Timing.Actor)
	}
	f.Waiting = slices.DeleteFunc(waiting, func(id int) bool { return id == c.ID })
	phase.Begin(f, c)
	c.Cease(table.Stunned)
	check.BreakOut(f, c)
	power.Upkeep(f, c)
	f.Activate(c)
	f.Stopped = false
	return nil
}

// Clock runs a clock that has stopped on through another turn.
func Clock(f *fight.Fight, _ *syntax.Command) error {
	f.GM(nil, "the clock runs on.").Public()
	f.Stopped = false
	return nil
}

// Damage rolls dice against a character's defences, with no roll to hit and no knockback.
func Damage(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	a := sheet.Attack{
		Kind: cmp.Or(cmd.Text("kind"), sheet.Normal), Dice: cmd.Args[1].Dice, Energy: cmd.Text("defense") == "ed",
	}
	f.GM(c, "%s of %s damage for %s.", a.Dice, a.Kind, c).PublicAs("GM: damage for %s.", c)
	wound.Hurt(f, c, f.RollHarm(c.Counter, dice.DamageRoll, effect.HarmOf(&a)))
	return nil
}

// Rest gives the living all their STUN, END and charges, and the BODY that heals in so many days.
func Rest(f *fight.Fight, cmd *syntax.Command) error {
	days := cmd.Number("days")
	f.GM(nil, "everyone rests for %s.", words.Plural(days, "day")).Public()
	for _, c := range f.Present {
		if c.Is(table.Dead) || c.Vehicle {
			continue
		}
		if len(c.Adjustments) > 0 {
			c.SetAdjustments(f.Edition, nil)
			wound.SheetChanged(f, c)
		}
		healed := max(0, min(c.REC*days/f.Recovery.HealingDays, c.FullBody-c.Body))
		c.Stun, c.End, c.Body = c.FullStun, c.FullEnd, c.Body+healed
		c.Cease(table.Unconscious | table.Stunned | table.Blinded | table.Deafened)
		c.Fired, c.Drawn, c.Healings, c.EndShort = nil, nil, nil, 0
		if c.Body > f.Damage.DyingAt {
			c.Cease(table.Dying)
		}
		f.Note(event.Healed, c, "%s has full STUN and END, and %d of %d BODY.", c, c.Body, c.FullBody).Private()
		f.Because(fmt.Sprintf("BODY heals at REC every %d days, which here gives back %d.",
			f.Recovery.HealingDays, healed))
	}
	return nil
}
