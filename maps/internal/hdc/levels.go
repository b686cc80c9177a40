package hdc

import (
	"cmp"
	"slices"
	"strings"
)

// plainBlow stands, among a skill's attacks, for whatever is done with STR alone.
const plainBlow = "str"

// generalKeys are the options of Combat Skill Levels that serve no attack in particular.
var generalKeys = map[string]string{"ALL": "levels", "OVERALL": "levels", "DCV": "dcv", "DECV": "dmcv"}

func (r *reader) generalLevels(a *ability) *boost {
	key := generalKeys[a.option()]
	if key == "" || a.is("SKILL_LEVELS") && a.option() != "OVERALL" {
		return nil
	}
	return perPoint(key, 8, 10)(r, a)
}

// A style is a broad class of attacks.
type style int

const (
	handToHand style = 1 << iota
	ranged
	mental
	martial
)

// styles are the options of skill levels that mean every attack of some styles.
var styles = map[string]style{
	"HTH": handToHand, "RANGED": ranged, "MENTAL": mental, "MARTIAL": martial, "HTHRANGED": handToHand | ranged,
	"HTHMENTAL": handToHand | mental, "MENTALRANGED": mental | ranged,
}

func (t *attack) style() style {
	var s style
	switch {
	case slices.Contains([]string{"mental", "control", "telepathy", "illusion"}, t.kind):
		s = mental
	case t.ranged:
		s = ranged
	default:
		s = handToHand
	}
	if t.source().is("HKA") || len(t.sources) > 1 && t.sources[1].is("HKA") {
		s |= handToHand // A knife that can be thrown is still a knife.
	}
	if t.has("martial") {
		s |= martial
	}
	return s
}

func (r *reader) attacksOf(s style) (names []string) {
	if s&handToHand != 0 {
		names = append(names, plainBlow)
	}
	return append(names, r.attacksWhere(func(t *attack) bool { return t.style()&s != 0 })...)
}

func (r *reader) attacksWhere(wanted func(*attack) bool) (names []string) {
	for _, t := range r.attacks {
		if wanted(t) {
			names = append(names, t.name)
		}
	}
	return names
}

// readLevels reads skill levels that serve only some attacks, or only cancel a penalty.
func (r *reader) readLevels(a *ability) bool {
	known := a.is("COMBAT_LEVELS", "MENTAL_COMBAT_LEVELS", "PENALTY_SKILL_LEVELS") && !strings.HasSuffix(a.option(), "DCV")
	if !known || a.levels() < 1 || a.levels() > spans["levels"].most || len(r.standing.skills) == mostListed {
		return false
	}
	against := penaltyOf(a)
	if a.is("PENALTY_SKILL_LEVELS") && against == "" {
		return false
	}
	attacks := r.served(a)
	if len(attacks) == 0 && a.option() == "BROAD" {
		a.lose("the file says only %+d %s, so it is offered for every attack", a.levels(), a.choice())
	} else if len(attacks) == 0 && a.option() != "ALL" {
		return false
	}
	name := cmp.Or(plain(a.get("NAME")), plain(strings.TrimPrefix(a.get("OPTION_ALIAS"), "with ")), a.name)
	t := named(r.standing.skillNames.claim(name))
	t.number("count", a.levels())
	t.wordsIf("attacks", attacks)
	t.wordIf("against", against)
	r.standing.skills = append(r.standing.skills, t.Node)
	return true
}

func penaltyOf(a *ability) string {
	switch words := a.freeText(); {
	case !a.is("PENALTY_SKILL_LEVELS"):
		return ""
	case mentionsAny(words, "Range", "RMod", "RMods"):
		return "range"
	case mentionsAny(words, "Location", "Locations"):
		return "location"
	}
	return ""
}

// served names the attacks that skill levels are for.
func (r *reader) served(a *ability) []string {
	// Levels that are built into a weapon come and go with it.
	if builtIn := r.attacksWhere(func(t *attack) bool { return t.partOf(a.whole) }); len(builtIn) > 0 {
		a.take("FOCUS")
		return builtIn
	}
	a.loseSlot()
	switch {
	case a.is("MENTAL_COMBAT_LEVELS") && slices.Contains([]string{"BROAD", "ALL"}, a.option()):
		return r.attacksOf(mental)
	case styles[a.option()] != 0:
		return r.attacksOf(styles[a.option()])
	case a.option() == "ALL":
		return nil
	}
	var attacks []string
	for _, adder := range a.all("ADDER") {
		if found := r.attacksCalled(adder.get("ALIAS")); len(found) > 0 {
			a.mark(adder)
			attacks = union(attacks, found...)
		}
	}
	if len(attacks) > 0 {
		return attacks
	}
	return r.attacksListed(a)
}

func (t *attack) partOf(whole *element) bool {
	return slices.ContainsFunc(t.sources, func(a *ability) bool { return a.whole == whole })
}

// attacksListed reads the list that a player has typed over a skill's option.
func (r *reader) attacksListed(a *ability) (attacks []string) {
	text := a.get("OPTION_ALIAS")
	if _, after, found := strings.Cut(" "+text, " with "); found {
		text = after
	}
	// A name may have a comma or an "and" in it.
	if whole := r.attacksWhere(func(t *attack) bool { return t.called(text, alike) }); len(whole) > 0 {
		return whole
	}
	var unknown []string
	for _, item := range listed(text) {
		found := r.attacksCalled(item)
		if len(found) == 0 {
			unknown = append(unknown, item)
		}
		attacks = union(attacks, found...)
	}
	if len(attacks) > 0 && len(unknown) > 0 {
		a.lose("it also gives %+d with %s", a.levels(), strings.Join(unknown, ", "))
	}
	return attacks
}

var plainBlows = []string{
	"Strike", "Punch", "Kick", "Grab", "Throw", "Haymaker", "Move By", "Move Through", "STR", "Disarm", "Trip",
}

// attacksCalled finds what a player means by some words. The closest way of matching that finds any is taken.
func (r *reader) attacksCalled(words string) []string {
	words = plain(words)
	matching := func(match func(name, words string) bool) []string {
		return r.attacksWhere(func(t *attack) bool { return t.called(words, match) })
	}
	if exact := matching(alike); len(exact) > 0 {
		return exact
	}
	if slices.ContainsFunc(plainBlows, func(blow string) bool { return alike(blow, words) }) {
		return []string{plainBlow}
	}
	if mentionsAny(words, "Martial Arts", "Martial Maneuvers") {
		return r.attacksOf(martial)
	}
	return matching(func(name, words string) bool {
		return mentions(words, name) || mentions(name, words) || mentions(name, strings.TrimSuffix(words, "s"))
	})
}

// called tries some words against an attack's names: its own, its sort's, and those of all that holds it.
func (t *attack) called(words string, match func(name, words string) bool) bool {
	for _, source := range t.sources {
		if match(source.sort(), words) {
			return true
		}
		for a := source; a != nil; a = a.holder {
			if match(a.title(), words) {
				return true
			}
		}
	}
	return false
}
