// Package loose draws props and blocks away from their cells: carried, thrown, driven or on a button.
package loose

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/prop"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/view"
)

// A thing is all that the picture of a prop or a plain block depends on, away from the mat.
type thing struct {
	prop.Prop
	// material is that of a plain block.
	material string
	inch     int
}

var sprites = map[thing]*ebiten.Image{}

// sprite gives the picture, which points to the right, and its size in inches.
func (t thing) sprite() (*ebiten.Image, ink.Pt) {
	const mostSprites, margin = 200, 0.45
	inch := float64(t.inch)
	sprite := sprites[t]
	if sprite == nil {
		half := pixel.Of(ink.P(t.Length/2+margin, t.Width/2+margin).Mul(inch))
		c := ink.New(2*half.X, 2*half.Y)
		c.Scale, c.Shift = inch, pixel.Pt(half)
		if reach := ink.P((t.Length-1)/2, 0); t.Look == "" {
			mat.Block(c, view.Section{Material: t.material, Color: t.Color}, reach, reach.Mul(-1))
		} else {
			t.Draw(c)
		}
		if len(sprites) >= mostSprites {
			clear(sprites)
		}
		sprite = ebiten.NewImageFromImage(c.Image)
		sprites[t] = sprite
	}
	return sprite, pixel.Pt(sprite.Bounds().Size()).Mul(1 / inch)
}

// Sprite is a prop's picture for about that many pixels to the inch, so that a zoom does not draw one for each frame.
func Sprite(p prop.Prop, inch float64) (*ebiten.Image, ink.Pt) {
	const stepsToDouble = 3
	inch = math.Exp2(math.Ceil(stepsToDouble*math.Log2(max(2, inch))) / stepsToDouble)
	return thing{Prop: p, inch: int(inch)}.sprite()
}

// Draw draws a block. Inch is in pixels.
// A long one has its middle at centre, and its front toward the angle.
func Draw(dst *ebiten.Image, s view.Section, centre ink.Pt, inch, angle float64) {
	p, isProp := mat.Prop(s)
	switch p.Seed = 0; {
	case !isProp:
		p = prop.Prop{Color: s.Color, Length: float64(s.Behind + 1), Width: 1}
	case s.Behind > 0:
		p = p.Lengthened(float64(s.Behind))
	}
	sprite, _ := thing{p, s.Material, 2 * int(math.Ceil(max(1, inch)/2))}.sprite()
	options, half := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}, sprite.Bounds().Size().Div(2)
	options.GeoM.Translate(float64(-half.X), float64(-half.Y))
	options.GeoM.Rotate(angle)
	options.GeoM.Translate(math.Round(centre.X), math.Round(centre.Y))
	dst.DrawImage(sprite, &options)
}
