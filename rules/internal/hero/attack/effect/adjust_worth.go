package effect

import (
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

func meanTotal(d dice.Dice) float64 { return 3.5*d.Count() + float64(d.Pips) }

func drainWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) (worth float64) {
	points := meanTotal(a.Dice)
	if !a.NoDefense {
		points -= float64(target.PowerDefense)
	}
	if points <= 0 || !target.InFight() {
		return 0
	}
	figures := target.Figures()
	for _, stat := range target.Adjustable(a.Adjusts).Stats {
		left := float64(fight.Units(f.Edition, stat, 100)) / 100
		if figure := figures[stat]; figure != nil && left > 0 {
			// No more can be taken than there is.
			worth += pointWorth(f, target, stat) * min(points, float64(*figure-1)/left)
		} else {
			worth += pointWorth(f, target, stat) * points
		}
	}
	return min(1, worth) * Menace(f, target)
}

func aidWorth(f *fight.Fight, target *fight.Character, a *sheet.Attack) (worth float64) {
	room := float64(a.Dice.Greatest())
	for _, earlier := range target.Adjustments {
		if earlier.Aids && earlier.With == a.Name {
			room -= float64(earlier.Points)
		}
	}
	if !target.InFight() || f.Nearest(target.Counter) == nil {
		return 0
	}
	for _, stat := range target.Adjustable(a.Adjusts).Stats {
		worth += pointWorth(f, target, stat) * min(meanTotal(a.Dice), room)
	}
	return 0.8 * min(1, worth) * Menace(f, target)
}

// pointWorth is, to a bot, that of one point of a stat. A hundred of those that a fight turns on are as good as a knockout.
func pointWorth(f *fight.Fight, c *fight.Character, stat string) float64 {
	units := float64(fight.Units(f.Edition, stat, 100)) / 100
	switch stat {
	case "stun":
		return units / float64(max(1, c.Stun)+8)
	case "body":
		return units / float64(2*max(1, c.Body)+4)
	case "end":
		return 0.2 * units / float64(c.End+10)
	case "str":
		if !slices.ContainsFunc(c.Attacks, func(a sheet.Attack) bool { return !a.AddSTR && HalfPoints(f.Edition, &a) > 2*c.STR }) {
			return 0.016
		}
	case "dex", "ocv", "dcv", "spd", "con", "pd", "ed":
		return 0.012
	default:
		if c.Attack(stat) != nil {
			return 0.016
		}
	}
	return 0.002
}
