package power

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table/gm"
)

// Expire ends the changes that lasted until then.
func Expire(f *fight.Fight, c *fight.Character, until fight.Until) {
	for _, change := range c.Changes {
		if change.Until == until {
			f.Note(event.Effect, c, "%s is no longer %s.", c, change.Name).Private()
			SetChange(f, c, fight.Change{Name: change.Name})
		}
	}
}

// SetChange replaces the change of that name. One with no Until takes it away.
func SetChange(f *fight.Fight, c *fight.Character, change fight.Change) {
	namesake := func(old fight.Change) bool { return strings.EqualFold(old.Name, change.Name) }
	c.Changes = slices.DeleteFunc(slices.Clone(c.Changes), namesake)
	if change.Until != "" {
		c.Changes = append(c.Changes, change)
	}
	wound.SheetChanged(f, c)
}

// GMEffect is the GM's command that puts a change on a sheet or, with no keys, takes it off.
func GMEffect(f *fight.Fight, cmd *syntax.Command) error {
	c, change := f.Who(cmd), fight.Change{Name: cmd.Args[1].Text}
	if err := gm.ReadFreeKeys(f.Table, cmd, func(keys *form.Form) { change.Adds = ReadAdds(f, keys) }); err != nil {
		return err
	}
	if len(cmd.Keys) == 0 {
		f.GM(c, "%s is no longer %s.", c, change.Name).Private()
	} else {
		change.Until = cmp.Or(fight.Until(cmd.Text("until")), fight.Never)
		f.GM(c, "%s is %s.", c, DescribeChange(f, change)).Private()
	}
	SetChange(f, c, change)
	return nil
}
