package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Cache keeps a picture of part of the screen, with its zones. It is drawn
// again only when its state, of type S, or the zone under the mouse changes.
type Cache[S comparable] struct {
	picture *ebiten.Image
	zones   Zones
	record  Record
	state   S
	scale   float64
	hot     Box
	// floats says that the picture is blended with what is under it.
	floats bool
}

// spill is how far beyond its box a floating picture reaches.
const spill = ShadowDrop + 1

// Float is Draw for a picture that leaves some of its box clear, and may cast a shadow just outside it.
func (p *Cache[S]) Float(c Canvas, b Box, state S, draw func(c Canvas, b Box)) {
	p.floats = true
	p.Draw(c, b.Inset(-spill, -spill), state, func(c Canvas, _ Box) { draw(c, b) })
}

// Draw shows the picture, calling draw if it is out of date.
// The picture replaces all that is under it, so it must fill its box.
func (p *Cache[S]) Draw(c Canvas, b Box, state S, draw func(c Canvas, b Box)) {
	bounds := c.Pixels(b)
	if bounds.Empty() {
		return
	}
	resized := p.picture == nil || p.picture.Bounds() != bounds
	if resized {
		p.resize(bounds)
	}
	if hot, _ := p.zones.At(c.mouse); resized || p.scale != c.Scale || state != p.state || hot.Box != p.hot {
		p.zones.all, p.zones.solids = p.zones.all[:0], solids{}
		p.picture.Clear()
		own := Canvas{Image: p.picture, Scale: c.Scale, Box: b, mouse: c.mouse, zones: &p.zones}
		if c.record != nil {
			own = own.Recording(&p.record)
		}
		draw(own, b)
		hot, _ = p.zones.At(c.mouse)
		p.state, p.scale, p.hot = state, c.Scale, hot.Box
	}
	p.Again(c)
}

// Again shows the picture as it last was.
func (p *Cache[S]) Again(c Canvas) {
	if p.picture == nil {
		return
	}
	corner := p.picture.Bounds().Min
	place := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if p.floats {
		place.Blend = ebiten.BlendSourceOver
	}
	place.GeoM.Translate(float64(corner.X), float64(corner.Y))
	c.Image.DrawImage(p.picture, &place)
	c.zones.all = append(c.zones.all, p.zones.all...)
	c.zones.solids.now = append(c.zones.solids.now, p.zones.solids.now...)
	if c.record != nil {
		*c.record = append(*c.record, p.record...)
	}
}

// Spoil has the picture drawn afresh next time.
func (p *Cache[S]) Spoil() { p.scale = 0 }

// Fits reports whether the picture is of that box.
func (p *Cache[S]) Fits(c Canvas, b Box) bool {
	if p.floats {
		b = b.Inset(-spill, -spill)
	}
	return p.picture != nil && p.picture.Bounds() == c.Pixels(b)
}

func (p *Cache[S]) resize(bounds image.Rectangle) {
	if p.picture != nil {
		p.picture.Deallocate()
	}
	p.picture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}
