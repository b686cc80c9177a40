package mat

import (
	"image/color"
	"iter"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A brush lays a pattern over part of the mat. Patterns are fixed to the mat, so
// that they join up from one canvas to the next.
type brush struct {
	*ink.Canvas
	mat     *Mat
	surface surface
	over    ink.Bounds
	base    color.NRGBA
	// edges are those of what is being painted.
	edges [][]ink.Pt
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

// some keeps about that share of the spots.
func some(spots []spot, share float64) []spot {
	return slices.DeleteFunc(slices.Clone(spots), func(s spot) bool { return s.noise(99) > share })
}

// cells yields those in sight that have the brush's surface.
func (b *brush) cells() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for cell := range b.mat.walls.boxes(b.over.Grown(0.1)) {
			if b.mat.ground.at(cell) == b.surface && !yield(cell) {
				return
			}
		}
	}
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

// halftone is a comic's shading of dots.
func (b *brush) halftone(paint color.NRGBA) {
	const apart = 0.17
	if apart*b.Scale >= 4 {
		b.Fill(paint, shapes(b.lattice(apart, 0.87*apart, apart/2), func(s spot) []ink.Pt {
			return ink.Regular(s.Pt, 0.22*apart, 7, 0)
		})...)
	}
}

// blot is a soft, uneven round.
func blot(s spot, centre ink.Pt, radius float64) []ink.Pt {
	points := ink.Regular(centre, radius, 7, 6*s.noise(70))
	for i := range points {
		points[i] = centre.Lerp(points[i], 0.7+0.5*s.noise(71+i))
	}
	return ink.Rounded(points, radius)
}

// chunks strews broken pieces of something about a spot: bricks, splinters, shards or lumps, by its grain.
func chunks(c *ink.Canvas, base color.NRGBA, g grain, s spot, count int, size float64, where func(k int) ink.Pt) {
	for k := range count {
		centre, half := where(k), ink.Polar(size*(0.6+0.6*s.noise(10+k)), 6*s.noise(30+k))
		var chunk []ink.Pt
		switch g {
		case courses:
			chunk = ink.Bar(centre.Sub(half), centre.Add(half), 1.1*half.Len())
		case boards:
			chunk = ink.Bar(centre.Sub(half.Mul(1.8)), centre.Add(half.Mul(1.8)), 0.7*half.Len())
		case glint, rivets:
			chunk = []ink.Pt{centre.Add(half.Mul(1.3)), centre.Sub(half.Left()), centre.Sub(half).Add(half.Left().Mul(0.6))}
		default:
			chunk = ink.Regular(centre, half.Len(), 5, half.Angle())
			for i := range chunk {
				chunk[i] = centre.Lerp(chunk[i], 0.7+0.5*s.noise(50+7*k+i))
			}
		}
		c.Inked(ink.Shade(base, 0.35*s.noise(20+k)-0.15), black, 0.7*nib(c), ink.Clockwise(chunk))
	}
}
