package effect

import (
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// ScaleOf gives the scale of a kind's dice.
func ScaleOf(e *edition.Edition, kind string) damage.Scale {
	if scale := named(kind).Scale; scale != nil {
		return scale(e)
	}
	return damage.PerDie(5)
}

// HalfPoints is twice the points of an attack's dice.
func HalfPoints(e *edition.Edition, a *sheet.Attack) int {
	return ScaleOf(e, a.Kind).HalfPoints(a.Dice)
}

// HarmOf is what an attack does, before its dice are rolled.
func HarmOf(a *sheet.Attack) damage.Harm {
	e := Of(a)
	return damage.Harm{
		Source: damage.FromAttack, Dice: a.Dice, Killing: e.Killing, Mental: e.Mental, Totalled: e.Totalled,
		Energy: a.Energy, Piercing: a.Piercing, NoDefense: a.NoDefense, Martial: a.Martial, Effect: a.Effect,
	}
}

// ByHand reports whether an attack must be made from beside its target.
func ByHand(a *sheet.Attack) bool { return !a.Ranged && !Of(a).Mental }

// Shot reports whether an attack crosses the map, so that range, cover and windows count.
func Shot(a *sheet.Attack) bool { return a.Ranged && !Of(a).Mental }

// Wounds reports whether an attack does BODY.
func Wounds(a *sheet.Attack) bool { return Of(a).Wounds }

// KnocksBack reports whether an attack does knockback.
func KnocksBack(a *sheet.Attack) bool { return Wounds(a) && !a.NoKnockback && !a.NoDefense }

// Strikes reports whether an attack does something to whom it hits with no manoeuvre of its own.
func Strikes(a *sheet.Attack) bool {
	e := Of(a)
	return !e.Guards && !e.Escapes && e.Builds == nil && e.Maneuver == ""
}
