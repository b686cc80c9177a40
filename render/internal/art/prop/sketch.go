package prop

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
)

var (
	line  = ink.RGB(0x14172b)
	soot  = ink.RGB(0x33323f)
	tyre  = ink.RGB(0x262a40)
	glass = ink.RGB(0xbfe6f2)
	cream = ink.RGB(0xfbf3de)
	white = ink.RGB(0xfbfaf4)
	steel = ink.RGB(0xc9ccd6)
	slate = ink.RGB(0x5b6080)
	lamp  = ink.RGB(0xfff0a6)
	red   = ink.RGB(0xe03a3e)
	blue  = ink.RGB(0x2273e8)
	gold  = ink.RGB(0xedbe45)
	wood  = ink.RGB(0xb9834e)
	leaf  = ink.RGB(0x3f9159)
)

// A sketch gathers the shapes of one prop. Its unit is the prop's width: y runs from −0.5 to 0.5,
// and x from −half at the back to half at the front.
type sketch struct {
	half   float64
	paint  color.NRGBA
	seed   int
	shapes []shape
}

type shape struct {
	paint  color.NRGBA
	points []ink.Pt
	// inked shapes have an outline, and cast the shadow.
	inked bool
}

// A pose takes a sketch's points to the mat. Forward is one unit along x.
type pose struct{ centre, forward ink.Pt }

func (p pose) at(q ink.Pt) ink.Pt {
	return p.centre.Add(p.forward.Mul(q.X)).Sub(p.forward.Left().Mul(q.Y))
}

func (p pose) place(points []ink.Pt) []ink.Pt {
	placed := make([]ink.Pt, len(points))
	for i, q := range points {
		placed[i] = p.at(q)
	}
	return placed
}

func (s *sketch) inked(paint color.NRGBA, points []ink.Pt) {
	s.shapes = append(s.shapes, shape{paint, ink.Clockwise(points), true})
}

func (s *sketch) flat(paint color.NRGBA, points []ink.Pt) {
	s.shapes = append(s.shapes, shape{paint, points, false})
}

// rule is a thin straight line.
func (s *sketch) rule(paint color.NRGBA, x0, y0, x1, y1 float64) {
	s.flat(paint, ink.Bar(ink.P(x0, y0), ink.P(x1, y1), 0.03))
}

// shade is the prop's own colour, lighter or darker.
func (s *sketch) shade(by float64) color.NRGBA { return ink.Shade(s.paint, by) }

func (s *sketch) noise(k int) float64 { return ink.Noise(s.seed, k, 7) }

// along gives the middles of as many places of about that length as fit between two values of x, and their length.
func along(from, to, each float64) (middles []float64, length float64) {
	count := max(1, math.Round((to-from)/each))
	length = (to - from) / count
	for i := range int(count) {
		middles = append(middles, from+(float64(i)+0.5)*length)
	}
	return middles, length
}

// sides are the left and the right.
var sides = [2]float64{-1, 1}

func box(x0, y0, x1, y1, round float64) []ink.Pt {
	corners := ink.Box(x0, y0, x1-x0, y1-y0)
	if round == 0 {
		return corners
	}
	return ink.Rounded(corners, round)
}

// band is a box that lies evenly across the middle line.
func band(x0, x1, width, round float64) []ink.Pt { return box(x0, -width/2, x1, width/2, round) }

// taper is a band whose ends differ in width.
func taper(x0, width0, x1, width1, round float64) []ink.Pt {
	return ink.Rounded(ink.Pts(x0, -width0/2, x1, -width1/2, x1, width1/2, x0, width0/2), round)
}

func disc(x, y, radius float64) []ink.Pt {
	return ink.Regular(ink.P(x, y), radius, 12+int(40*radius), 0)
}

// lobed is a circle with a scalloped edge.
func lobed(x, y, radius float64, lobes int, turn float64) []ink.Pt {
	points := make([]ink.Pt, 6*lobes)
	for i := range points {
		bulge := 0.86 + 0.14*math.Sin(math.Pi*float64(i%6)/6)
		points[i] = ink.P(x, y).Add(ink.Polar(radius*bulge, turn+2*math.Pi*float64(i)/float64(len(points))))
	}
	return points
}

// ragged is a many-sided lump.
func (s *sketch) ragged(centre ink.Pt, radius float64, corners, key int) []ink.Pt {
	points := ink.Regular(centre, radius, corners, 6*s.noise(key))
	for i := range points {
		points[i] = centre.Lerp(points[i], 0.72+0.36*s.noise(key+i+1))
	}
	return points
}

func (s *sketch) silhouette(p pose) (polygons [][]ink.Pt) {
	for _, shape := range s.shapes {
		if shape.inked {
			polygons = append(polygons, p.place(shape.points))
		}
	}
	return polygons
}

func nib(c *ink.Canvas) float64 { return max(0.022, min(c.Px(1), 0.04)) }

// draw inks the shapes, with that share of soot on them.
func (s *sketch) draw(c *ink.Canvas, p pose, sooty float64) {
	for _, shape := range s.shapes {
		paint := ink.Mix(shape.paint, soot, sooty)
		if shape.inked {
			c.Inked(paint, line, nib(c), p.place(shape.points))
		} else {
			c.Fill(paint, p.place(shape.points))
		}
	}
}
