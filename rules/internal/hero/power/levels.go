package power

import (
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// SetLevels shares the levels of a skill, or a sheet's plain ones, between OCV, DCV and damage.
func SetLevels(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	set := fight.Allotment{OCV: cmd.Number("ocv"), DCV: cmd.Number("dcv"), Classes: cmd.Number("classes")}
	has, of := c.Levels, ""
	var fixed error
	if name, named := cmd.Key("skill"); named {
		skill := c.Skill(name.Text)
		if skill == nil {
			return unknownSkill(c, name.Text)
		}
		set.Skill, has, of = skill.Name, skill.Count, " of "+skill.Name
		if skill.Against != "" {
			fixed = refuse.Cannot("%s always counts against %s, and cannot be set.", skill.Name, skill.Against)
		}
	}
	if err := refuse.First(f.CheckReady(c), fixed); err != nil {
		return err
	}
	if set.Levels() > has {
		return refuse.Cannot("%s has %s%s, not %d.", c.Name, words.Plural(has, "skill level"), of, set.Levels())
	}
	c.Allot(set)
	f.Note(event.Levels, c, "%s sets skill levels%s: %s.", c, of, DescribeLevels(set)).Private()
	return nil
}

func unknownSkill(c *fight.Character, name string) error {
	var known []string
	for _, skill := range c.Skills {
		known = append(known, skill.Name)
	}
	return refuse.UnknownName("%s has no skill called %q; %s.", c.Name, name, form.Offer(name, known))
}

// LevelsOrder is the command that sets levels so.
func LevelsOrder(c *fight.Character, set fight.Allotment) command.Command {
	order := c.Does("levels")
	if set.Skill != "" {
		order = order.With("skill", command.Name(set.Skill))
	}
	order = order.With("ocv", command.Number(set.OCV)).With("dcv", command.Number(set.DCV))
	if set.Classes > 0 {
		order = order.With("classes", command.Number(set.Classes))
	}
	return order
}
