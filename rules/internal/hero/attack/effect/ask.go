package effect

import (
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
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
	h := damage.Harm{
		Source: damage.FromAttack, Dice: a.Dice, Killing: e.Killing, Mental: e.Mental, Totalled: e.Totalled,
		Energy: a.Energy, Piercing: a.Piercing, NoDefense: a.NoDefense, Martial: a.Martial, Effect: a.Effect,
		Bite: a.Bite,
	}
	h.DoesKnockback = a.DoesKnockback && !knocksBackAnyway(a)
	if !e.Hurts {
		h.Against = ""
	}
	return h
}

// HarmOn is HarmOf, for a blow at someone. Their negation comes off its dice, unless it is an area's one roll.
func HarmOn(e *edition.Edition, b *fight.Blow, who damage.Defender) damage.Harm {
	h := HarmOf(&b.Attack)
	h.Finds = who
	if b.Area {
		return h
	}
	if negated := Negated(&b.Attack, who); negated > 0 {
		h.Dice = ScaleOf(e, b.Kind).WithClasses(h.Dice, -negated)
	}
	h.Located = Locates(e, &b.Attack)
	if h.Located {
		h.Location = damage.LocationNamed(b.Location)
	}
	return h
}

// Negated counts the classes that come off an attack on someone.
func Negated(a *sheet.Attack, who damage.Defender) int {
	if who.PDNegation+who.EDNegation+who.MentalNegation == 0 || !Of(a).Hurts && !Of(a).Mental {
		return 0
	}
	h := HarmOf(a)
	return who.Guard(h.Defence()).Negation
}

// Locates reports whether an attack's hits strike some part of the body.
func Locates(e *edition.Edition, a *sheet.Attack) bool {
	return e.Damage.HitLocations && !a.Area && bodily(a)
}

func bodily(a *sheet.Attack) bool { return Wounds(a) && !a.NoDefense && a.Against == "" }

// Touches reports whether an attack does not simply pass through someone.
func Touches(a *sheet.Attack, target *fight.Character) bool {
	return !target.Is(table.Desolid) || a.AffectsDesolid || Of(a).Mental || Of(a).Ghostly
}

// ByHand reports whether an attack must be made within reach of its target.
func ByHand(a *sheet.Attack) bool { return !a.Ranged && !a.Fans() && !Of(a).Mental }

// Shot reports whether an attack crosses the map, so that range, cover and windows count.
func Shot(a *sheet.Attack) bool { return a.Ranged && !a.Fans() && !Of(a).Mental }

// Wounds reports whether an attack does BODY.
func Wounds(a *sheet.Attack) bool { return Of(a).Wounds }

// KnocksBack reports whether an attack does knockback.
func KnocksBack(a *sheet.Attack) bool {
	return a.DoesKnockback && Of(a).Maneuver == "" || knocksBackAnyway(a)
}

func knocksBackAnyway(a *sheet.Attack) bool { return bodily(a) && !a.NoKnockback }

// Strikes reports whether an attack does something to whom it hits with no manoeuvre of its own.
func Strikes(a *sheet.Attack) bool {
	e := Of(a)
	return !e.Guards && !e.Escapes && e.Builds == nil && e.Maneuver == ""
}
