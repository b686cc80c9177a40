// Package paint is the window's paint box: colours, type, smooth shapes,
// counters, dice and icons. Every length is in screen pixels; callers multiply
// by the interface scale, so that nothing is ever stretched. It is for use on
// Ebiten's goroutine only.
package paint

import (
	"image/color"

	"knockback/render/internal/art/ink"
)

// The palette.
var (
	Backdrop = ink.RGB(0x16181f) // the top and bottom bars, and wells such as a gauge's
	Panel    = ink.RGB(0x20232d)
	Card     = ink.RGB(0x2b2f3b) // cards and buttons
	Raised   = ink.RGB(0x394050) // a card or button under the pointer
	Chosen   = ink.RGB(0x3a5080)
	Border   = ink.RGB(0x444b5c)

	Text  = ink.RGB(0xeeece6)
	Dim   = ink.RGB(0xa3aaba)
	Faint = ink.RGB(0x707889)
	Dark  = ink.RGB(0x191a20) // text on a light colour
	White = ink.RGB(0xffffff)
	Paper = ink.RGB(0xf1ebdc)

	Accent = ink.RGB(0xffc83d)
	Green  = ink.RGB(0x5ddf8e)
	Red    = ink.RGB(0xff7a6b)
	Blue   = ink.RGB(0x62b3ff)
	Purple = ink.RGB(0xc79bff)
)

// GaugeColor is the colour of a character's gauge, by its place among them.
func GaugeColor(index int) color.NRGBA {
	colors := [...]color.NRGBA{Green, Red, Blue, Purple}
	return colors[index%len(colors)]
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA { return ink.Fade(c, opacity) }

// Mix is the colour that share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA { return ink.Mix(a, b, share) }

// On is the colour for text on that background.
func On(background color.NRGBA) color.NRGBA {
	if ink.Light(background) {
		return Dark
	}
	return White
}
