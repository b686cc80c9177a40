package hdc

import (
	"slices"
	"strings"
)

// readManeuver reads a martial manoeuvre as a bare-handed attack, STR included.
func (r *reader) readManeuver(a *ability) bool {
	if a.id() == "EXTRADC" {
		return true // Counted by extraClasses.
	}
	if a.tag != "MANEUVER" || a.says("CATEGORY", "Ranged") || len(r.attacks) == mostListed {
		return false
	}
	effect := strings.ToUpper(a.get("EFFECT"))
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(effect, word) })
	}
	str, classes := 0, a.number("DC")+r.extraClasses
	if !a.says("ADDSTR", "No") {
		str = max(0, r.starting["str"])
	}
	kind, d := "normal", dice{}
	switch {
	case says("DISARM", "ESCAPE", "VS. GRAB", "BIND", "SHOVE"):
		return false
	case says("[KILLINGDC]"):
		kind, d = "killing", r.killingStrike(classes, str)
	case says("[NNDDC]"):
		d.halves = classes
	case says("[FLASHDC]"):
		kind, d.halves = "flash", 2*classes
	case says("[NORMALDC]", "[WEAPONDC]", "[DAMAGE]", "STRIKE") && !strings.HasPrefix(effect, "GRAB"):
		d.halves = 2*(classes+str/5) + str%5/3
	case says("DODGE"):
		kind = "dodge"
	case says("GRAB") && !says("MUST FOLLOW GRAB"):
		kind = "grab"
	case says("BLOCK"):
		kind = "block"
	default:
		return false
	}
	t := r.newAttack(a.name, kind)
	switch kind {
	case "grab":
		t.number("str", min(max(str+5*classes, 1), highest))
	case "normal", "killing", "flash":
		if !r.rollable(a, d) {
			return false
		}
		t.word("dice", d.String())
		t.number("end", plainEND(str))
		if says("[NNDDC]") {
			t.word("defense", "none")
		}
		if says("FALLS") {
			t.flag("prone", true)
		}
		if a.says("USEWEAPON", "Yes") {
			a.lost = append(a.lost, "its use with a weapon")
		}
	}
	t.flag("martial", true)
	t.number("ocv", min(max(a.number("OCV"), -20), 20))
	t.number("dcv", min(max(a.number("DCV"), -20), 20))
	a.lost = append(a.lost, riders(a.get("EFFECT"))...)
	r.attacks = append(r.attacks, t.Node)
	return true
}

// killingStrike adds STR to a strike's classes. The 5th edition halves those, and lets STR at most double them.
func (r *reader) killingStrike(classes, str int) dice {
	classes = r.cost(classes/2, classes)
	classes += r.cost(min(classes, str/5), str/5)
	return dice{halves: 2*(classes/3) + classes%3/2, pips: classes % 3 % 2}
}

// riders lists the clauses of a manoeuvre's effect that an attack has no key for.
func riders(effect string) (left []string) {
	known := strings.Fields("[normaldc] [killingdc] [nnddc] [flashdc] [weapondc] [strdc] [damage] hka strike block dodge abort grab target falls affects all attacks one two limb limbs for holding on to")
	for clause := range strings.FieldsFuncSeq(effect, func(r rune) bool { return r == ',' || r == ';' }) {
		words := strings.Fields(clause)
		if slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, strings.ToLower(word)) }) {
			left = append(left, plain(strings.Join(slices.DeleteFunc(words, func(word string) bool { return word[0] == '[' }), " ")))
		}
	}
	return left
}
