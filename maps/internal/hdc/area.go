package hdc

import (
	"regexp"
	"strings"
)

// area reads whom an attack catches. Free shapes are left over, and hit one target.
func (t *attack) area(a *ability) {
	shape := a.find("AOE")
	if key, size := t.measure(a, shape); key != "" {
		a.mark(shape)
		t.number(key, size)
		t.flagIf("selective", a.takeFrom(shape, "SELECTIVETARGET") != nil)
		t.flagIf("explosion", key == "radius" && t.dice.some() && a.takeFrom(shape, "EXPLOSION") != nil)
		if key != "radius" {
			t.Node = t.Without("radius")
		}
	} else if !explosion(t, a) && !t.has("radius") {
		return
	}
	t.flagIf("spares_user", a.has("PERSONALIMMUNITY"))
}

// measure gives an area's key and its size in cells. The 5th edition stores no size: it follows from the points.
func (t *attack) measure(a *ability, shape *element) (key string, size int) {
	points := t.activePoints(a, t.points, a.details, "AOE")
	fifth := map[string]int{
		"RADIUS": max(1, rounded(points, 10)), "CONE": 1 + rounded(points, 5), "LINE": rounded(2*points, 5),
	}
	size, known := fifth[shape.option()]
	switch {
	case shape.option() == "HEX":
		return "radius", 0
	case !known:
		return "", 0
	case t.sixth:
		size = shape.levels() / 2
	default:
		size <<= within(a.takeFrom(shape, "DOUBLEAREA").levels(), 0, 10)
	}
	key = strings.ToLower(shape.option())
	if size > longestMove {
		a.lose("its area of %d cells is kept to %d", size, longestMove)
	}
	if key != "radius" {
		size = max(size, 1)
	}
	return key, within(size, 0, longestMove)
}

// explosion reads the 5th edition's, which reaches as far as it has a class left.
func explosion(t *attack, a *ability) bool {
	modifier := a.find("EXPLOSION")
	if modifier == nil || !t.dice.some() || modifier.option() == "CONE" || modifier.option() == "LINE" {
		return false
	}
	falloff := within(a.mark(modifier).levels(), 1, 100)
	t.number("radius", within(t.points/5*falloff-1, 1, longestMove))
	t.flag("explosion", true)
	if falloff > 1 {
		t.number("falloff", falloff)
	}
	return true
}

var typedRange = regexp.MustCompile(`(?i)(\d{1,6})\s*(m\b|met|"|″|”|inch|hex)`)

// distance reads how far an attack reaches, from someone of that STR.
func (t *attack) distance(a *ability, str int) {
	given := a.take("RANGED")
	thrown := a.has("RANGEBASEDONSTR") || given.option() == "RANGEBASEDONSTR"
	t.ranged = given != nil || thrown || t.ranged && !a.has("NORANGE")
	t.flag("ranged", t.ranged)
	if !t.ranged {
		return
	}
	t.flagIf("no_range_modifier", a.has("NORANGEMODIFIER", "LOS"))
	limit := a.find("LIMITEDRANGE")
	if given.option() == "LIMITEDRANGE" {
		limit = given
		delete(a.taken, given)
	}
	switch typed := typedRange.FindStringSubmatch(limit.typed()); {
	case thrown:
		t.number("range", throwingRange(str))
	case typed != nil:
		cells := numbersIn(typed[1])[0]
		if strings.HasPrefix(strings.ToLower(typed[2]), "m") {
			cells /= 2
		}
		a.mark(limit)
		t.number("range", within(cells, 1, longestMove))
	}
}

// typed is all the text of a detail that may be missing.
func (e *element) typed() string {
	return strings.Join([]string{e.get("ALIAS"), e.get("OPTION_ALIAS"), e.get("INPUT"), e.get("COMMENTS")}, " ")
}

// throwingRange is how far the rules let that STR throw a thing of a kilogram or two.
func throwingRange(str int) int {
	const forLightness = 12
	return within((str-10)*2/5+forLightness, 1, longestMove)
}
