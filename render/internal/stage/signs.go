package stage

import (
	"image"
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
)

// signs lays out a frame's plates and tags, first come first served, so that none
// covers another, or a counter, or is cut off by a panel or the edge of the view.
type signs struct {
	within image.Rectangle
	// discs are the counters and the landings.
	discs  []disc
	placed []sign
	// covered are the panels. spared are the map's labels, which only a sign with nowhere else to go may cover.
	covered, spared []image.Rectangle
}

type disc struct {
	centre ink.Pt
	radius float64
}

func (d disc) under(box image.Rectangle) bool {
	nearest := ink.P(max(float64(box.Min.X), min(d.centre.X, float64(box.Max.X))),
		max(float64(box.Min.Y), min(d.centre.Y, float64(box.Max.Y))))
	off := nearest.Sub(d.centre)
	return off.Dot(off) < d.radius*d.radius
}

type sign struct {
	paint.Tag
	box image.Rectangle
	// leader is where a line from the sign points, if it stands apart from what it names.
	leader *ink.Pt
}

func (s *signs) free(box image.Rectangle) bool {
	return box.In(s.within) && !slices.ContainsFunc(s.covered, box.Overlaps) && !slices.ContainsFunc(s.spared, box.Overlaps) &&
		!slices.ContainsFunc(s.placed, func(other sign) bool { return other.box.Overlaps(box) }) &&
		!slices.ContainsFunc(s.discs, func(d disc) bool { return d.under(box) })
}

// add puts a tag at the first of some top left corners that is free, and reports whether any was.
func (s *signs) add(tag paint.Tag, size image.Point, corners iter.Seq[image.Point]) bool {
	for corner := range corners {
		if box := (image.Rectangle{Min: corner, Max: corner.Add(size)}); s.free(box) {
			s.placed = append(s.placed, sign{Tag: tag, box: box})
			return true
		}
	}
	return false
}

// Ways from the middle of a counter, in the order in which they are tried.
var (
	belowFirst = ink.Pts(0, 1, 0, -1, 0.5, 1, -0.5, 1, 1, 0, -1, 0, 0.5, -1, -0.5, -1)
	aboveFirst = ink.Pts(0, -1, 0.5, -1, -0.5, -1, 1, 0, -1, 0, 0, 1, 0.5, 1, -0.5, 1)
	rightFirst = ink.Pts(1, -0.25, 1, 0.8, 0, -1, -1, -0.25, -1, 0.8, 1, -1, -1, -1)
)

// hides reports whether a panel lies on the middle of a disc. A sign would then seem to be about the panel.
func (s *signs) hides(d disc) bool { return slices.ContainsFunc(s.covered, toPixel(d.centre).In) }

// beside puts a tag against a disc.
func (s *signs) beside(tag paint.Tag, d disc, ways []ink.Pt) bool {
	if s.hides(d) {
		return false
	}
	size := tag.Extent()
	half := fromPixel(size).Mul(0.5)
	return s.add(tag, size, func(yield func(image.Point) bool) {
		for _, way := range ways {
			off := ink.P(way.X*(d.radius+half.X), way.Y*(d.radius+half.Y))
			if way.X == 1 || way.X == -1 {
				off.Y = way.Y * (0.1*d.radius + 1.9*half.Y)
			}
			if !yield(toPixel(d.centre.Add(off).Sub(half))) {
				return
			}
		}
	})
}

// near is beside, or failing that a little way off, on a leader.
func (s *signs) near(tag paint.Tag, d disc, ways []ink.Pt) bool {
	if s.beside(tag, d, ways) {
		return true
	}
	for ring := 1.0; ring <= 4; ring++ {
		if s.beside(tag, disc{d.centre, d.radius + 1.7*ring*tag.Size}, ways) {
			s.lead(d)
			return true
		}
	}
	spared := s.spared
	s.spared = nil
	defer func() { s.spared = spared }()
	return len(spared) > 0 && s.beside(tag, d, ways)
}

// column stacks tags beside a disc, on whichever side has room for all of them.
func (s *signs) column(tags []paint.Tag, d disc) {
	var size image.Point
	for _, tag := range tags {
		size = image.Pt(max(size.X, tag.Extent().X), size.Y+tag.Extent().Y+1)
	}
	for ring := 0.0; ring < 8 && len(tags) > 0 && !s.hides(d); ring++ {
		for _, way := range ink.Pts(1, 0, -1, 0, 0, 1, 0, -1) {
			half, reach := fromPixel(size).Mul(0.5), d.radius+(0.4+1.7*ring)*tags[0].Size
			box := boxAround(d.centre.Off(way.X*(reach+half.X), way.Y*(reach+half.Y)), half)
			if !s.free(box) {
				continue
			}
			for _, tag := range tags {
				box.Max = box.Min.Add(tag.Extent())
				s.placed = append(s.placed, sign{Tag: tag, box: box})
				box.Min.Y += tag.Extent().Y + 1
			}
			return
		}
	}
}

// lead joins the last sign to the edge of a disc, unless a panel is in the way.
func (s *signs) lead(d disc) {
	last := &s.placed[len(s.placed)-1]
	last.leader = new(d.centre.Add(last.nearest(d.centre).Sub(d.centre).Unit().Mul(0.85 * d.radius)))
	if slices.ContainsFunc(s.covered, last.line().Overlaps) {
		last.leader = nil
	}
}

// line is the box round a sign's leader.
func (s *sign) line() image.Rectangle {
	if s.leader == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: toPixel(*s.leader), Max: toPixel(s.nearest(*s.leader))}.Canon().Inset(-1)
}

// reach is the box round a sign with its leader.
func (s *sign) reach() image.Rectangle { return s.box.Union(s.line()) }

func (s *sign) nearest(to ink.Pt) ink.Pt {
	return ink.Around(fromPixel(s.box.Min), fromPixel(s.box.Max)).Grown(-s.Size / 3).Clamp(to)
}

func (s *signs) draw(dst *ebiten.Image) {
	for _, sign := range s.placed {
		if sign.leader != nil {
			from := sign.nearest(*sign.leader)
			paint.Line(dst, from, *sign.leader, 0.34*sign.Size, paint.Cream)
			paint.Line(dst, from, *sign.leader, 0.17*sign.Size, paint.Ink)
		}
	}
	for _, sign := range s.placed {
		sign.Draw(dst, sign.box)
	}
}
