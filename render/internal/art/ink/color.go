package ink

import (
	"fmt"
	"image/color"
	"strconv"
)

// RGB makes an opaque colour of 0xrrggbb.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Parse reads "#rrggbb". Anything else gives the fallback.
func Parse(text string, fallback color.NRGBA) color.NRGBA {
	if len(text) != len("#rrggbb") || text[0] != '#' {
		return fallback
	}
	hex, err := strconv.ParseUint(text[1:], 16, 24)
	if err != nil {
		return fallback
	}
	return RGB(uint32(hex))
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(max(0, min(255, float64(c.A)*opacity+0.5)))
	return c
}

// Mix is the colour that share of the way from a to b, as opaque as a.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: a.A}
}

// Shade lightens a colour by a positive share, or darkens it by a negative one.
func Shade(c color.NRGBA, share float64) color.NRGBA {
	if share < 0 {
		return Mix(c, RGB(0x0c0a10), -share)
	}
	return Mix(c, RGB(0xffffff), share)
}

// Light reports whether dark marks show better on a colour than white ones.
func Light(c color.NRGBA) bool { return 299*int(c.R)+587*int(c.G)+114*int(c.B) > 155_000 }

// Hex undoes Parse.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
