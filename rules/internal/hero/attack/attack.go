// Package attack is the attack command: it declares a blow, judges it, runs up, pays, and hands it to its shape.
package attack

import (
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/limit"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/script"
)

// Command declares a blow, pays for it, and lands it or sets it going.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	b, e := blow.Declare(f, c, cmd)
	if effect.Of(&b.Attack).Guards {
		return guard.Take(f, c, command.Verb(b.Kind), &b.Attack, cmd)
	}
	base, cost, err := blow.Power(f, c, b, e)
	err = refuse.First(aim(f, c, b, cmd), f.CheckPush(e.Push), err, checkBlow(b), limit.Check(c, &b.Attack))
	if err != nil {
		return err
	}
	b.Dice = blow.Dice(f, c, b, base)
	f.Foresee(func(p *table.Foresight) { shape.PreviewTitle(f, p, c, b) })
	if _, asked := cmd.Key("runup"); asked {
		interruptions := f.Interruptions
		if err := runUp(f, c, b, cmd); err != nil {
			return err
		}
		if !f.Trying() && foiled(f, c, b, interruptions) {
			return nil
		}
	}
	if b.Maneuver.Moving() {
		b.Velocity = pace.Velocity(f, c)
	}
	b.Dice = blow.Dice(f, c, b, base)
	f.Foresee(func(p *table.Foresight) { shape.PreviewTitle(f, p, c, b) })
	err = refuse.First(CheckMuffled(f, c, b), CheckWindows(f, c, b), CheckTime(f, c, b), f.Unless(CheckRange(f, c, b)))
	if err != nil {
		return err
	}
	f.Perform(assault{f, c, b, cost.Terms()})
	return nil
}

// An assault is a legal attack, and its cost.
type assault struct {
	f    *fight.Fight
	c    *fight.Character
	b    *fight.Blow
	cost event.Terms
}

func (a assault) Foresee(p *table.Foresight) { shape.Forecast(a.f, p, a.c, a.b, a.cost.Total()) }

func (a assault) Do() {
	f, c, b, cost := a.f, a.c, a.b, a.cost
	_, c.ManeuverDCV = blow.ManeuverCV(f.Edition, b)
	c.Fought, c.Helps = true, nil
	f.Acts(c)
	limit.Pay(f, c, &b.Attack, cost)
	if f.Rule(b.Maneuver).Delayed {
		windUp(f, c, b)
	} else {
		shape.Deliver(f, c, b)
	}
	c.Phase.Struck = true
	if !b.Maneuver.Moving() {
		phase.Finish(f, c)
	}
}

// foiled reports whether a run-up has come to nothing: the attacker was felled on the way, by fire or
// for want of END, or the triggers that it set off have put the target out of reach.
func foiled(f *fight.Fight, c *fight.Character, b *fight.Blow, interruptions int) bool {
	script.RunTriggers(f.Table)
	if c.Is(table.Stunned|table.Unconscious) || c.Removed {
		return true
	}
	if f.Interruptions == interruptions {
		return false
	}
	gone := b.Step != nil && !f.Board.Stops(b.Step[0], b.Step[1], 0)
	if b.Target != table.Nobody {
		b.At, gone = f.All[b.Target].Place(), f.All[b.Target].Removed
	}
	if gone || refuse.First(CheckMuffled(f, c, b), CheckWindows(f, c, b), f.Unless(CheckRange(f, c, b))) != nil {
		f.Note(event.Spoiled, c, "%s's %s comes to nothing: the target is out of reach.", c, b.Title()).Public()
		return true
	}
	return false
}

// aim points a blow at a character, a cell or a wall.
func aim(f *fight.Fight, c *fight.Character, b *fight.Blow, cmd *syntax.Command) error {
	var err error
	b.Aim, err = f.AimAt(c.Counter, cmd.Args[1])
	if err != nil {
		return err
	}
	if b.Target == table.Nobody && b.Area {
		b.At.Altitude = min(cmd.Number("altitude"), f.Scene.Ceiling)
	}
	// An attack that changes the terrain may be aimed at a cell alone.
	b.Area = b.Area || b.Target == table.Nobody && b.Step == nil && (b.Makes != 0 || b.Clears != 0)
	tangle, _ := cmd.Key("entangle")
	b.AtTangle = b.Target != table.Nobody && (tangle.Yes || b.Target == c.ID) && !b.Area
	b.To = b.At.Cell
	if to, given := cmd.Key("to"); given && effect.Of(&b.Attack).Builds != nil {
		b.To = to.Cells[0]
	}
	return checkAim(f, c, b)
}

// runUp moves the attacker beside the target, if the blow needs that.
func runUp(f *fight.Fight, c *fight.Character, b *fight.Blow, cmd *syntax.Command) error {
	via, _ := cmd.Key("via")
	fastEnough := c.Path.Cost > 0 || c.ThrownAt() || !b.Maneuver.Moving()
	arrived := !effect.ByHand(&b.Attack) || f.Beside(c.Place(), b.Aim) && fastEnough
	if arrived && len(via.Cells) == 0 || c.Phase.Struck {
		return nil
	}
	gait, err := movement.Gait(f, c, pace.ModeFor(f, c, cmd), pace.Of(c))
	if err := refuse.First(pace.CheckFree(c), err); err != nil {
		return err
	}
	approach := move.Approach{Aim: b.Aim, Via: via.Cells, Ranged: !effect.ByHand(&b.Attack)}
	order, err := move.RunUp(f.Table, c.Counter, gait, approach)
	if err != nil {
		return err
	}
	if b.Maneuver == edition.MoveThrough && len(via.Cells) == 0 && move.ClearRun(f.Table, c.Counter, gait, b.At.Cell) {
		from := c.At
		b.RunUpFrom = &from
	}
	if err := movement.MakeLeg(f, c, gait, pace.Of(c), order); err != nil {
		return err
	}
	if b.Maneuver.Moving() || phase.HalvesLeft(f, c) > 0 {
		return nil
	}
	return f.Unless(tooLateToStrike(f, c, gait))
}

func tooLateToStrike(f *fight.Fight, c *fight.Character, gait table.Gait) error {
	if c.Phase.Used > 0 {
		return refuse.NoTime("%s has only half a phase left, which is time to move there or to attack, "+
			"but not both.", c.Name)
	}
	return refuse.NoTime("%s would have to %s %s to get there, which leaves no time to attack; a half move is %s.",
		c.Name, gait.Verb, f.Length(c.Path.Cost), f.Length(gait.Half))
}
