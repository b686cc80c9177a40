package place

import (
	"image"
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/pixel"
)

// Signs lays out a frame's plates and tags, first come first served, so that none
// covers another, or a counter, or is cut off by a panel or the edge of the view.
type Signs struct {
	Within image.Rectangle
	// Discs are the counters and the landings.
	Discs  []Disc
	Placed []Sign
	// Covered are the panels. Spared are the map's labels, which only a sign with nowhere else to go may cover.
	Covered, Spared []image.Rectangle
}

// A Disc is something round that a sign stands against.
type Disc struct {
	Centre ink.Pt
	Radius float64
}

// Under reports whether a box covers any of the disc.
func (d Disc) Under(box image.Rectangle) bool {
	nearest := ink.P(max(float64(box.Min.X), min(d.Centre.X, float64(box.Max.X))),
		max(float64(box.Min.Y), min(d.Centre.Y, float64(box.Max.Y))))
	off := nearest.Sub(d.Centre)
	return off.Dot(off) < d.Radius*d.Radius
}

// A Sign is a plate or a tag, and the pixels that it takes.
type Sign struct {
	paint.Tag
	Box image.Rectangle
	// leader is where a line from the sign points, if it stands apart from what it names.
	leader *ink.Pt
}

func (s *Signs) free(box image.Rectangle) bool {
	return box.In(s.Within) && !slices.ContainsFunc(s.Covered, box.Overlaps) && !slices.ContainsFunc(s.Spared, box.Overlaps) &&
		!slices.ContainsFunc(s.Placed, func(other Sign) bool { return other.Box.Overlaps(box) }) &&
		!slices.ContainsFunc(s.Discs, func(d Disc) bool { return d.Under(box) })
}

// Add puts a tag at the first of some top left corners that is free, and reports whether any was.
func (s *Signs) Add(tag paint.Tag, size image.Point, corners iter.Seq[image.Point]) bool {
	for corner := range corners {
		if box := (image.Rectangle{Min: corner, Max: corner.Add(size)}); s.free(box) {
			s.Placed = append(s.Placed, Sign{Tag: tag, Box: box})
			return true
		}
	}
	return false
}

// Ways from the middle of a counter, in the order in which they are tried.
var (
	BelowFirst = ink.Pts(0, 1, 0, -1, 0.5, 1, -0.5, 1, 1, 0, -1, 0, 0.5, -1, -0.5, -1)
	AboveFirst = ink.Pts(0, -1, 0.5, -1, -0.5, -1, 1, 0, -1, 0, 0, 1, 0.5, 1, -0.5, 1)
	RightFirst = ink.Pts(1, -0.25, 1, 0.8, 0, -1, -1, -0.25, -1, 0.8, 1, -1, -1, -1)
)

// hides reports whether a panel lies on the middle of a disc. A sign would then seem to be about the panel.
func (s *Signs) hides(d Disc) bool { return slices.ContainsFunc(s.Covered, pixel.Of(d.Centre).In) }

// Beside puts a tag against a disc.
func (s *Signs) Beside(tag paint.Tag, d Disc, ways []ink.Pt) bool {
	if s.hides(d) {
		return false
	}
	size := tag.Extent()
	half := pixel.Pt(size).Mul(0.5)
	return s.Add(tag, size, func(yield func(image.Point) bool) {
		for _, way := range ways {
			off := ink.P(way.X*(d.Radius+half.X), way.Y*(d.Radius+half.Y))
			if way.X == 1 || way.X == -1 {
				off.Y = way.Y * (0.1*d.Radius + 1.9*half.Y)
			}
			if !yield(pixel.Of(d.Centre.Add(off).Sub(half))) {
				return
			}
		}
	})
}

// Near is Beside, or failing that a little way off, on a leader.
func (s *Signs) Near(tag paint.Tag, d Disc, ways []ink.Pt) bool {
	if s.Beside(tag, d, ways) {
		return true
	}
	for ring := 1.0; ring <= 4; ring++ {
		if s.Beside(tag, Disc{Centre: d.Centre, Radius: d.Radius + 1.7*ring*tag.Size}, ways) {
			s.Lead(d)
			return true
		}
	}
	spared := s.Spared
	s.Spared = nil
	defer func() { s.Spared = spared }()
	return len(spared) > 0 && s.Beside(tag, d, ways)
}

// Column stacks tags beside a Disc, on whichever side has room for all of them.
func (s *Signs) Column(tags []paint.Tag, d Disc) {
	var size image.Point
	for _, tag := range tags {
		size = image.Pt(max(size.X, tag.Extent().X), size.Y+tag.Extent().Y+1)
	}
	for ring := 0.0; ring < 8 && len(tags) > 0 && !s.hides(d); ring++ {
		for _, way := range ink.Pts(1, 0, -1, 0, 0, 1, 0, -1) {
			half, reach := pixel.Pt(size).Mul(0.5), d.Radius+(0.4+1.7*ring)*tags[0].Size
			box := pixel.Around(d.Centre.Off(way.X*(reach+half.X), way.Y*(reach+half.Y)), half)
			if !s.free(box) {
				continue
			}
			for _, tag := range tags {
				box.Max = box.Min.Add(tag.Extent())
				s.Placed = append(s.Placed, Sign{Tag: tag, Box: box})
				box.Min.Y += tag.Extent().Y + 1
			}
			return
		}
	}
}

// Lead joins the last sign to the edge of a Disc, unless a panel is in the way.
func (s *Signs) Lead(d Disc) {
	last := &s.Placed[len(s.Placed)-1]
	last.leader = new(d.Centre.Add(last.nearest(d.Centre).Sub(d.Centre).Unit().Mul(0.85 * d.Radius)))
	if slices.ContainsFunc(s.Covered, last.line().Overlaps) {
		last.leader = nil
	}
}

// line is the box round a sign's leader.
func (s *Sign) line() image.Rectangle {
	if s.leader == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: pixel.Of(*s.leader), Max: pixel.Of(s.nearest(*s.leader))}.Canon().Inset(-1)
}

func (s *Sign) nearest(to ink.Pt) ink.Pt {
	return ink.Around(pixel.Pt(s.Box.Min), pixel.Pt(s.Box.Max)).Grown(-s.Size / 3).Clamp(to)
}

// Under reports whether any of some boxes lies on a sign or its leader.
func (s *Signs) Under(boxes []image.Rectangle) bool {
	return slices.ContainsFunc(s.Placed, func(sign Sign) bool {
		return slices.ContainsFunc(boxes, sign.Box.Union(sign.line()).Overlaps)
	})
}

// Draw draws the leaders, and the signs over them.
func (s *Signs) Draw(dst *ebiten.Image) {
	for _, sign := range s.Placed {
		if sign.leader != nil {
			from := sign.nearest(*sign.leader)
			paint.Line(dst, from, *sign.leader, 0.34*sign.Size, paint.Cream)
			paint.Line(dst, from, *sign.leader, 0.17*sign.Size, paint.Ink)
		}
	}
	for _, sign := range s.Placed {
		sign.Draw(dst, sign.Box)
	}
}
