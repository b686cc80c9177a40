package hero

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table/gm"
)

// An Effect is a change that the GM has made to a sheet, until the character's "phase", the end of the "turn", or "never".
type Effect struct {
	Name  string         `json:"name"`
	Adds  []board.Amount `json:"adds"`
	Until string         `json:"until"`
}

func (f *Fight) expire(c *Character, until string) {
	for _, effect := range c.Effects {
		if effect.Until == until {
			f.Note(event.Effect, c, "%s is no longer %s.", c, effect.Name).Private()
			f.setEffect(c, Effect{Name: effect.Name})
		}
	}
}

// setEffect replaces the effect of that name. One that adds nothing takes it away.
func (f *Fight) setEffect(c *Character, effect Effect) {
	c.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(old Effect) bool { return strings.EqualFold(old.Name, effect.Name) })
	if effect.Until != "" {
		c.Effects = append(c.Effects, effect)
	}
	f.changed(c)
}

func (f *Fight) gmEffect(cmd *syntax.Command) error {
	c, effect := f.who(cmd), Effect{Name: cmd.Args[1].Text}
	if err := gm.ReadFreeKeys(f.Table, cmd, func(keys *form.Form) { effect.Adds = f.readAdds(keys) }); err != nil {
		return err
	}
	if len(cmd.Keys) == 0 {
		f.GM(c, "%s is no longer %s.", c, effect.Name).Private()
	} else {
		effect.Until = cmp.Or(cmd.Text("until"), "never")
		f.GM(c, "%s is %s.", c, f.describeEffect(effect)).Private()
	}
	f.setEffect(c, effect)
	return nil
}

func (f *Fight) describeEffect(effect Effect) string {
	until := map[string]string{"phase": ", until their phase", "turn": ", until the turn ends"}[effect.Until]
	return fmt.Sprintf("%s (%s%s)", effect.Name, f.describeAdds(effect.Adds), until)
}

func (f *Fight) describeAdds(adds []board.Amount) string {
	var parts []string
	for _, add := range adds {
		amount, name := strconv.Itoa(add.By), strings.ReplaceAll(add.Of, "_", " ")
		switch {
		case add.Of == "knockback_resistance":
			amount = f.Length(add.By)
		case isDistance(add.Of):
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
