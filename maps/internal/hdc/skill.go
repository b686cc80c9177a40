package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// rollKeys are the skills whose rolls the rules make.
var rollKeys = map[string]string{"ACROBATICS": "acrobatics", "BREAKFALL": "acrobatics", "TEAMWORK": "teamwork"}

// rolls works out what skills are rolled against.
type rolls struct {
	abilities []*ability
	physique  *physique
}

// read reads a skill that is a number on the sheet, if it is one.
func (ro *rolls) read(a *ability) bool {
	key := rollKeys[a.id()]
	if key == "" {
		return false
	}
	ro.physique.sheet[key] = max(ro.physique.sheet[key], within(ro.roll(a), 0, spans[key].most))
	ro.physique.starting[key] = ro.physique.sheet[key]
	a.loseSlot()
	return true
}

func (ro *rolls) characteristicRoll(key string) int { return 9 + rounded(ro.physique.starting[key], 5) }

// roll gives the number that a skill is rolled against.
func (ro *rolls) roll(a *ability) int {
	key := strings.ToLower(cmp.Or(a.get("CHARACTERISTIC"), "GENERAL"))
	switch {
	case a.says("FAMILIARITY", "Yes"):
		return 8
	case a.says("PROFICIENCY", "Yes"):
		return 10
	case slices.Contains(primaries, key):
		return ro.characteristicRoll(key) + a.levels()
	case rollKeys[a.id()] != "":
		return ro.characteristicRoll("dex") + a.levels()
	}
	return 11 + a.levels()
}

// rolled reports whether a skill has a roll.
func rolled(a *ability) bool {
	return a.tag == "SKILL" && a.option() == "" && !a.is("WEAPON_FAMILIARITY", "TRANSPORT_FAMILIARITY", "CRAMMING")
}

// namedRoll finds the roll of the skill or the characteristic that a modifier names, or gives 0.
func (ro *rolls) namedRoll(modifier *element) int {
	if modifier == nil {
		return 0
	}
	words := modifier.freeText()
	for _, a := range ro.abilities {
		if !rolled(a) || a.equipment {
			continue
		}
		if mentionsAny(words, a.get("NAME"), a.get("INPUT")) || !a.is("POWERSKILL") && mentions(words, a.get("ALIAS")) {
			return ro.roll(a)
		}
	}
	for _, key := range primaries {
		if mentions(words, key) {
			return ro.characteristicRoll(key)
		}
	}
	return 0
}

// fightingSkills are told of one by one, as the GM will want them.
var fightingSkills = strings.Fields(`COMBAT_LEVELS MENTAL_COMBAT_LEVELS PENALTY_SKILL_LEVELS DEFENSE_MANEUVER
	RAPID_ATTACK_HTH RAPID_ATTACK_RANGED TWO_WEAPON_FIGHTING_HTH TWO_WEAPON_FIGHTING_RANGED AUTOFIRE_SKILLS`)

// enhancers only make other skills cheaper.
var enhancers = strings.Fields("SCHOLAR LINGUIST SCIENTIST TRAVELER JACK_OF_ALL_TRADES")

func peacefulSkill(a *ability) bool {
	return a.tag == "SKILL" && !a.is(fightingSkills...) || a.is(enhancers...)
}

func (ro *rolls) describeSkill(a *ability) string {
	name, inside := a.sort(), a.particulars()
	if a.name != name {
		inside = append([]string{a.name}, inside...)
	}
	text := bracketed(name, append(inside, a.leftOver((*element).describe)...))
	switch {
	case rolled(a):
		return fmt.Sprintf("%s %d−", text, ro.roll(a))
	case a.levels() != 0:
		return fmt.Sprintf("%s %+d", text, a.levels())
	}
	return text
}
