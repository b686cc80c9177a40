package hdc

import (
	"slices"
	"strings"
)

// statWords are the sheet's numbers by what players call them, beside the keys themselves.
var statWords = map[string]string{
	"strength": "str", "dexterity": "dex", "constitution": "con", "intelligence": "int", "presence": "pre",
	"comeliness": "com", "speed": "spd", "recovery": "rec", "endurance": "end", "teleportation": "teleport",
	"flight": "flight", "gliding": "gliding", "tunneling": "tunneling", "mental defense": "mental_defense",
	"power defense": "power_defense", "flash defense": "flash_defense",
	"knockback resistance": "knockback_resistance",
}

// readStats reads what a power raises or lowers, from the player's words. It gives none if it knows none of them.
// An Aid may name one of the attacks.
func readStats(a *ability, text string, attacks []*attack) (stats []string) {
	var unknown []string
	for _, item := range listed(text) {
		word := strings.ToLower(item)
		aided := slices.IndexFunc(attacks, func(t *attack) bool { return alike(t.name, item) })
		switch {
		case slices.Contains(characteristics, word):
			stats = union(stats, word)
		case statWords[word] != "":
			stats = union(stats, statWords[word])
		case a.is("AID", "SUCCOR") && aided >= 0:
			stats = union(stats, attacks[aided].name)
		default:
			unknown = append(unknown, item)
		}
	}
	if len(unknown) > 0 {
		a.lose("it also affects %s", strings.Join(unknown, ", "))
	} else if len(stats) > 1 && a.find("VARIABLEEFFECT", "EXPANDEDEFFECT").option() != "ONE" {
		a.take("VARIABLEEFFECT", "EXPANDEDEFFECT")
	}
	return stats
}

var arrows = strings.NewReplacer("-->", ">", "->", ">", " to ", ">", "→", ">")

// adjustment reads a power that moves a number on a sheet for a while.
func (t *attack) adjustment(a *ability) bool {
	from, to, _ := strings.Cut(arrows.Replace(a.get("INPUT")), ">")
	stats := readStats(a, from+","+furtherStats(a), t.earlier)
	if len(stats) == 0 {
		return false
	}
	t.oneOrMore("stat", stats)
	if to = prose(to); to != "" && !strings.EqualFold(to, prose(from)) {
		a.lose("the points go to %s", to)
	}
	if turns, known := takeOption(a, turnsIn, "DELAYEDRETURNRATE"); known {
		t.number("fade_turns", turns)
	}
	if a.is("SUPPRESS", "SUCCOR") {
		a.lose("it lasts for as long as its END is paid")
	}
	if t.kind != "aid" {
		pierce(t, a)
	}
	t.free = a.is("AID") && !t.sixth
	return true
}

// furtherStats are those that a player has typed over the advantage for several at once, if all are characteristics.
func furtherStats(a *ability) string {
	typed, atOnce := strings.CutSuffix(a.find("VARIABLEEFFECT", "EXPANDEDEFFECT").get("OPTION_ALIAS"), " simultaneously")
	unknown := func(item string) bool { return !slices.Contains(characteristics, strings.ToLower(item)) }
	if !atOnce || slices.ContainsFunc(listed(typed), unknown) {
		return ""
	}
	return typed
}

// healing plays as the simplified kind, which gives back STUN and BODY.
func (t *attack) healing(a *ability) bool {
	what := a.get("INPUT")
	if what == "" || mentionsAny(what, "BODY", "Simplified") {
		return a.find("REGENEXTRATIME") == nil
	}
	a.lose("it heals only %s", prose(what))
	return mentions(what, "STUN")
}
