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
)

// Expire ends the effects that lasted until the character's "phase", or the end of the "turn".
func Expire(f *fight.Fight, c *fight.Character, until string) {
	for _, effect := range c.Effects {
		if effect.Until == until {
			f.Note(event.Effect, c, "%s is no longer %s.", c, effect.Name).Private()
			SetEffect(f, c, fight.Effect{Name: effect.Name})
		}
	}
}

// SetEffect replaces the effect of that name. One that adds nothing takes it away.
func SetEffect(f *fight.Fight, c *fight.Character, effect fight.Effect) {
	namesake := func(old fight.Effect) bool { return strings.EqualFold(old.Name, effect.Name) }
	c.Effects = slices.DeleteFunc(slices.Clone(c.Effects), namesake)
	if effect.Until != "" {
		c.Effects = append(c.Effects, effect)
	}
	wound.SheetChanged(f, c)
}

// Change is the GM's command that puts an effect on a sheet or, with no keys, takes it off.
func Change(f *fight.Fight, cmd *syntax.Command) error {
	c, effect := f.Who(cmd), fight.Effect{Name: cmd.Args[1].Text}
	if err := gm.ReadFreeKeys(f.Table, cmd, func(keys *form.Form) { effect.Adds = ReadAdds(f, keys) }); err != nil {
		return err
	}
	if len(cmd.Keys) == 0 {
		f.GM(c, "%s is no longer %s.", c, effect.Name).Private()
	} else {
		effect.Until = cmp.Or(cmd.Text("until"), "never")
		f.GM(c, "%s is %s.", c, DescribeEffect(f, effect)).Private()
	}
	SetEffect(f, c, effect)
	return nil
}

// DescribeEffect words an effect: its name, what it adds and how long it lasts.
func DescribeEffect(f *fight.Fight, effect fight.Effect) string {
	until := map[string]string{"phase": ", until their phase", "turn": ", until the turn ends"}[effect.Until]
	return fmt.Sprintf("%s (%s%s)", effect.Name, DescribeAdds(f, effect.Adds), until)
}

// DescribeAdds words what is added to a sheet, such as "+10 PD, +10 RPD".
func DescribeAdds(f *fight.Fight, adds []board.Amount) string {
	var parts []string
	for _, add := range adds {
		amount, name := strconv.Itoa(add.By), strings.ReplaceAll(add.Of, "_", " ")
		switch {
		case add.Of == "knockback_resistance":
			amount = f.Length(add.By)
		case sheet.IsDistance(add.Of):
			amount = f.Length(add.By / 2)
		case add.Of == "mass":
			name = "kg"
		case len(name) <= 4 && name != "size":
			name = strings.ToUpper(name)
		}
		parts = append(parts, strings.Replace("+"+amount, "+-", "−", 1)+" "+name)
	}
	return cmp.Or(strings.Join(parts, ", "), "no change to the sheet")
}
