package hdc

import (
	"cmp"
	"strings"
)

// A template is the edition that a file was built for, and the sort of thing that it describes.
type template struct{ sixth, vehicle, base bool }

func readTemplate(root *element, r *report) (tp template) {
	tags, custom := root.child("CHARACTERISTICS"), root.child("TEMPLATE")
	name := cmp.Or(custom.get("extends"), root.get("TEMPLATE"), root.child("BASIC_CONFIGURATION").get("TEMPLATE"))
	name = strings.ToUpper(name)
	tp.sixth = len(tags.all("OCV", "DCV")) > 0 || tags.child("COM") == nil && strings.HasSuffix(name, "6E.HDT")
	tp.base = tags.child("BASESIZE") != nil || strings.Contains(name, "BASE") && tags.child("CON") == nil
	tp.vehicle = !tp.base && (strings.Contains(name, "VEHICLE") || tags.child("SIZE") != nil)
	if custom != nil || name != "" && !strings.HasPrefix(name, "BUILTIN.") {
		r.skip("The custom template: the edition's usual rules are taken")
	}
	for _, rate := range [][2]string{{"APPEREND", "points of a power"}, {"STRAPPEREND", "STR"}} {
		if n := root.child("RULES").number(rate[0]); n > 0 && n != pointsPerEND {
			r.skip("The campaign's rule of 1 END for each %d %s: it is 1 for each %d here", n, rate[1], pointsPerEND)
		}
	}
	return tp
}

// pick chooses by edition.
func pick[T any](tp template, fifth, sixth T) T {
	if tp.sixth {
		return sixth
	}
	return fifth
}

// cells converts a distance in the edition's unit.
func (tp template) cells(distance int) int {
	return within(pick(tp, distance, distance/2), 0, longestMove)
}
