package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/prop"
	"knockback/rules/view"
)

// A looseThing is all that the picture of a prop or a plain block depends on, away from the mat.
type looseThing struct {
	prop.Prop
	// material is that of a plain block.
	material string
	inch     int
}

var looseSprites = map[looseThing]*ebiten.Image{}

// sprite gives the picture, which points to the right, and its size in inches.
func (thing looseThing) sprite() (*ebiten.Image, ink.Pt) {
	const mostSprites, margin = 200, 0.45
	inch := float64(thing.inch)
	sprite := looseSprites[thing]
	if sprite == nil {
		half := toPixel(ink.P(thing.Length/2+margin, thing.Width/2+margin).Mul(inch))
		c := ink.New(2*half.X, 2*half.Y)
		c.Scale, c.Shift = inch, fromPixel(half)
		if reach := ink.P((thing.Length-1)/2, 0); thing.Look == "" {
			mat.Block(c, view.Section{Material: thing.material, Color: thing.Color}, reach, reach.Mul(-1))
		} else {
			thing.Draw(c)
		}
		if len(looseSprites) >= mostSprites {
			clear(looseSprites)
		}
		sprite = ebiten.NewImageFromImage(c.Image)
		looseSprites[thing] = sprite
	}
	return sprite, fromPixel(sprite.Bounds().Size()).Mul(1 / inch)
}

// spriteOf is a prop's picture for about that many pixels to the inch, so that a zoom does not draw one for each frame.
func spriteOf(p prop.Prop, inch float64) (*ebiten.Image, ink.Pt) {
	const stepsToDouble = 3
	inch = math.Exp2(math.Ceil(stepsToDouble*math.Log2(max(2, inch))) / stepsToDouble)
	return looseThing{Prop: p, inch: int(inch)}.sprite()
}

// DrawProp draws a block away from its cell: carried, thrown or on a button. Inch is in pixels.
// A long one has its middle at centre, and its front toward the angle.
func DrawProp(dst *ebiten.Image, s view.Section, centre ink.Pt, inch, angle float64) {
	p, isProp := mat.Prop(s)
	switch p.Seed = 0; {
	case !isProp:
		p = prop.Prop{Color: s.Color, Length: float64(s.Behind + 1), Width: 1}
	case s.Behind > 0:
		p = p.Lengthened(float64(s.Behind))
	}
	sprite, _ := looseThing{p, s.Material, 2 * int(math.Ceil(max(1, inch)/2))}.sprite()
	options, half := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}, sprite.Bounds().Size().Div(2)
	options.GeoM.Translate(float64(-half.X), float64(-half.Y))
	options.GeoM.Rotate(angle)
	options.GeoM.Translate(math.Round(centre.X), math.Round(centre.Y))
	dst.DrawImage(sprite, &options)
}

// Prop draws a block on its cells, as the map would.
func (t Tracing) Prop(s view.Section) {
	placed, _ := mat.Placed(t.Grid, s)
	DrawProp(t.Image, s, placed.Centre.Mul(t.Zoom).Add(t.origin), t.Zoom, placed.Angle)
}

// longLoad is the car, bus or girder that a character's Holds stands for, if it is one.
func (v *View) longLoad(holds int) (load view.Section, long bool) {
	if holds < 1 || holds > len(v.table.Map.Sections) {
		return load, false
	}
	load = v.table.Map.Sections[holds-1]
	load.Broken = false
	return load, load.Behind > 0
}
