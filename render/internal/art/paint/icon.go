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

func all(shapes ...[]Pt) [][]Pt     { return shapes }
func dot(x, y, radius float64) []Pt { return ink.Regular(P(x, y), radius, 20, 0) }
func arc(x, y, radius, from, to float64) []Pt {
	return ink.Arc(P(x, y), radius, from*math.Pi/180, to*math.Pi/180, 20)
}

var pts = ink.Pts

var icons = map[string]icon{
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
	"chart": {fills: all(ink.Box(-10, 1, 5, 9), ink.Box(-2.5, -10, 5, 20), ink.Box(5, -4, 5, 14))},
	"pen": {
		lines: all(pts(-6, 2, 4, -8, 8, -4, -2, 6, -6, 2), pts(1, 9, 9, 9)),
		fills: all(pts(-7, 2, -2, 7, -10, 10)),
	},
	"tv":  {lines: all(pts(-10, -8, 10, -8, 10, 4, -10, 4, -10, -8), pts(-5, 9, 5, 9))},
	"fog": {lines: all(pts(-6, -6, 9, -6), pts(-10, 0, 1, 0), pts(6, 0, 10, 0), pts(-8, 6, 6, 6))},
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
	if art, ok := conditions[name]; ok {
		return art
	}
	return unknownIcon
}

type iconKey struct {
	name string
	size int
}

var iconSprites sprites[iconKey]

// Icon draws a sign, size across. Its name is one of icons, or of conditions.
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
