// Package power switches powers, levels and the GM's changes to a sheet on and off.
package power

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// Switch turns a power on or off. It takes no time.
func Switch(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	p, on := c.Sheet.Power(cmd.Args[1].Text), cmd.Args[2].Text == "on"
	switch err := f.CheckReady(c); {
	case err != nil:
		return err
	case slices.Contains(c.On, p.Name) == on:
		return refuse.Cannot("%s's %s is already %s.", c.Name, p.Name, cmd.Args[2].Text)
	case !on:
		wound.SwitchOff(f, c, func(other *sheet.Power) bool { return other.Name == p.Name })
		return nil
	}
	if err := c.CheckPool(c.On, p.Name, p.Slot); err != nil {
		return err
	}
	c.On = append(slices.Clip(c.On), p.Name)
	f.Note(event.Power, c, "%s switches %s on: %s.", c, p.Name, DescribeAdds(f, p.Adds)).
		PublicAs("%s switches %s on.", c, p.Name)
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: p.Name})
	wound.SheetChanged(f, c)
	wound.Spend(f, c, event.Terms{}.Add(p.END, "for "+p.Name), upkeepRule)
	return nil
}

const upkeepRule = "A power costs its END on switching on, and as each later phase begins."

// Upkeep pays for the powers that are on, and ends the effects that lasted until this phase.
func Upkeep(f *fight.Fight, c *fight.Character) {
	Expire(f, c, fight.TheirPhase)
	var cost event.Terms
	for _, name := range c.On {
		cost = cost.Plus(c.Sheet.Power(name).END, "for "+name)
	}
	wound.Spend(f, c, cost, upkeepRule)
}

// SetLevels shares a character's skill levels between OCV and DCV.
func SetLevels(f *fight.Fight, cmd *syntax.Command) error {
	c, ocv, dcv := f.Who(cmd), cmd.Number("ocv"), cmd.Number("dcv")
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if ocv+dcv > c.Levels {
		return refuse.Cannot("%s has %s, not %d.", c.Name, words.Plural(c.Levels, "skill level"), ocv+dcv)
	}
	c.OCVLevels, c.DCVLevels = ocv, dcv
	f.Note(event.Levels, c, "%s sets skill levels: +%d OCV, +%d DCV.", c, ocv, dcv).Private()
	return nil
}

// LevelsOrder puts that many levels into OCV, and the rest into DCV.
func LevelsOrder(c *fight.Character, ocv int) command.Command {
	return c.Does("levels").With("ocv", command.Number(ocv)).With("dcv", command.Number(c.Levels-ocv))
}
