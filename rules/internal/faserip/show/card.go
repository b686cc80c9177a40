package show

import (
	"fmt"
	"strings"

	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Character fills in a character's card.
func Character(f *fight.Fight, counter *table.Counter, shown *view.Character) {
	c := f.Of(counter)
	short := func(number int) string { return f.RankOf(number).Short }
	shown.Summary = fmt.Sprintf("F %s · A %s · S %s · E %s",
		short(c.Fighting), short(c.Agility), short(c.Strength), short(fight.Endurance(f.Book, c)))
	shown.Gauges = []view.Gauge{
		{Key: "health", Label: "Health", Value: c.Health, Max: c.FullHealth()},
		{Key: "karma", Label: "Karma", Value: c.KarmaLeft(), Max: max(c.Karma, c.KarmaLeft())},
	}
	stance(f, c, shown)
	var ranks, speeds []string
	for _, name := range sheet.Abilities {
		ranks = append(ranks, words.Capital(name)+" "+f.Written(fight.Number(f.Book, c, name)))
	}
	for _, m := range sheet.Modes {
		if c.Speed(m) > 0 {
			speeds = append(speeds, words.Capital(m.Verb)+" "+words.Plural(c.Speed(m), "area"))
		}
	}
	shown.Details = []string{strings.Join(ranks, " · "), strings.Join(speeds, " · ")}
	if c.Armor > 0 {
		shown.Details = append(shown.Details, "Armour "+f.Written(c.Armor))
	}
	if c.FieldDown {
		down := view.Condition{Name: "field-down", Help: "The force field is down until their next action."}
		shown.Conditions = append(shown.Conditions, down)
		shown.Details = append(shown.Details, "Force field "+f.Written(c.ForceField)+": down until their next action")
	} else if c.ForceField > 0 {
		shown.Details = append(shown.Details, "Force field "+f.Written(c.ForceField))
	}
	if c.RanksLost > 0 {
		shown.Details = append(shown.Details, "Has lost "+words.Plural(c.RanksLost, "rank")+" of Endurance")
	}
	for i := range c.Attacks {
		shown.Details = append(shown.Details, c.Attacks[i].Name+": "+Attack(f, &c.Attacks[i]))
	}
	shown.Ready = f.Ready(c)
	if !shown.Ready {
		return
	}
	switch {
	case c.Pinned():
		shown.Left = "Held: may only escape"
	case c.Escaped == universal.Yellow:
		shown.Left = "Escaped: may only move"
	case c.Path.Cost == 0 && !c.Busy:
		shown.Left = "A whole action left"
	case c.Path.Cost == 0:
		shown.Left = "Has half the speed, and may still attack"
	case turn.CheckHalfSpeed(f, c, "") != nil:
		shown.Left = fmt.Sprintf("Moved %s: only a charge is left", distance(f, c.Path.Cost))
	default:
		shown.Left = fmt.Sprintf("Moved %s: may still attack", distance(f, c.Path.Cost))
	}
}

// distance is in areas, unless it is less than one.
func distance(f *fight.Fight, cells int) string {
	if f.Areas(cells) == 0 {
		return f.Length(cells)
	}
	return words.Plural(f.Areas(cells), "area")
}

// stance adds what the counter's own conditions do not say: who holds them, whom they evade, and what they carry.
func stance(f *fight.Fight, c *fight.Character, shown *view.Character) {
	add := func(name, format string, args ...any) {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: fmt.Sprintf(format, args...)})
	}
	for i, condition := range shown.Conditions {
		if holder := f.Holder(c); condition.Name == "grabbed" && holder != nil {
			shown.Conditions[i].Help = "Held by " + holder.Name + ". " + f.HoldRule(c.Hold.Full)
		}
	}
	if c.Evasion.Foe > 0 {
		add("evading", "%s.", defence.DescribeEvasion(f, c.Evasion))
	}
	if shift := f.Feats.Evade[c.Opening.Color]; c.Opening.Foe > 0 && shift != 0 {
		foe := f.All[c.Opening.Foe-1]
		add("poised", "Has %s for the first blow at %s in this round.", universal.Columns(shift), foe.Name)
	}
	if burden := f.Burden(c); burden != "" {
		add("carrying", "Carries %s.", burden)
	}
}

// Attack describes one: its kind, rank and range.
func Attack(f *fight.Fight, a *sheet.Attack) string {
	text := string(a.Kind) + ", " + f.Written(a.Rank)
	switch {
	case a.Beam() && a.Range < sheet.Unlimited:
		text += ", −1CS an area beyond " + words.Plural(a.Range, "area")
	case a.Ranged() && a.Range < sheet.Unlimited:
		text += ", up to " + words.Plural(a.Range, "area")
	}
	return text
}
