package hdc

import (
	"cmp"
	"slices"
	"strings"
)

// otherForms are the powers that take an action, but whose effect is the GM's to rule on.
var otherForms = map[string]form{
	"TRANSFORM":                  {"Transform", "other", inDice, 5, 3, atRange},
	"DISPEL":                     {"Dispel", "other", inDice, 3, 3, atRange},
	"MINDSCAN":                   {"Mind Scan", "other", inDice, 5, 5, atRange},
	"LUCK":                       {"Luck", "other", inDice, 5, 5, byHand},
	"MINDLINK":                   {"Mind Link", "other", inLevels, 0, 0, atRange},
	"POSSESSION":                 {"Possession", "other", inLevels, 0, 0, atRange},
	"CLAIRSENTIENCE":             {"Clairsentience", "other", inLevels, 0, 0, atRange},
	"FINDWEAKNESS":               {"Find Weakness", "other", inLevels, 5, 5, atRange},
	"NEGATIVECOMBATSKILLLEVELS":  {"Negative Combat Skill Levels", "other", inLevels, 5, 5, atRange},
	"NEGATIVEPENALTYSKILLLEVELS": {"Negative Penalty Skill Levels", "other", inLevels, 3, 3, atRange},
	"NEGATIVESKILLLEVELS":        {"Negative Skill Levels", "other", inLevels, 3, 3, atRange},
	"INVISIBILITY":               {"Invisibility", "other", inLevels, 0, 0, byHand},
	"SHAPESHIFT":                 {"Shape Shift", "other", inLevels, 0, 0, byHand},
	"EXTRADIMENSIONALMOVEMENT":   {"Extra-Dimensional Movement", "other", inLevels, 0, 0, byHand},
	"DUPLICATION":                {"Duplication", "other", inPoints, 0, 0, byHand},
	"MULTIFORM":                  {"Multiform", "other", inPoints, 0, 0, byHand},
	"SUMMON":                     {"Summon", "other", inPoints, 0, 0, byHand},
	"REFLECTION":                 {"Reflection", "other", inPoints, 0, 0, atRange},
	"NAKEDMODIFIER":              {"Naked Advantage", "other", inPoints, 0, 0, atRange},
	"VPP":                        {"Variable Power Pool", "other", inPoints, 0, 0, atRange},
}

// oddPrices give the base costs that are not a whole price for each level.
var oddPrices = map[string]func(template, *ability) int{
	"SUMMON":      func(_ template, a *ability) int { return rounded(a.levels(), 5) },
	"MULTIFORM":   func(_ template, a *ability) int { return rounded(a.levels(), 5) },
	"DUPLICATION": func(_ template, a *ability) int { return rounded(a.number("POINTS"), 5) },
	"REFLECTION":  func(_ template, a *ability) int { return rounded(2*a.levels(), 3) },
	"TRANSFORM":   template.transformPoints,
}

// transformPrices are those of a die, in the 5th edition and the 6th.
var transformPrices = map[string][2]int{"MINOR": {10, 5}, "MAJOR": {15, 10}, "SEVERE": {15, 15}}

func (tp template) transformPoints(a *ability) int {
	each := cmp.Or(transformPrices[a.option()], [2]int{5, 3})
	_, thirds := diceOf(a)
	return dicePoints(thirds, pick(tp, each[0], each[1]))
}

// readOther gives a button to whatever else is used in a phase, so that its time, END and charges are counted.
func (r *attackReader) readOther(a *ability) bool {
	f, active := otherForm(a)
	if !active || len(r.attacks.list) == mostListed {
		return false
	}
	t := r.draft(a, f)
	t.kind, t.lead, a.fate = "other", r.arts.describe(a), ruled
	t.free = costsNothing(a)
	if price := oddPrices[a.id()]; price != nil {
		t.points = price(r.template, a)
	}
	if t.dice.halves > 2*mostDice {
		t.dice = dice{}
	}
	if a.framework() {
		r.supplies.poolOf(a.element)
		t.number("end", 0)
		t.flag("ranged", true)
		r.attacks.add(t)
		return true
	}
	r.finish(t, a)
	return true
}

// otherForm reports whether an ability is used, rather than just had.
func otherForm(a *ability) (f form, active bool) {
	f = cmp.Or(attackForms[a.id()], otherForms[a.id()])
	switch {
	case f.name != "":
		return f, true
	case a.is("CUSTOMPOWER"):
		if slices.Contains([]string{"YES", "LOS"}, strings.ToUpper(a.get("RANGE"))) {
			f.reach = atRange
		}
		return f, a.says("END", "Yes") || a.get("TARGET") != "" && !a.says("TARGET", "SELFONLY")
	}
	return f, a.tag == "MANEUVER" || a.tag == "POWER" && a.find("COSTSEND", "CHARGES") != nil
}

// costsNothing reports whether such an ability takes no END unless it says so.
func costsNothing(a *ability) bool {
	if cmp.Or(attackForms[a.id()], otherForms[a.id()]).name == "" {
		return !a.says("END", "Yes")
	}
	return a.is("LUCK", "MINDLINK", "FINDWEAKNESS", "DUPLICATION", "MULTIFORM")
}
