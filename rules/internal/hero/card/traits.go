package card

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

// adjustments words each figure that is now below or, with a sign of 1, above its own, and when that will be over.
func adjustments(f *fight.Fight, c *fight.Character, sign int) (lines []string) {
	for _, moved := range c.Adjusted {
		if moved.By*sign > 0 {
			over := words.Either(sign < 0, "all back", "gone")
			lines = append(lines, fmt.Sprintf("%s, %s after turn %d",
				power.DescribeUnits(f, moved.Of, moved.By), over, power.GoneAfter(f, c, moved.Of)))
		}
	}
	return lines
}

// protections words what a character has against harm beside PD and ED, and what they are weak to.
func protections(c *fight.Character) (parts []string) {
	figures := c.Figures()
	for _, key := range []string{
		"hardened_pd", "hardened_ed", "mental_defense", "power_defense", "flash_defense",
		"pd_negation", "ed_negation", "mental_negation", "pd_reduction", "ed_reduction", "mental_reduction",
	} {
		if amount := *figures[key]; amount > 0 && sheet.IsReduction(key) {
			parts = append(parts, fmt.Sprintf("%s %d%%", sheet.FigureName(key), amount))
		} else if amount > 0 {
			parts = append(parts, fmt.Sprint(sheet.FigureName(key), " ", amount))
		}
	}
	for i, weaknesses := range [][]board.Amount{c.Vulnerable, c.VulnerableBody} {
		for _, w := range weaknesses {
			parts = append(parts, fmt.Sprintf("×%g %s from %s", float64(w.By)/100, [...]string{"STUN", "BODY"}[i], w.Of))
		}
	}
	if c.Impenetrable {
		parts = append(parts, "impenetrable")
	}
	if c.Automaton {
		parts = append(parts, "automaton")
	}
	return parts
}
