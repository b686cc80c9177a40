package hdc

import (
	"fmt"
	"slices"
	"strings"
)

// harmless reports whether a detail changes nothing in a fight.
func harmless(detail *element) bool {
	return rebate(detail) || detail.says("SELECTED", "NO") || detail.says("OPTION_ALIAS", "[default/no change]") ||
		detail.is("FOCUS") && !accessible(detail) && len(detail.refinements()) == 0 ||
		detail.means("PERSISTENT", "INHERENT", "DIFFICULTTODISPEL", "REALWEAPON", "REALARMOR", "MASS",
			"EATING", "SLEEPING", "LONGEVITY")
}

func (a *ability) lose(format string, args ...any) {
	a.lost = union(a.lost, fmt.Sprintf(format, args...))
}

// leftOver lists all about the ability that has not been modelled, with the player's own limits first.
func (a *ability) leftOver(limit func(*element) string) []string {
	var limits, left []string
	unplayed := func(detail *element) bool { return !a.taken[detail] && !harmless(detail) }
	for _, detail := range a.details {
		switch {
		case detail.limitInWords() && unplayed(detail):
			limits = union(limits, limit(detail))
		case unplayed(detail), slices.ContainsFunc(detail.refinements(), unplayed):
			left = union(left, a.describeLeft(detail))
		}
	}
	if len(a.details) > mostDetails {
		left = append(left, fmt.Sprintf("any modifiers beyond the first %d", mostDetails))
	}
	if n := a.whole.number("QUANTITY"); n > 1 {
		left = append(left, fmt.Sprintf("there are %d of them", n))
	}
	return slices.Concat(limits, left, a.lost)
}

// describeLeft leaves out the part of a detail that is played.
func (a *ability) describeLeft(detail *element) string {
	if !a.taken[detail] {
		return detail.describe()
	}
	var inside []string
	for _, e := range detail.refinements() {
		if !a.taken[e] && !harmless(e) {
			inside = append(inside, e.describe())
		}
	}
	return bracketed(detail.sort(), inside)
}

// note is what the table is shown whenever the abilities are used.
func note(lead string, sources []*ability) string {
	parts := union(nil, lead)
	for _, a := range sources {
		parts = union(parts, a.leftOver((*element).ownWords)...)
	}
	return prose(strings.Join(parts, "; "))
}

// remarks are the player's notes on an ability, and comments on those of its details that are told nowhere else.
func (a *ability) remarks() (remarks []string) {
	for _, e := range []*element{a.whole, a.element} {
		if notes := e.child("NOTES"); notes != nil {
			remarks = union(remarks, prose(string(notes.text)))
		}
	}
	for _, detail := range a.details {
		if a.taken[detail] || harmless(detail) {
			remarks = union(remarks, prose(detail.get("COMMENTS")))
		}
		if rebate(detail) {
			remarks = union(remarks, prose(detail.get("ALIAS")))
		}
	}
	return remarks
}
