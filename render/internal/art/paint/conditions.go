package paint

import (
	"maps"
	"strings"

	"knockback/render/internal/art/ink"
)

// The conditions that powers and manoeuvres bring.
func init() {
	ghost := append(arc(0, -2, 7, 180, 360), pts(7, 8, 3.5, 5, 0, 8, -3.5, 5, -7, 8, -7, -2)...)
	maps.Copy(icons, map[string]icon{
		"invisible": {all(arc(0, 0, 8, -20, 20), arc(0, 0, 8, 70, 110), arc(0, 0, 8, 160, 200),
			arc(0, 0, 8, 250, 290)), all(dot(0, 0, 2)), motion},
		"desolid":    {all(ghost), all(dot(-2.5, -2, 1.4), dot(2.5, -2, 1.4)), motion},
		"deafened":   {all(pts(4, -3, 10, 3), pts(4, 3, 10, -3)), all(pts(-10, -3, -6, -3, 0, -9, 0, 9, -6, 3, -10, 3)), hindrance},
		"controlled": {all(pts(-8, -8, 8, -8), pts(-6, -8, -3, 1), pts(6, -8, 3, 1)), all(dot(0, 5, 4.5)), harm},
		"read":       {all(pts(0, -4, -8, -7, -8, 5, 0, 8, 8, 5, 8, -7, 0, -4, 0, 8)), nil, hindrance},
		"deluded":    {all(append(arc(0, -4, 4.6, 180, 420), P(0, 3))), all(dot(0, 8, 1.9)), harm},
		"braced":     {all(pts(-8, 8, 8, 8), pts(5, 8, 5, -8), pts(-5, 8, 5, -3)), nil, stance},
		"set":        {all(arc(0, 0, 7.5, 0, 360)), all(dot(0, 0, 2.8)), stance},
		"drained":    {all(pts(-6, -7, 0, -1, 6, -7), pts(-6, 1, 0, 7, 6, 1)), nil, hindrance},
		"disarmed":   {all(pts(8, -8, 3, -3), pts(-1, 1, -8, 8), pts(-7, 1, -1, 7)), nil, hindrance},
		"field-down": {all(pts(-2, -8, -8, -6, -7, 3, -2, 8), pts(4, -8, 8, -6, 7, 3, 3, 8),
			pts(1, -5, -1, 0, 2, 1, 0, 5)), nil, hindrance},
	})
}

// ConditionTag is a condition in a word, on the colour of its kind.
func ConditionTag(name string, size float64) Tag {
	tag := Tag{Text: strings.ReplaceAll(name, "-", " "), Size: size, Ground: Cream}
	switch iconNamed(name).badge {
	case harm:
		tag.Ground = ink.Shade(Crimson, -0.1)
	case hindrance:
		tag.Ground = Orange
	case stance:
		tag.Ground = ink.Shade(Green, 0.45)
	case motion:
		tag.Ground = ink.Shade(Blue, 0.35)
	}
	return tag
}
