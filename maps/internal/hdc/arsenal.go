package hdc

import (
	"slices"
	"strings"
)

// An arsenal is a sheet's attacks, which finds them by the words that players use.
type arsenal struct {
	list  []*attack
	names names
}

func (ar *arsenal) add(t *attack) {
	namesake := slices.IndexFunc(ar.list, func(other *attack) bool { return alike(other.name, t.name) })
	if namesake >= 0 && t.dice.some() && t.gist() != ar.list[namesake].gist() {
		t.name += " (" + t.gist() + ")"
	}
	t.name = ar.names.claim(t.name)
	ar.list = append(ar.list, t)
}

// gist tells an attack from another of its name: "8d6 autofire".
func (t *attack) gist() string {
	words := []string{t.dice.String()}
	for _, key := range strings.Fields("autofire explosion radius cone line piercing penetrating") {
		if t.has(key) && len(words) < 2 {
			words = append(words, key)
		}
	}
	return strings.Join(words, " ")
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

func (ar *arsenal) ofStyle(s style) (names []string) {
	if s&handToHand != 0 {
		names = append(names, plainBlow)
	}
	return append(names, ar.where(func(t *attack) bool { return t.style()&s != 0 })...)
}

func (ar *arsenal) where(wanted func(*attack) bool) (names []string) {
	for _, t := range ar.list {
		if wanted(t) {
			names = append(names, t.name)
		}
	}
	return names
}

var plainBlows = []string{
	"Strike", "Punch", "Kick", "Grab", "Throw", "Haymaker", "Move By", "Move Through", "STR", "Disarm", "Trip",
}

// called finds what a player means by some words. The closest way of matching that finds any is taken.
func (ar *arsenal) called(words string) []string {
	words = plain(words)
	matching := func(match func(name, words string) bool) []string {
		return ar.where(func(t *attack) bool { return t.called(words, match) })
	}
	if exact := matching(alike); len(exact) > 0 {
		return exact
	}
	if slices.ContainsFunc(plainBlows, func(blow string) bool { return alike(blow, words) }) {
		return []string{plainBlow}
	}
	if mentionsAny(words, "Martial Arts", "Martial Maneuvers") {
		return ar.ofStyle(martial)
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
