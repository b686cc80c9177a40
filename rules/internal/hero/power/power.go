// Package power switches powers, levels and the GM's changes to a sheet on and off, and keeps its drains and aids.
package power

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// Switch turns a power, or a group of them, on or off. It takes no time, unless one of them says so.
func Switch(f *fight.Fight, cmd *syntax.Command) error {
	c, on := f.Who(cmd), cmd.Args[2].Text == "on"
	powers, name := toSwitch(c, cmd.Args[1].Text, on)
	switch err := f.CheckReady(c); {
	case err != nil:
		return err
	case len(powers) == 0:
		return refuse.Cannot("%s's %s is already %s.", c.Name, name, cmd.Args[2].Text)
	case on:
		return switchOn(f, c, powers)
	}
	for _, p := range powers {
		switchOff(f, c, p)
	}
	return nil
}

// toSwitch lists the powers of a name or a group that are not yet that way, and spells the name as the sheet does.
func toSwitch(c *fight.Character, typed string, on bool) (powers []*sheet.Power, name string) {
	name = typed
	for i := range c.Powers {
		p := &c.Powers[i]
		if !p.Called(typed) {
			continue
		}
		name, _ = form.Match(typed, []string{p.Name, p.Group})
		if Wanted(c, p) != on {
			powers = append(powers, p)
		}
	}
	return powers, name
}

// CheckOn refuses to switch on a power, or a group, that is off.
func CheckOn(f *fight.Fight, c *fight.Character, name string) error {
	powers, _ := toSwitch(c, name, true)
	_, err := billToSwitchOn(f, c, powers)
	return err
}

// Wanted reports whether a power is on, or on its way.
func Wanted(c *fight.Character, p *sheet.Power) bool {
	return slices.Contains(c.On, p.Name) || c.Awaits(p.Name)
}

func switchOff(f *fight.Fight, c *fight.Character, p *sheet.Power) {
	if c.Awaits(p.Name) {
		c.ForgetPending(func(pending fight.Pending) bool { return pending.Name == p.Name })
		c.Pending = append(slices.Clip(c.Pending), fight.Pending{Name: p.Name, Abandoned: true})
		f.Note(event.Power, c, "%s gives up on %s.", c, p.Name).Private()
	}
	wound.SwitchOff(f, c, func(other *sheet.Power) bool { return other.Name == p.Name })
}

func billToSwitchOn(f *fight.Fight, c *fight.Character, powers []*sheet.Power) (bill limit.Bill, err error) {
	var barred, late, cramped error
	on := slices.Clone(c.On)
	for _, p := range powers {
		bill.Uses = append(bill.Uses, limit.OfPower(p))
		barred = refuse.First(barred, c.CheckPool(on, p.Name, p.Slot), checkUntried(c, p))
		on = append(on, p.Name)
		if p.Time != "" {
			late = phase.CheckTime(f, c, fight.HalvesInPhase, p.Name)
		}
	}
	if slices.ContainsFunc(powers, grows) {
		cramped = space.CheckRoom(f.Table, c.Counter, c.ShapeFor(c.Figured(f.Edition, on)))
	}
	return bill, refuse.First(barred, bill.Check(c), cramped, late)
}

func switchOn(f *fight.Fight, c *fight.Character, powers []*sheet.Power) error {
	bill, err := billToSwitchOn(f, c, powers)
	if err != nil {
		return err
	}
	f.Foresee(func(p *table.Foresight) { bill.Preview(f, p, c) })
	for _, p := range powers {
		switch {
		case !activate(f, c, p):
		case p.Time == sheet.ExtraSegment:
			c.Pending = append(slices.Clip(c.Pending), fight.Pending{Name: p.Name, Due: f.Moment() + 1})
			f.Note(event.Power, c, "%s begins to bring %s on.", c, p.Name).Public()
			f.Because("It comes on at the end of the next segment, unless its owner is Stunned or knocked out.")
		default:
			comeOn(f, c, p)
		}
	}
	bill.Pay(f, c, upkeepRule)
	if slices.ContainsFunc(powers, func(p *sheet.Power) bool { return p.Time != "" }) {
		f.Acts(c)
		phase.Finish(f, c)
	}
	return nil
}

// checkUntried refuses a second go at a power within one phase.
func checkUntried(c *fight.Character, p *sheet.Power) error {
	if slices.ContainsFunc(c.Pending, func(pending fight.Pending) bool { return pending.Name == p.Name }) {
		return refuse.Cannot("%s has tried %s already, and must wait for the next phase.", c.Name, p.Name)
	}
	return nil
}

// activate makes a power's activation roll, if it has one. One that fails is off until the next phase.
func activate(f *fight.Fight, c *fight.Character, p *sheet.Power) bool {
	if limit.Activates(f, c, p.Name, &p.Limits) {
		return true
	}
	f.Note(event.Power, c, "%s's %s does not work, and tries again in the next phase.", c, p.Name).Private()
	wound.SwitchOff(f, c, func(other *sheet.Power) bool { return other.Name == p.Name })
	c.Pending = append(slices.Clip(c.Pending), fight.Pending{Name: p.Name})
	return false
}

func comeOn(f *fight.Fight, c *fight.Character, p *sheet.Power) {
	c.On = append(slices.Clip(c.On), p.Name)
	if !f.Quiet {
		f.Note(event.Power, c, "%s switches %s on: %s.", c, p.Name, Describe(f, p)).
			PublicAs("%s switches %s on.", c, p.Name)
		f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: p.Name})
	}
	wound.SheetChanged(f, c)
}

func grows(p *sheet.Power) bool {
	return slices.ContainsFunc(p.Adds, func(add board.Amount) bool { return add.Of == "span" || add.Of == "tall" })
}
