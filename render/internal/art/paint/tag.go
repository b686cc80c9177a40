package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

// A Tag is a few words on a plate with an inked edge: a name, a condition, a chance.
type Tag struct {
	Text string
	// Size is that of the type.
	Size float64
	// Color is that of the text, if it is not simply what reads best on the Ground.
	Ground, Color color.NRGBA
}

// Extent is the tag's width and height.
func (t Tag) Extent() image.Point {
	return image.Pt(Bold(t.Size).Width(t.Text)+2*int(0.5*t.Size+0.5), int(1.56*t.Size+0.5))
}

// Draw draws the tag in a box of its Extent.
func (t Tag) Draw(dst *ebiten.Image, box image.Rectangle) { t.DrawFaded(dst, box, 1) }

// DrawFaded is Draw, at an opacity.
func (t Tag) DrawFaded(dst *ebiten.Image, box image.Rectangle, opacity float64) {
	edge, text := max(1, math.Round(t.Size/8)), t.Color
	switch {
	case text.A != 0:
	case ink.Light(t.Ground):
		text = Ink
	default:
		text = Cream
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	options.ColorScale.ScaleAlpha(float32(opacity))
	dst.DrawImage(plate{box.Size(), math.Round(0.32 * t.Size), edge, t.Ground}.sprite(), &options)
	Bold(t.Size).DrawCentred(dst, t.Text, Middle(box), Fade(text, opacity))
}

// A plate is what a tag's words lie on.
type plate struct {
	size         image.Point
	radius, edge float64
	ground       color.NRGBA
}

var plateSprites sprites[plate]

func (p plate) sprite() *ebiten.Image {
	return plateSprites.get(p, func() *ebiten.Image {
		canvas := ink.New(max(1, p.size.X), max(1, p.size.Y))
		canvas.Fill(Ink, roundBox(canvas.Image.Rect, 0, p.radius))
		canvas.Fill(p.ground, roundBox(canvas.Image.Rect, p.edge, p.radius))
		return ebiten.NewImageFromImage(canvas.Image)
	})
}

// Tint fills shapes of four corners each with no smoothing, so that they meet with no seam.
func Tint(dst *ebiten.Image, quads [][4]Pt, c color.Color) {
	for i, quad := range quads {
		for _, corner := range quad {
			scratch.vertex(corner, 1)
		}
		scratch.quad(4*i, 4*i+1, 4*i+2, 4*i+3)
	}
	scratch.flush(dst, c)
}
