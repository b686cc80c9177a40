package convert

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/sheet"
)

// remarks says what a change of edition means for a character, whose kept figures are now written down.
func remarks(name string, before, after reading, kept []string) []string {
	notes := []string{keptNote(before, after, kept), oddNote(before, after), endNote(before, after)}
	kills := slices.ContainsFunc(after.sheet.Attacks, func(a sheet.Attack) bool { return effect.Of(&a).Killing })
	if was, is := before.fight.Damage.Multiplier, after.fight.Damage.Multiplier; kills && !slices.Equal(was, is) {
		const multiplier = "The STUN multiplier of a killing attack is at most %d, not %d."
		notes = append(notes, fmt.Sprintf(multiplier, slices.Max(is), slices.Max(was)))
	}
	notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	if len(notes) == 0 {
		return nil
	}
	heading := fmt.Sprintf("%s, from %s to %s: ", name, before.fight.Edition.Title, after.fight.Edition.Title)
	return []string{heading + strings.Join(notes, " ")}
}

func keptNote(before, after reading, kept []string) string {
	if len(kept) == 0 {
		return ""
	}
	figures := make([]string, len(kept))
	for i, key := range kept {
		value := *before.sheet.Figures()[key]
		figures[i] = fmt.Sprint(strings.ToUpper(key), " ", value)
		if sheet.ModeNamed(key) != nil {
			figures[i] = key + " " + after.fight.Length(value/2)
		}
	}
	listed := form.Listed(figures, "and")
	if after.fight.Defaults.Figured {
		return "The sheet keeps " + listed + ", which this edition would work out otherwise."
	}
	return "The sheet keeps " + listed + ", which will no longer follow the characteristics."
}

func oddNote(before, after reading) string {
	var odd []string
	for _, key := range sheet.FigureKeys {
		metres := *before.sheet.Figures()[key]
		if sheet.ModeNamed(key) != nil && metres%2 == 1 && before.fight.Metres && !after.fight.Metres {
			odd = append(odd, fmt.Sprintf("%d m of %s counts as %s", metres, key, after.fight.Length(metres/2)))
		}
	}
	if len(odd) == 0 {
		return ""
	}
	return form.Listed(odd, "and") + "."
}

func endNote(before, after reading) string {
	var costs []string
	for i := range after.sheet.Attacks {
		cost := func(r reading) int {
			attack := &r.sheet.Attacks[i]
			return blow.OwnEND(r.fight.Edition, r.sheet, attack, attack.Dice)
		}
		if was, is := cost(before), cost(after); was != is {
			costs = append(costs, fmt.Sprintf("%s costs %d END, not %d.", after.sheet.Attacks[i].Name, is, was))
		}
	}
	if was, is := before.fight.Effort.PointsPerEND, after.fight.Effort.PointsPerEND; was != is {
		costs = append(costs, fmt.Sprintf("STR costs 1 END for every %d points, not %d.", is, was))
	}
	return strings.Join(costs, " ")
}
