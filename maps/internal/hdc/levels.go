package hdc

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/scenario"
)

// plainBlow stands, among a skill's attacks, for whatever is done with STR alone.
const plainBlow = "str"

// generalKeys are the options of Combat Skill Levels that serve no attack in particular.
var generalKeys = map[string]string{"ALL": "levels", "OVERALL": "levels", "DCV": "dcv", "DECV": "dmcv"}

func generalLevels(tp template, a *ability) *boost {
	key := generalKeys[a.option()]
	if key == "" || a.is("SKILL_LEVELS") && a.option() != "OVERALL" {
		return nil
	}
	return perPoint(key, 8, 10)(tp, a)
}

// skillLevels are a sheet's skills: levels that serve only some attacks, or only cancel a penalty.
type skillLevels struct {
	attacks *arsenal
	list    []scenario.Node
	names   names
}

func (sl *skillLevels) read(a *ability) bool {
	known := a.is("COMBAT_LEVELS", "MENTAL_COMBAT_LEVELS", "PENALTY_SKILL_LEVELS") && !strings.HasSuffix(a.option(), "DCV")
	if !known || a.levels() < 1 || a.levels() > spans["levels"].most || len(sl.list) == mostListed {
		return false
	}
	against := penaltyOf(a)
	if a.is("PENALTY_SKILL_LEVELS") && against == "" {
		return false
	}
	attacks := sl.attacks.servedBy(a)
	if len(attacks) == 0 && a.option() == "BROAD" {
		a.lose("the file says only %+d %s, so it is offered for every attack", a.levels(), a.choice())
	} else if len(attacks) == 0 && a.option() != "ALL" {
		return false
	}
	name := cmp.Or(plain(a.get("NAME")), plain(strings.TrimPrefix(a.get("OPTION_ALIAS"), "with ")), a.name)
	t := named(sl.names.claim(name))
	t.number("count", a.levels())
	t.wordsIf("attacks", attacks)
	t.wordIf("against", against)
	sl.list = append(sl.list, t.Node)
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

// servedBy names the attacks that skill levels are for.
func (ar *arsenal) servedBy(a *ability) []string {
	// Levels that are built into a weapon come and go with it.
	if builtIn := ar.where(func(t *attack) bool { return t.partOf(a.whole) }); len(builtIn) > 0 {
		a.take("FOCUS")
		return builtIn
	}
	a.loseSlot()
	switch {
	case a.is("MENTAL_COMBAT_LEVELS") && slices.Contains([]string{"BROAD", "ALL"}, a.option()):
		return ar.ofStyle(mental)
	case styles[a.option()] != 0:
		return ar.ofStyle(styles[a.option()])
	case a.option() == "ALL":
		return nil
	}
	var attacks []string
	for _, adder := range a.all("ADDER") {
		if found := ar.called(adder.get("ALIAS")); len(found) > 0 {
			a.mark(adder)
			attacks = union(attacks, found...)
		}
	}
	if len(attacks) > 0 {
		return attacks
	}
	return ar.listedIn(a)
}

func (t *attack) partOf(whole *element) bool {
	return slices.ContainsFunc(t.sources, func(a *ability) bool { return a.whole == whole })
}

// listedIn reads the list that a player has typed over a skill's option.
func (ar *arsenal) listedIn(a *ability) (attacks []string) {
	text := a.get("OPTION_ALIAS")
	if _, after, found := strings.Cut(" "+text, " with "); found {
		text = after
	}
	// A name may have a comma or an "and" in it.
	if whole := ar.where(func(t *attack) bool { return t.called(text, alike) }); len(whole) > 0 {
		return whole
	}
	var unknown []string
	for _, item := range listed(text) {
		found := ar.called(item)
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
