package grip

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/touch"
)

// Disarm knocks a focus out of someone's hands. All that needs it goes off.
func Disarm(f *fight.Fight, c *fight.Character, focus string) {
	c.Dropped = append(slices.Clip(c.Dropped), fight.Dropped{Focus: focus, At: c.At, Altitude: f.Board.Surface(c.Place()).Altitude})
	f.Note(event.Disarmed, c, "%s loses hold of %s, which lies at %s.", c, focus, c.At).Public().WithRule()
	f.Because(f.Explain("disarmed"))
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Disarmed"})
	needsIt := func(p *sheet.Power) bool { return p != nil && strings.EqualFold(p.Focus, focus) }
	c.ForgetPending(func(p fight.Pending) bool { return needsIt(c.Sheet.Power(p.Name)) })
	wound.SwitchOff(f, c, needsIt)
	if c.Delayed != nil && strings.EqualFold(c.Delayed.Focus, focus) {
		wound.Spoil(f, c, "disarmed")
	}
	if art := c.Sheet.Attack(c.BlockWith); art != nil && strings.EqualFold(art.Focus, focus) {
		c.Cease(table.Blocking)
	}
}

// PickUp takes a focus back, for half a phase: the one that is named, or else the nearest.
func PickUp(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	spot := func(d fight.Dropped) table.Aim {
		return table.Spot(f.Board.Surface(board.Place{Cell: d.At, Altitude: d.Altitude}))
	}
	wanted := slices.DeleteFunc(slices.Clone(c.Dropped), func(d fight.Dropped) bool {
		return cmd.Text("focus") != "" && !strings.EqualFold(d.Focus, cmd.Text("focus"))
	})
	if len(wanted) == 0 {
		return refuse.Cannot("%s has not been disarmed of %s.", c.Name, cmp.Or(cmd.Text("focus"), "anything"))
	}
	lost := slices.MinFunc(wanted, func(a, b fight.Dropped) int {
		return f.DistanceTo(c.Counter, spot(a)) - f.DistanceTo(c.Counter, spot(b))
	})
	var far error
	if !touch.Beside(f.Table, c.Footprint(), spot(lost)) {
		far = refuse.OutOfReach("%s lies at %s, and %s must be in or beside that cell.", lost.Focus, lost.At, c.Name)
	}
	if err := refuse.First(phase.TakeHalf(f, c, "Picking up"), f.Unless(far)); err != nil {
		return err
	}
	c.Dropped = slices.DeleteFunc(slices.Clone(c.Dropped), func(d fight.Dropped) bool { return d == lost })
	f.Note(event.Carried, c, "%s picks up %s.", c, lost.Focus).Public()
	return nil
}
