// Package paint is the window's paint box: colours, type, smooth shapes,
// counters, dice and icons. Every length is in screen pixels; callers multiply
// by the interface scale, so that nothing is ever stretched. It is for use on
// Ebiten's goroutine only.
package paint

import (
	"image/color"

	"knockback/render/internal/art/ink"
)

// The two colours that a comic is printed in.
var (
	Ink   = ink.RGB(0x14172b) // outlines, shadows, and text on a light colour
	Cream = ink.RGB(0xfff8e7) // speech cards, what is chosen, and text on a dark colour
)

// Grounds, from the deepest up.
var (
	Backdrop = Ink // wells, such as a gauge's
	Panel    = ink.RGB(0x1f2440)
	Card     = ink.RGB(0x323960) // cards and buttons
	Raised   = ink.RGB(0x434b78) // a card or button under the pointer
	Chosen   = ink.RGB(0x2458b8) // a chosen row that keeps its light text
	Border   = ink.RGB(0x565d80)
)

// Colours that can be read on a dark ground.
var (
	Text  = Cream
	Dim   = ink.RGB(0xa9b0d0)
	Faint = ink.RGB(0x7f87ad)
	White = ink.RGB(0xffffff)

	Accent = ink.RGB(0xffd23f)
	Green  = ink.RGB(0x3ddc84)
	Red    = ink.RGB(0xff8a7a)
	Blue   = ink.RGB(0x6cc4ff)
	Purple = ink.RGB(0xc79bff)
	Orange = ink.RGB(0xff9f2e)
)

// Colours for a cream ground: the deep ones for text, and the strong ones for shapes.
var (
	Slate = ink.RGB(0x5b6080) // lesser text
	Sand  = ink.RGB(0xe4dac2) // wells and rules

	DeepRed    = ink.RGB(0xb3262e)
	DeepGreen  = ink.RGB(0x1c6b41)
	DeepViolet = ink.RGB(0x4f1fa8)

	Crimson = ink.RGB(0xe03a3e)
	Cobalt  = ink.RGB(0x2273e8)
	Violet  = ink.RGB(0x7a3ce0) // knockback
)

// Shadow is the hard shadow of whatever floats.
var Shadow = Fade(Ink, 0.55)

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
		return Ink
	}
	return White
}
