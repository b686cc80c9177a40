package hdc

import "strings"

// damage reads what a normal or a killing attack does to whom it hits.
func (t *attack) damage(a *ability) bool {
	defense, special := otherDefense(a)
	if !special {
		defense = "pd"
		if defensesAgainst[strings.ToUpper(a.get("INPUT"))] == "ed" {
			defense = "ed"
		}
	}
	t.word("defense", defense)
	if special {
		t.flagIf("does_body", a.has("DOESBODY"))
		t.flagIf("does_knockback", a.has("DOESKB"))
	} else {
		a.take("DOESKB")
	}
	a.take("HANDTOHANDATTACK")
	noSTR := a.has("NOSTRBONUS") || a.takeFrom(a.find("STRMINIMUM"), "CANNOTADD") != nil
	t.flagIf("add_str", a.is("HKA", "HANDTOHANDATTACK") && !noSTR)
	pierce(t, a)
	t.flagIf("reduced_penetration", a.has("REDUCEDPENETRATION"))
	stunMultiplier(t, a)
	if a.has("NOKB") || a.find("STUNONLY") != nil {
		t.flag("knockback", false)
	}
	doubleKnockback(t, a)
	return true
}

func stunMultiplier(t *attack, a *ability) {
	const most = 10
	modifier := a.find("INCREASEDSTUNMULTIPLIER", "DECREASEDSTUNMULTIPLIER")
	if modifier == nil || t.kind != "killing" || modifier.levels() > most {
		return
	}
	extra := max(1, a.mark(modifier).levels())
	if modifier.is("DECREASEDSTUNMULTIPLIER") {
		extra = -extra
	}
	t.number("extra_multiplier", extra)
}

func pierce(t *attack, a *ability) {
	t.flagIf("piercing", a.takeOnce("ARMORPIERCING"))
	t.flagIf("penetrating", a.takeOnce("PENETRATING"))
}

func doubleKnockback(t *attack, a *ability) {
	t.flagIf("double_knockback", a.find("DOUBLEKB").option() != "ONEANDAHALFTIMES" && a.has("DOUBLEKB"))
}

// lendKnockback is for an attack that by itself does none.
func lendKnockback(t *attack, a *ability) {
	if a.has("DOESKB") {
		t.flag("does_knockback", true)
		doubleKnockback(t, a)
	}
}

// specialDefenses are the rules' other defences, by the words that players use for them.
var specialDefenses = [][2]string{{"mental", "mental"}, {"ego", "mental"}, {"power", "power"}, {"flash", "flash"}}

// otherDefense reads a defence in place of PD or ED. What stops an attack with none is never taken,
// so that the GM is told of it.
func otherDefense(a *ability) (defense string, special bool) {
	modifier := a.find("NND", "AVAD", "AVLD")
	if modifier == nil {
		return "", false
	}
	if modifier.is("NND") || first(modifier.refinements(), "NND") != nil {
		a.lose("the GM rules what stops it")
		return "none", true
	}
	for _, known := range specialDefenses {
		if mentions(modifier.freeText(), known[0]) {
			a.mark(modifier)
			return known[1], true
		}
	}
	return "", false
}

func (t *attack) mentalBlast(a *ability) bool {
	pierce(t, a)
	lendKnockback(t, a)
	return t.mentalPower(a)
}

func (t *attack) mentalPower(a *ability) bool {
	if minds := a.get("INPUT"); minds != "" && !mentions(minds, "Human") {
		a.lose("it works only on these minds: %s", prose(minds))
	}
	return true
}

func (t *attack) flash(a *ability) bool {
	lendKnockback(t, a)
	if againstSight(a) {
		return true
	}
	t.word("sense", "hearing")
	t.points = dicePoints(t.thirds, 3)
	return strings.Contains(a.option(), "HEARING")
}

var shots = map[string]int{"TWO": 2, "THREE": 3, "FIVE": 5}

func autofire(t *attack, a *ability) {
	const mostShots = 40
	count, known := takeOption(a, shots, "AUTOFIRE")
	if !known {
		return
	}
	modifier := a.find("AUTOFIRE")
	a.takeFrom(modifier, "ODDPOWER") // It is only a price.
	count <<= within(a.takeFrom(modifier, "DOUBLE").levels(), 0, 20)
	// A count between two of Hero Designer's is typed over the option.
	if typed := numbersIn(modifier.get("OPTION_ALIAS")); len(typed) == 1 && typed[0] != shots[modifier.option()] {
		count = max(2, typed[0])
	}
	if count > mostShots {
		a.lose("%s of %d shots is kept to %d", modifier.sort(), count, mostShots)
	}
	t.number("autofire", min(count, mostShots))
}
