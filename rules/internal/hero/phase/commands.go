package phase

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/door"
	"knockback/rules/internal/table/goal"
)

// End gives up what is left of a phase.
func End(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	f.Note(event.Ended, c, "%s ends the phase.", c).Public()
	f.Acts(c)
	Finish(f, c)
	return nil
}

// Withdraw is the command to leave the fight in that way.
func Withdraw(how table.Condition) func(*fight.Fight, *syntax.Command) error {
	return func(f *fight.Fight, cmd *syntax.Command) error {
		c := f.Who(cmd)
		if err := refuse.First(f.CheckReady(c), goal.Withdraw(f.Table, c.Counter, how)); err != nil {
			return err
		}
		f.Acts(c)
		Finish(f, c)
		return nil
	}
}

// Search spends what is left of a phase on looking for the hidden.
func Search(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := refuse.First(f.CheckReady(c), CheckTime(f, c, 1, "Searching")); err != nil {
		return err
	}
	f.Acts(c)
	if !f.Trying() {
		check.Search(f, c)
	}
	Finish(f, c)
	return nil
}

// Hold keeps what is left of a phase, to use during someone else's.
func Hold(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if f.FreePlay {
		return refuse.Cannot("In free play anyone may act at any time, so there is nothing to hold.")
	}
	if c.Is(table.Holding) {
		return refuse.Cannot("%s is already holding a phase.", c.Name)
	}
	if err := CheckTime(f, c, 1, "Holding"); err != nil {
		return err
	}
	c.Become(table.Holding)
	if f.Timing.Actor == c.ID {
		f.Timing.Actor = table.Nobody
	}
	left := [...]string{"on, with no time left", "half a phase", "the phase"}[HalvesLeft(f, c)]
	f.Announce(c, "Holding", "%s holds %s.", c, left).PublicAs("%s holds.", c)
	return nil
}

// Stand gets a prone character up, for half a phase or an Acrobatics roll.
func Stand(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if !c.Is(table.Prone) {
		return refuse.Cannot("%s is not prone.", c.Name)
	}
	quick, _ := cmd.Key("quick")
	if quick.Yes && c.Acrobatics <= 0 {
		return refuse.Cannot("%s has no Acrobatics, and needs half a phase to stand.", c.Name)
	}
	if err := CheckTime(f, c, 1, "Standing up"); err != nil {
		return err
	}
	f.Acts(c)
	c.Cease(table.Prone)
	spring := check.Test{
		Name: dice.AcrobaticsRoll, Kind: "acrobatics", Purpose: "to spring up",
		Needs: event.Terms{}.Add(c.Acrobatics, "Acrobatics"),
	}
	if quick.Yes && check.Roll(f, c, spring) {
		f.Note(event.Stood, c, "%s springs up, in no time.", c).Public()
		return nil
	}
	c.Phase.Used++
	f.Note(event.Stood, c, "%s stands up.", c).Public()
	f.Because("Standing up takes half a phase.")
	return nil
}

// UseDoor opens or closes a door, for half a phase.
func UseDoor(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	return door.Use(f.Table, c.Counter, cmd, func() error { return TakeHalf(f, c, "A door") })
}
