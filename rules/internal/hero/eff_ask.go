package hero

// scaleOf gives the scale of a kind's dice.
func scaleOf(e *Edition, kind string) Scale {
	if scale := effectNamed(kind).Scale; scale != nil {
		return scale(e)
	}
	return PerDie(5)
}

// halfPoints is twice the points of an attack's dice.
func halfPoints(e *Edition, a *Attack) int { return scaleOf(e, a.Kind).HalfPoints(a.Dice) }

// harmOf is what an attack does, before its dice are rolled.
func harmOf(a *Attack) harm {
	e := effectOf(a)
	return harm{
		source: FromAttack, dice: a.Dice, killing: e.Killing, mental: e.Mental, totalled: e.Totalled,
		energy: a.Energy, piercing: a.Piercing, noDefense: a.NoDefense, martial: a.Martial, effect: a.Effect,
	}
}

// byHand reports whether an attack must be made from beside its target.
func byHand(a *Attack) bool { return !a.Ranged && !effectOf(a).Mental }

// shot reports whether an attack crosses the map, so that range, cover and windows count.
func shot(a *Attack) bool { return a.Ranged && !effectOf(a).Mental }

// wounds reports whether an attack does BODY.
func wounds(a *Attack) bool { return effectOf(a).Wounds }

// knocksBack reports whether an attack does knockback.
func knocksBack(a *Attack) bool { return wounds(a) && !a.NoKnockback && !a.NoDefense }
