package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// watched is the image of Unclipped, until something is clipped to a part of it.
var watched *ebiten.Image

// Clip gives a part of an image to draw on. Whatever may draw on a frame must use it in place of SubImage.
func Clip(whole *ebiten.Image, part image.Rectangle) *ebiten.Image {
	if whole.Bounds().In(part) {
		return whole
	}
	if whole == watched {
		watched = nil
	}
	clipped, _ := whole.SubImage(part).(*ebiten.Image)
	return clipped
}

// Unclipped calls draw, and reports whether it clipped nothing to a part of that image.
func Unclipped(whole *ebiten.Image, draw func()) bool {
	watched = whole
	defer func() { watched = nil }()
	draw()
	return watched != nil
}
