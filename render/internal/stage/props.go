package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/rules/view"
)

// A propSprite is all that the picture of a loose prop depends on.
type propSprite struct {
	look, material, color string
	damaged, broken       bool
	inch                  int
}

var propSprites = map[propSprite]*ebiten.Image{}

// DrawProp draws a block away from its cell: carried, thrown or on a button. Inch is in pixels.
func DrawProp(dst *ebiten.Image, s view.Section, centre ink.Pt, inch, angle float64) {
	const mostSprites, inchesAcross = 200, 2
	key := propSprite{s.Look, s.Material, s.Color, s.Damaged, s.Broken, 2 * int(math.Ceil(max(1, inch)/2))}
	sprite := propSprites[key]
	if sprite == nil {
		c := ink.New(inchesAcross*key.inch, inchesAcross*key.inch)
		c.Scale, c.Shift = float64(key.inch), ink.P(float64(key.inch), float64(key.inch))
		if p, isProp := mat.Prop(s); isProp {
			p.Draw(c)
		} else {
			mat.Block(c, s, ink.Pt{})
		}
		if len(propSprites) >= mostSprites {
			clear(propSprites)
		}
		sprite = ebiten.NewImageFromImage(c.Image)
		propSprites[key] = sprite
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(float64(-key.inch), float64(-key.inch))
	options.GeoM.Rotate(angle)
	options.GeoM.Translate(math.Round(centre.X), math.Round(centre.Y))
	dst.DrawImage(sprite, &options)
}
