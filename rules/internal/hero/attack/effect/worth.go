package effect

import (
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

func damageWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) float64 {
	h := HarmOf(a)
	if negated := Negated(a, target.Defender()); negated > 0 {
		h.Dice = ScaleOf(f.Edition, a.Kind).WithClasses(a.Dice, -negated)
	}
	return HarmWorth(f, target, h)
}

// HarmWorth is, to a bot, the share of the STUN that is left, and more if the hit Stuns or knocks out.
func HarmWorth(f *fight.Fight, target *fight.Character, h damage.Harm) float64 {
	p := f.Profile(target, h)
	switch {
	case target.Is(table.Unconscious):
		// It is worth a little to keep down someone who is about to get up.
		if target.Minion || target.Automaton || target.Stun+target.REC <= 0 {
			return 0
		}
		return 0.3 * p.AtLeast(target.Stun+target.REC)
	case target.Automaton || target.Vehicle:
		return 1.3 * min(1, p.Wound/float64(max(1, target.Body))) * Menace(f, target)
	}
	worth := min(1, p.Stun/float64(max(1, target.Stun)+8)) + 0.35*p.AtLeast(target.Stun)
	if !target.Is(table.Stunned) {
		worth += 0.3 * p.AtLeast(target.CON+1)
	}
	return worth * Menace(f, target)
}

// Menace is how much someone matters to a bot, around 1: those who hit hardest and most often matter most.
func Menace(f *fight.Fight, c *fight.Character) float64 {
	points := 2 * c.STR
	for i := range c.Attacks {
		points = max(points, HalfPoints(f.Edition, &c.Attacks[i]))
	}
	return min(1.5, 0.3+float64(points*max(2, c.SPD))/800)
}

// hinderingWorth is that of blinding or binding someone who is still free to fight.
func hinderingWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) float64 {
	if target.Is(table.Blinded | table.Entangled | table.Unconscious) {
		return 0
	}
	return min(0.22, 0.04*(f.Profile(target, HarmOf(a)).Body-float64(target.FlashDefense)))
}
