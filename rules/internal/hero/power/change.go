package power

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table/gm"
	"knockback/rules/internal/words"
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

// DescribeChange words a change: its name, what it adds and how long it lasts.
func DescribeChange(f *fight.Fight, change fight.Change) string {
	until := map[fight.Until]string{
		fight.TheirPhase: ", until their phase", fight.TurnEnds: ", until the turn ends",
	}[change.Until]
	return fmt.Sprintf("%s (%s%s)", change.Name, describeAdds(f, change.Adds), until)
}

// describeAdds words what is added to a sheet, such as "+10 PD, +10 RPD".
func describeAdds(f *fight.Fight, adds []board.Amount) string {
	var parts []string
	for _, add := range adds {
		amount, name := strconv.Itoa(add.By), strings.ReplaceAll(add.Of, "_", " ")
		switch {
		case sheet.IsReduction(add.Of):
			amount += "%"
		case add.Of == "knockback_resistance", sheet.InCells(add.Of):
			amount = f.Length(add.By)
		case sheet.IsDistance(add.Of):
			amount = f.Length(add.By / 2)
		case add.Of == "mass":
			name = "kg"
		case len(name) <= 4 && name != "size":
			name = strings.ToUpper(name)
		}
		parts = append(parts, words.Signed(amount)+" "+name)
	}
	return cmp.Or(strings.Join(parts, ", "), "no change to the sheet")
}
