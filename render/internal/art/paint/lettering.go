package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

type letteringKey struct {
	word string
	size int
}

var letteringSprites sprites[letteringKey]

// LetteringExtent is the width and height of Lettering, before it is turned.
func LetteringExtent(word string, size float64) Pt {
	size = letteringSize(size)
	return P(float64(Heavy(size).Width(word))+0.6*size, 1.3*size)
}

// letteringSize keeps the sprites few, as they are large.
func letteringSize(size float64) float64 { return 8 * math.Ceil(size/8) }

// Lettering draws a comic's sound effect: yellow, inked, with a deep shadow.
func Lettering(dst *ebiten.Image, word string, centre Pt, size float64, pose Pose) {
	size = letteringSize(size)
	sprite := letteringSprites.get(letteringKey{word, int(size)}, func() *ebiten.Image {
		extent, font, edge := LetteringExtent(word, size), Heavy(size), size/16
		sprite, middle := ebiten.NewImage(int(extent.X), int(extent.Y)), extent.Mul(0.5).Off(-edge, -edge)
		font.DrawEdged(sprite, word, middle.Off(1.1*edge, 1.5*edge), Ink, Ink, edge)
		font.DrawEdged(sprite, word, middle, Accent, Ink, edge)
		return sprite
	})
	drawPosed(dst, sprite, centre, pose)
}
