package paint

import (
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// The colours of the kinds of condition.
const harm, hindrance, stance, motion = 0xb3261e, 0x9a5b00, 0x1f6b45, 0x28589c

var ghost = append(arc(0, -2, 7, 180, 360), pts(7, 8, 3.5, 5, 0, 8, -3.5, 5, -7, 8, -7, -2)...)

var conditions = map[string]icon{
	"prone":       {all(pts(-2, 1, 8, 1), pts(-9, 7, 9, 7)), all(dot(-6.5, 0, 3)), hindrance},
	"flying":      {nil, all(pts(-9, 7, -5, -3, 10, -8, 7, -2, 2, -1, 6, 0, 3, 4, -2, 4, 0, 6)), motion},
	"stunned":     {nil, all(ink.Star(P(0, 1), 10.5, 4.5, 5)), harm},
	"unconscious": {all(pts(-5, -6, 5, -6, -5, 6, 5, 6)), nil, 0x4a4d58},
	"dying":       {all(pts(-9, 1, -5, 1, -2, -7, 2, 7, 5, 1, 9, 1)), nil, harm},
	"dead":        {all(pts(0, -8, 0, 8), pts(-5, -3, 5, -3)), nil, 0x1c1c22},
	"holding":     {nil, all(ink.Box(-6, -7, 4, 14), ink.Box(2, -7, 4, 14)), stance},
	"aborted":     {all(arc(0, 0, 7.5, 0, 360), pts(-5, 5, 5, -5)), nil, hindrance},
	"dodging":     {all(pts(-5, 8, 3, 3, -3, -1, 3, -5)), all(pts(9, -9, 6, 0, -1, -9)), stance},
	"blocking":    {nil, all(pts(0, -9, 8, -6, 7, 3, 0, 10, -7, 3, -8, -6)), stance},
	"grabbed":     {all(arc(0, 0, 8, 125, 235), arc(0, 0, 8, -55, 55)), all(dot(0, 0, 4)), hindrance},
	"grabbing":    {all(arc(2, 0, 6, 50, 310), pts(-9, 0, -4, 0)), nil, stance},
	"entangled":   {all(pts(-2, -8, -5, 8), pts(5, -8, 2, 8), pts(-7, -3, 8, -3), pts(-8, 3, 7, 3)), nil, hindrance},
	"blinded":     {all(arc(0, 6, 11, 215, 325), arc(0, -6, 11, 35, 145), pts(-7, 8, 7, -8)), nil, hindrance},
	"surprised":   {nil, all(pts(-2.6, -9, 2.6, -9, 1.4, 3, -1.4, 3), dot(0, 7, 2.3)), hindrance},
	"breathless":  {all(arc(-3, 3, 4.5, 0, 360)), all(dot(5, -3, 3), dot(0, -8, 2)), motion},
	"noncombat":   {all(pts(-7, -6, -1, 0, -7, 6), pts(1, -6, 7, 0, 1, 6)), nil, motion},
	"recovering":  {nil, all(ink.Box(-2.5, -8, 5, 16), ink.Box(-8, -2.5, 16, 5)), stance},
	"resisting":   {all(pts(0, -8, 0, 8), pts(-4, -4, 4, -4), arc(0, 1, 7.5, 10, 170)), nil, stance},
	"winding-up":  {all(arc(0, 0, 7, 0, 280)), all(pts(1, -11, 8, -6, 0, -2), dot(0, 0, 2)), harm},
	"carried":     {all(pts(-8, -1, -5, 7, 5, 7, 8, -1)), all(dot(0, -2, 4.5)), motion},
	"carrying":    {all(pts(-7, 0, 0, 5, 7, 0), pts(0, 5, 0, 9)), all(ink.Box(-7, -9, 14, 6)), stance},
	"powered":     {nil, all(pts(3, -10, -7, 2, -1, 2, -3, 10, 7, -2, 1, -2)), stance},
	"assisted":    {all(pts(-6, -1, 0, -7, 6, -1), pts(-6, 7, 0, 1, 6, 7)), nil, stance},
	"evading":     {all(arc(3, 0, 8, 110, 250), pts(-1, 0, 9, 0)), nil, stance},
	"poised":      {all(pts(-8, 8, 3, -3)), all(pts(9, -9, 6, 2, -2, -6)), stance},
	"drifting":    {all(pts(-1, 1, 7, -7), pts(0, -7, 7, -7, 7, 0)), all(dot(-6, 6, 2.6)), motion},
	"hidden":      {all(arc(0, -7, 11, 35, 145), pts(0, 4, 0, 8), pts(-6, 3, -8, 6), pts(6, 3, 8, 6)), nil, 0x4a4d58},
	"invisible": {all(arc(0, 0, 8, -20, 20), arc(0, 0, 8, 70, 110), arc(0, 0, 8, 160, 200),
		arc(0, 0, 8, 250, 290)), all(dot(0, 0, 2)), motion},
	"desolid": {all(ghost), all(dot(-2.5, -2, 1.4), dot(2.5, -2, 1.4)), motion},
	"deafened": {all(pts(4, -3, 10, 3), pts(4, 3, 10, -3)),
		all(pts(-10, -3, -6, -3, 0, -9, 0, 9, -6, 3, -10, 3)), hindrance},
	"controlled": {all(pts(-8, -8, 8, -8), pts(-6, -8, -3, 1), pts(6, -8, 3, 1)), all(dot(0, 5, 4.5)), harm},
	"read":       {all(pts(0, -4, -8, -7, -8, 5, 0, 8, 8, 5, 8, -7, 0, -4, 0, 8)), nil, hindrance},
	"deluded":    {all(append(arc(0, -4, 4.6, 180, 420), P(0, 3))), all(dot(0, 8, 1.9)), harm},
	"braced":     {all(pts(-8, 8, 8, 8), pts(5, 8, 5, -8), pts(-5, 8, 5, -3)), nil, stance},
	"set":        {all(arc(0, 0, 7.5, 0, 360)), all(dot(0, 0, 2.8)), stance},
	"drained":    {all(pts(-6, -7, 0, -1, 6, -7), pts(-6, 1, 0, 7, 6, 1)), nil, hindrance},
	"disarmed":   {all(pts(8, -8, 3, -3), pts(-1, 1, -8, 8), pts(-7, 1, -1, 7)), nil, hindrance},
	"field-down": {all(pts(-2, -8, -8, -6, -7, 3, -2, 8), pts(4, -8, 8, -6, 7, 3, 3, 8),
		pts(1, -5, -1, 0, 2, 1, 0, 5)), nil, hindrance},
}

// Condition draws a condition's icon on a disc coloured by its kind.
func Condition(dst *ebiten.Image, name string, centre Pt, radius float64) {
	centre = P(math.Round(centre.X), math.Round(centre.Y))
	Circle(dst, centre, radius, White)
	Circle(dst, centre, radius-max(0.8, radius/10), ink.RGB(iconNamed(name).badge))
	Icon(dst, name, centre, 1.3*radius, White)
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
