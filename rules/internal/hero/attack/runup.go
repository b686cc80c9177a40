package attack

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/script"
)

// runUp moves the attacker beside the target, if the blow needs that.
func runUp(f *fight.Fight, c *fight.Character, b *fight.Blow, cmd *syntax.Command) error {
	via, _ := cmd.Key("via")
	fastEnough := c.RunUp() > 0 || c.ThrownAt() || !b.Maneuver.Moving()
	arrived := !effect.ByHand(&b.Attack) || within(f, c, b) && fastEnough
	if arrived && len(via.Cells) == 0 || c.Phase.Struck {
		return nil
	}
	gait, err := movement.Gait(f, c, pace.ModeFor(f, c, cmd), pace.Of(c))
	if err := refuse.First(pace.CheckMobile(f, c), err); err != nil {
		return err
	}
	approach := move.Approach{Aim: b.Aim, Via: move.Waypoints(c.Counter, via), Ranged: !effect.ByHand(&b.Attack), Reach: blow.Reach(c, b)}
	order, err := move.RunUp(f.Table, f.Mount(c).Counter, gait, approach)
	if err != nil {
		return err
	}
	if b.Maneuver == edition.MoveThrough && len(via.Cells) == 0 && order.Altitude == c.Altitude &&
		move.ClearRun(f.Table, c.Counter, gait, b.At.Cell) {
		from := c.At
		b.RunUpFrom = &from
	}
	if err := movement.MakeLeg(f, c, gait, pace.Of(c), order); err != nil {
		return err
	}
	if b.Maneuver.Moving() || phase.HalvesLeft(f, c) >= min(1, phase.HalvesFor(c, &b.Attack)) {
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
		c.Name, gait.Spoken().Verb, f.Length(c.Path.Cost), f.Length(gait.Half))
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
	gone := f.Gone(b.Aim)
	if b.Target != table.Nobody {
		b.At, gone = f.All[b.Target].Place(), f.All[b.Target].Removed
	}
	if gone || refuse.First(CheckMuffled(f, c, b), CheckWindows(f, c, b), f.Unless(CheckRange(f, c, b))) != nil {
		f.Note(event.Spoiled, c, "%s's %s comes to nothing: the target is out of reach.", c, b.Title()).Public()
		return true
	}
	return false
}
