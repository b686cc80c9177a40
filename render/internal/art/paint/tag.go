package paint

import (
	"image"
	"image/color"
	"math"
	"strings"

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
	width := 0
	for line := range strings.SplitSeq(t.Text, "\n") {
		width = max(width, Bold(t.Size).Width(line))
	}
	return image.Pt(width+2*int(0.5*t.Size+0.5), int(1.56*t.Size+t.rise()+0.5))
}

// tagLeading is from one line of a tag to the next, as a share of its type.
const tagLeading = 1.15

// rise is how far the first line is above the last.
func (t Tag) rise() float64 { return tagLeading * t.Size * float64(strings.Count(t.Text, "\n")) }

// Wrapped breaks a tag's words into lines, if they would make it wider than a dozen times its type.
func (t Tag) Wrapped() Tag {
	if font, widest := Bold(t.Size), int(12*t.Size); font.Width(t.Text) > widest {
		t.Text = strings.Join(font.Wrap(t.Text, widest), "\n")
	}
	return t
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
	at := Middle(box).Off(0, -t.rise()/2)
	for line := range strings.SplitSeq(t.Text, "\n") {
		Bold(t.Size).DrawCentred(dst, line, at, Fade(text, opacity))
		at.Y += tagLeading * t.Size
	}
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
