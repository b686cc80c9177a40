package mat

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
)

// A brush lays a pattern over part of the mat. Patterns are fixed to the mat, so
// that they join up from one canvas to the next.
type brush struct {
	*ink.Canvas
	over ink.Bounds
	base color.NRGBA
	// centres are those of the patch's cells that are in sight.
	centres []ink.Pt
}

// A spot is one place of a pattern.
type spot struct {
	ink.Pt
	i, j int
}

func (s spot) noise(k int) float64 { return ink.Noise(s.i, s.j, k) }

// scattered is the spot moved at random by up to that much each way.
func (s spot) scattered(by float64, k int) ink.Pt {
	return s.Off(by*(2*s.noise(k)-1), by*(2*s.noise(k+100)-1))
}

// lattice lists spots that far apart. Odd rows are shifted right by stagger.
func (b *brush) lattice(dx, dy, stagger float64) []spot {
	var spots []spot
	for j := int(math.Floor(b.over.Min.Y/dy)) - 1; float64(j-1)*dy < b.over.Max.Y; j++ {
		for i := int(math.Floor(b.over.Min.X/dx)) - 1; float64(i-1)*dx < b.over.Max.X; i++ {
			spots = append(spots, spot{ink.P(float64(i)*dx+float64(j&1)*stagger, float64(j)*dy), i, j})
		}
	}
	return spots
}

// cells lists the middles of the patch's cells.
func (b *brush) cells() []spot {
	spots := make([]spot, len(b.centres))
	for i, p := range b.centres {
		spots[i] = spotAt(p)
	}
	return spots
}

func spotAt(p ink.Pt) spot { return spot{p, int(math.Round(8 * p.X)), int(math.Round(8 * p.Y))} }

func shapes(spots []spot, shape func(spot) []ink.Pt) [][]ink.Pt {
	all := make([][]ink.Pt, len(spots))
	for i, s := range spots {
		all[i] = shape(s)
	}
	return all
}

// fill fills a shape at each spot, in a shade of the base colour.
func (b *brush) fill(shade float64, spots []spot, shape func(spot) []ink.Pt) {
	b.Fill(ink.Shade(b.base, shade), shapes(spots, shape)...)
}

// stroke draws a line at each spot, in a shade of the base colour.
func (b *brush) stroke(shade, width float64, spots []spot, line func(spot) []ink.Pt) {
	b.Stroke(ink.Shade(b.base, shade), max(width, b.Px(0.7)), shapes(spots, line)...)
}

// speckle scatters grains about that far apart.
func (b *brush) speckle(shade, apart, radius float64) {
	if radius*b.Scale > 0.35 {
		b.fill(shade, b.lattice(apart, apart, apart/2), func(s spot) []ink.Pt {
			return ink.Regular(s.scattered(apart/2, 1), radius*(0.6+s.noise(2)), 5, s.noise(3))
		})
	}
}

// slabs draws paving of that size, with joints, some slabs a little darker.
func (b *brush) slabs(dx, dy, stagger, joint float64) {
	spots := b.lattice(dx, dy, stagger)
	b.fill(-0.035, spots, func(s spot) []ink.Pt {
		if s.noise(1) < 0.6 {
			return nil
		}
		return ink.Box(s.X, s.Y, dx, dy)
	})
	b.stroke(joint, 0.018, spots, func(s spot) []ink.Pt { return []ink.Pt{s.Off(0, dy), s.Pt, s.Off(dx, 0)} })
}

// hatch draws slanting bands.
func (b *brush) hatch(paint color.NRGBA, apart, width float64) {
	var bands [][]ink.Pt
	top, bottom := b.over.Min.Y-0.1, b.over.Max.Y+0.1
	for k := math.Floor((b.over.Min.X+top)/apart) - 1; k*apart < b.over.Max.X+bottom; k++ {
		x := k * apart
		bands = append(bands, ink.Pts(x-top, top, x+width-top, top, x+width-bottom, bottom, x-bottom, bottom))
	}
	b.Fill(paint, bands...)
}

// figure is a shape given as x, y pairs, scaled and set down at a point.
func figure(at ink.Pt, size float64, xy ...float64) []ink.Pt {
	points := ink.Pts(xy...)
	for i, p := range points {
		points[i] = at.Add(p.Mul(size))
	}
	return points
}

// chunks strews broken pieces of something about a spot.
func chunks(c *ink.Canvas, base color.NRGBA, s spot, count int, size float64, where func(k int) ink.Pt) {
	for k := range count {
		centre := where(k)
		chunk := ink.Regular(centre, size*(0.5+0.7*s.noise(10+k)), 4+k%2, 6*s.noise(30+k))
		for i := range chunk {
			chunk[i] = centre.Lerp(chunk[i], 0.7+0.5*s.noise(50+7*k+i))
		}
		c.Outline(ink.Shade(base, -0.5), max(c.Px(1), 0.025), chunk)
		c.Fill(ink.Shade(base, 0.35*s.noise(20+k)-0.12), chunk)
	}
}
