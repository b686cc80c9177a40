package paint

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// An icon is lines and filled shapes in a box from −10 to 10.
type icon struct {
	lines, fills [][]Pt
	// badge is the colour behind a condition's icon.
	badge uint32
}

const harm, hindrance, stance, motion = 0xb3261e, 0x9a5b00, 0x1f6b45, 0x28589c

func all(shapes ...[]Pt) [][]Pt     { return shapes }
func dot(x, y, radius float64) []Pt { return ink.Regular(P(x, y), radius, 20, 0) }
func arc(x, y, radius, from, to float64) []Pt {
	return ink.Arc(P(x, y), radius, from*math.Pi/180, to*math.Pi/180, 20)
}

var pts = ink.Pts

var icons = map[string]icon{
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

	"check": {lines: all(pts(-7, 0, -2, 6, 8, -6))},
	"cross": {lines: all(pts(-6, -6, 6, 6), pts(-6, 6, 6, -6))},
	"plus":  {lines: all(pts(-7, 0, 7, 0), pts(0, -7, 0, 7))},
	"minus": {lines: all(pts(-7, 0, 7, 0))},
	"up":    {lines: all(pts(-6, 3, 0, -3, 6, 3))},
	"down":  {lines: all(pts(-6, -3, 0, 3, 6, -3))},
	"left":  {lines: all(pts(3, -6, -3, 0, 3, 6))},
	"right": {lines: all(pts(-3, -6, 3, 0, -3, 6))},
	"menu":  {lines: all(pts(-7, -6, 7, -6), pts(-7, 0, 7, 0), pts(-7, 6, 7, 6))},
	"undo":  {lines: all(pts(-4, -7, -8, -3, -4, 1), pts(-8, -3, 3, -3), arc(3, 2, 5, -90, 90), pts(3, 7, -2, 7))},
	"redo":  {lines: all(pts(4, -7, 8, -3, 4, 1), pts(8, -3, -3, -3), arc(-3, 2, 5, 90, 270), pts(-3, 7, 2, 7))},
	"fit": {lines: all(pts(-8, -3, -8, -8, -3, -8), pts(8, -3, 8, -8, 3, -8), pts(-8, 3, -8, 8, -3, 8),
		pts(8, 3, 8, 8, 3, 8))},
	"ruler": {lines: all(pts(-11, -5, 11, -5, 11, 5, -11, 5, -11, -5), pts(-5, -5, -5, 0), pts(0, -5, 0, 0),
		pts(5, -5, 5, 0))},
	"hurl":  {lines: all(pts(-11, 0, -3, 0), pts(-8, -6, -3, -6), pts(-8, 6, -3, 6)), fills: all(dot(5, 0, 6))},
	"steer": {lines: all(pts(-8, 10, -8, 2, -2, -4, 4, -4)), fills: all(pts(11, -4, 3, -10, 3, 2))},
	"die": {
		lines: all(pts(-9, -9, 9, -9, 9, 9, -9, 9, -9, -9)),
		fills: all(dot(-4, -4, 2), dot(0, 0, 2), dot(4, 4, 2)),
	},
	"eye": {lines: all(arc(0, 6, 12.5, 209, 331), arc(0, -6, 12.5, 29, 151)), fills: all(dot(0, 0, 3.2))},
	"bot": {
		lines: all(pts(-9, -4, 9, -4, 9, 9, -9, 9, -9, -4), pts(0, -4, 0, -8)),
		fills: all(dot(-4, 2, 2.2), dot(4, 2, 2.2), dot(0, -9, 2.2)),
	},
	"chart":  {fills: all(ink.Box(-10, 1, 5, 9), ink.Box(-2.5, -10, 5, 20), ink.Box(5, -4, 5, 14))},
	"hidden": {all(arc(0, -7, 11, 35, 145), pts(0, 4, 0, 8), pts(-6, 3, -8, 6), pts(6, 3, 8, 6)), nil, 0x4a4d58},
	"trophy": {
		lines: all(pts(0, 2, 0, 8), pts(-4, 8, 4, 8)),
		fills: all(append(arc(0, -3, 6.5, 0, 180), pts(-7, -9, 7, -9)...)),
	},
}

var unknownIcon = icon{nil, all(dot(0, 0, 4)), 0x4a4d58}

func iconNamed(name string) icon {
	if art, ok := icons[name]; ok {
		return art
	}
	return unknownIcon
}

type iconKey struct {
	name string
	size int
}

var iconSprites sprites[iconKey]

// Icon draws a sign, size across. Its name is a condition's, or one of: check,
// cross, plus, minus, up, down, left, right, menu, undo, redo, fit, trophy.
func Icon(dst *ebiten.Image, name string, centre Pt, size float64, c color.Color) {
	key := iconKey{name, max(2, int(math.Round(size)))}
	sprite := iconSprites.get(key, func() *ebiten.Image {
		half := key.size/2 + 2
		canvas, art := ink.New(2*half, 2*half), iconNamed(name)
		canvas.Scale, canvas.Shift = float64(key.size)/20, P(half, half)
		canvas.Stroke(White, 2.6, art.lines...)
		for _, fill := range art.fills {
			canvas.Fill(White, fill)
		}
		return ebiten.NewImageFromImage(canvas.Image)
	})
	var tint ebiten.ColorScale
	tint.ScaleWithColor(c)
	stamp(dst, sprite, centre, tint)
}

// Condition draws a condition's icon on a disc coloured by its kind.
func Condition(dst *ebiten.Image, name string, centre Pt, radius float64) {
	centre = P(math.Round(centre.X), math.Round(centre.Y))
	Circle(dst, centre, radius, White)
	Circle(dst, centre, radius-max(0.8, radius/10), ink.RGB(iconNamed(name).badge))
	Icon(dst, name, centre, 1.3*radius, White)
}
