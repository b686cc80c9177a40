package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// rollKeys are the skills whose rolls the rules make.
var rollKeys = map[string]string{"ACROBATICS": "acrobatics", "BREAKFALL": "acrobatics", "TEAMWORK": "teamwork"}

// readRoll reads a skill that is a number on the sheet, if it is one.
func (r *reader) readRoll(a *ability) bool {
	key := rollKeys[a.id()]
	if key == "" {
		return false
	}
	r.sheet[key] = max(r.sheet[key], within(r.roll(a), 0, spans[key].most))
	r.starting[key] = r.sheet[key]
	a.loseSlot()
	return true
}

func (r *reader) characteristicRoll(key string) int { return 9 + rounded(r.starting[key], 5) }

// roll gives the number that a skill is rolled against.
func (r *reader) roll(a *ability) int {
	key := strings.ToLower(cmp.Or(a.get("CHARACTERISTIC"), "GENERAL"))
	switch {
	case a.says("FAMILIARITY", "Yes"):
		return 8
	case a.says("PROFICIENCY", "Yes"):
		return 10
	case slices.Contains(primaries, key):
		return r.characteristicRoll(key) + a.levels()
	case rollKeys[a.id()] != "":
		return r.characteristicRoll("dex") + a.levels()
	}
	return 11 + a.levels()
}

// rolled reports whether a skill has a roll.
func rolled(a *ability) bool {
	return a.tag == "SKILL" && a.option() == "" && !a.is("WEAPON_FAMILIARITY", "TRANSPORT_FAMILIARITY", "CRAMMING")
}

// namedRoll finds the roll of the skill or the characteristic that a modifier names, or gives 0.
func (r *reader) namedRoll(modifier *element) int {
	if modifier == nil {
		return 0
	}
	words := modifier.freeText()
	for _, a := range r.abilities {
		if !rolled(a) || a.equipment {
			continue
		}
		if mentionsAny(words, a.get("NAME"), a.get("INPUT")) || !a.is("POWERSKILL") && mentions(words, a.get("ALIAS")) {
			return r.roll(a)
		}
	}
	for _, key := range primaries {
		if mentions(words, key) {
			return r.characteristicRoll(key)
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

func (r *reader) describeSkill(a *ability) string {
	name, inside := a.sort(), a.particulars()
	if a.name != name {
		inside = append([]string{a.name}, inside...)
	}
	text := bracketed(name, append(inside, a.leftOver((*element).describe)...))
	switch {
	case rolled(a):
		return fmt.Sprintf("%s %d−", text, r.roll(a))
	case a.levels() != 0:
		return fmt.Sprintf("%s %+d", text, a.levels())
	}
	return text
}
