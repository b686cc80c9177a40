package ink

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A Canvas draws into an image. Shapes are given in units of the caller's
// choice: the point p falls on the pixel p × Scale + Shift.
type Canvas struct {
	Image *image.RGBA
	Scale float64
	Shift Pt

	raster vector.Rasterizer
	mask   []uint8
	clip   *image.Alpha
	// spare are masks to use again.
	spare [][]uint8
}

// New makes a clear canvas whose units are pixels.
func New(width, height int) *Canvas {
	return &Canvas{Image: image.NewRGBA(image.Rect(0, 0, width, height)), Scale: 1}
}

// Clear paints the whole image one colour.
func (c *Canvas) Clear(paint color.NRGBA) {
	draw.Draw(c.Image, c.Image.Rect, image.NewUniform(paint), image.Point{}, draw.Src)
}

// Px is a length in pixels, in the canvas's units.
func (c *Canvas) Px(pixels float64) float64 { return pixels / c.Scale }

// Fill fills polygons as one shape. A polygon that winds the other way inside
// another is a hole.
func (c *Canvas) Fill(paint color.NRGBA, polygons ...[]Pt) {
	box := c.cover(polygons)
	width, stride := box.Dx(), c.Image.Rect.Dx()
	for y := range box.Dy() {
		start, shares := (box.Min.Y+y)*stride+box.Min.X, c.mask[y*width:][:width]
		blend(c.Image.Pix[4*start:][:4*width], shares, paint)
	}
}

// blend lays paint over a row of pixels, each to its share. It works on two
// channels at a time, as this loop is most of the cost of a map.
func blend(pixels, shares []uint8, paint color.NRGBA) {
	const pair = 0x00ff00ff
	solid := uint32(paint.R) | uint32(paint.G)<<8 | uint32(paint.B)<<16 | 0xff<<24
	opacity := uint32(paint.A) + uint32(paint.A)>>7
	for x := 0; x < len(shares); x++ {
		if shares[x] == 0 {
			for x+9 <= len(shares) && binary.LittleEndian.Uint64(shares[x+1:]) == 0 {
				x += 8
			}
			continue
		}
		a, pixel := (uint32(shares[x])+1)*opacity>>8, pixels[4*x:][:4]
		if a == 256 {
			binary.LittleEndian.PutUint32(pixel, solid)
			continue
		}
		under := binary.LittleEndian.Uint32(pixel)
		even := (solid&pair*a + under&pair*(256-a)) >> 8 & pair
		odd := (solid>>8&pair*a + under>>8&pair*(256-a)) &^ pair
		binary.LittleEndian.PutUint32(pixel, even|odd)
	}
}

// Within keeps whatever art draws inside the polygons. Calls may nest.
func (c *Canvas) Within(polygons [][]Pt, art func()) {
	box := c.cover(polygons)
	if box.Empty() {
		return
	}
	outer := c.clip
	c.clip = &image.Alpha{Pix: c.mask, Stride: box.Dx(), Rect: box}
	c.mask = nil
	if spare := len(c.spare) - 1; spare >= 0 {
		c.mask, c.spare = c.spare[spare], c.spare[:spare]
	}
	art()
	c.clip, c.spare = outer, append(c.spare, c.clip.Pix)
}

// Except keeps whatever art draws outside the polygons, which may overlap.
func (c *Canvas) Except(polygons [][]Pt, art func()) {
	box, outer := c.cover(polygons), c.clip
	if box.Empty() {
		art()
		return
	}
	if outer == nil {
		everywhere := bytes.Repeat([]byte{255}, len(c.Image.Pix)/4)
		c.clip = &image.Alpha{Pix: everywhere, Stride: c.Image.Rect.Dx(), Rect: c.Image.Rect}
	} else {
		c.clip = &image.Alpha{Pix: slices.Clone(outer.Pix), Stride: outer.Stride, Rect: outer.Rect}
	}
	for y := range box.Dy() {
		shares := c.clip.Pix[c.clip.PixOffset(box.Min.X, box.Min.Y+y):]
		for x, covered := range c.mask[y*box.Dx():][:box.Dx()] {
			shares[x] -= min(shares[x], covered)
		}
	}
	art()
	c.clip = outer
}

// Layer is for art that draws straight into the Image, and would otherwise stray from Within and Except.
func (c *Canvas) Layer(art func()) {
	under := c.Image
	c.Image = image.NewRGBA(under.Rect)
	art()
	var mask image.Image = image.Opaque
	if c.clip != nil {
		mask = c.clip
	}
	draw.DrawMask(under, under.Rect, c.Image, under.Rect.Min, mask, under.Rect.Min, draw.Over)
	c.Image = under
}

// cover works out how much of each pixel the polygons cover, into c.mask, and
// gives the part of the image that the mask stands for.
func (c *Canvas) cover(polygons [][]Pt) image.Rectangle {
	low, high := P(math.MaxInt32, math.MaxInt32), P(math.MinInt32, math.MinInt32)
	for _, polygon := range polygons {
		for _, p := range polygon {
			p = p.Mul(c.Scale).Add(c.Shift)
			low, high = P(min(low.X, p.X), min(low.Y, p.Y)), P(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	if low.X > high.X {
		return image.Rectangle{}
	}
	box := image.Rect(int(low.X)-1, int(low.Y)-1, int(high.X)+2, int(high.Y)+2).Intersect(c.Image.Rect)
	if c.clip != nil {
		box = box.Intersect(c.clip.Rect)
	}
	if box.Empty() {
		return box
	}
	c.raster.Reset(box.Dx(), box.Dy())
	c.raster.DrawOp = draw.Src
	shift := c.Shift.Off(float64(-box.Min.X), float64(-box.Min.Y))
	for _, polygon := range polygons {
		c.trace(polygon, shift)
	}
	c.mask = slices.Grow(c.mask[:0], box.Dx()*box.Dy())[:box.Dx()*box.Dy()]
	mask := image.Alpha{Pix: c.mask, Stride: box.Dx(), Rect: c.raster.Bounds()}
	c.raster.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	for y := 0; c.clip != nil && y < box.Dy(); y++ {
		shares := c.mask[y*box.Dx():][:box.Dx()]
		for x, share := range c.clip.Pix[c.clip.PixOffset(box.Min.X, box.Min.Y+y):][:len(shares)] {
			shares[x] = uint8(uint32(shares[x]) * (uint32(share) + 1) >> 8)
		}
	}
	return box
}

func (c *Canvas) trace(polygon []Pt, shift Pt) {
	for i, p := range polygon {
		p = p.Mul(c.Scale).Add(shift)
		if i == 0 {
			c.raster.MoveTo(float32(p.X), float32(p.Y))
		} else {
			c.raster.LineTo(float32(p.X), float32(p.Y))
		}
	}
	c.raster.ClosePath()
}

// Round is a circle with enough corners to look smooth on this canvas.
func (c *Canvas) Round(centre Pt, radius float64) []Pt {
	return Regular(centre, radius, 6+int(6*math.Sqrt(radius*c.Scale)), 0)
}

// Disc fills a circle.
func (c *Canvas) Disc(paint color.NRGBA, centre Pt, radius float64) {
	c.Fill(paint, c.Round(centre, radius))
}

// Stroke draws lines through points, with round ends and corners, as one shape.
func (c *Canvas) Stroke(paint color.NRGBA, width float64, lines ...[]Pt) {
	var polygons [][]Pt
	for _, line := range lines {
		for i, p := range line {
			if i > 0 {
				polygons = append(polygons, Bar(line[i-1], p, width))
			}
			if width*c.Scale > 2 {
				polygons = append(polygons, c.Round(p, width/2))
			}
		}
	}
	c.Fill(paint, polygons...)
}

// Outline strokes the edges of polygons.
func (c *Canvas) Outline(paint color.NRGBA, width float64, polygons ...[]Pt) {
	lines := make([][]Pt, len(polygons))
	for i, polygon := range polygons {
		lines[i] = append(slices.Clip(polygon), polygon[0])
	}
	c.Stroke(paint, width, lines...)
}
