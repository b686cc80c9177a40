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
	state   S
	scale   float64
	hot     Box
}

// Draw shows the panel, calling draw if its picture is out of date.
func (p *Cache[S]) Draw(c Canvas, b Box, state S, draw func(c Canvas, b Box)) {
	bounds := c.Pixels(b)
	if bounds.Empty() {
		return
	}
	resized := p.picture == nil || p.picture.Bounds() != bounds || p.scale != c.Scale
	if resized {
		p.resize(bounds)
	}
	if hot, _ := p.zones.At(c.mouse); resized || state != p.state || hot.Box != p.hot {
		p.zones.all = p.zones.all[:0]
		p.picture.Clear()
		draw(Canvas{Image: p.picture, Scale: c.Scale, Box: b, mouse: c.mouse, zones: &p.zones}, b)
		hot, _ = p.zones.At(c.mouse)
		p.state, p.scale, p.hot = state, c.Scale, hot.Box
	}
	p.Again(c)
}

// Again shows the panel as it last was.
func (p *Cache[S]) Again(c Canvas) {
	if p.picture == nil {
		return
	}
	corner := p.picture.Bounds().Min
	place := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	place.GeoM.Translate(float64(corner.X), float64(corner.Y))
	c.Image.DrawImage(p.picture, &place)
	c.zones.all = append(c.zones.all, p.zones.all...)
}

// Fits reports whether the picture is of that box.
func (p *Cache[S]) Fits(c Canvas, b Box) bool {
	return p.picture != nil && p.picture.Bounds() == c.Pixels(b)
}

func (p *Cache[S]) resize(bounds image.Rectangle) {
	if p.picture != nil {
		p.picture.Deallocate()
	}
	p.picture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}
