package contour

import (
	"image"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/view"
)

// Walls are the standing walls of a map, by the square inches that they pass near.
type Walls map[image.Point][][2]ink.Pt

// halfWall is how far the face of a wall is from its line.
const halfWall = 0.13

// WallsIn indexes the walls in a part of one storey of a map.
func WallsIn(m *view.Map, part ink.Bounds, band storey.Band) Walls {
	walls := Walls{}
	for i := range m.Sections {
		s := &m.Sections[i]
		if !band.Meets(s) {
			continue
		}
		ends := [2]ink.Pt{ink.Pt(s.From), ink.Pt(s.To)}
		near := ink.Around(ends[:]...).Grown(0.6)
		if s.Block || s.Broken || s.Gone || s.Open || !near.Meets(part) {
			continue
		}
		first, last := squareOf(near.Min), squareOf(near.Max)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				walls[image.Pt(x, y)] = append(walls[image.Pt(x, y)], ends)
			}
		}
	}
	return walls
}

func squareOf(p ink.Pt) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// along moves a corner of a side to the near face of the wall that stands across that side, if one does.
func (w Walls) along(corner ink.Pt, s side, inset float64) ink.Pt {
	const slack = 0.02
	for _, wall := range w[squareOf(s.inner.Lerp(s.outer, 0.5))] {
		normal := wall[1].Sub(wall[0]).Unit().Left()
		inner, outer := s.inner.Sub(wall[0]).Dot(normal), s.outer.Sub(wall[0]).Dot(normal)
		if math.Abs(inner) < slack || inner*outer > 0 ||
			s.inner.Lerp(s.outer, inner/(inner-outer)).DistanceTo(wall[0], wall[1]) > slack {
			continue
		}
		face := math.Copysign(halfWall+inset, inner)
		return corner.Add(normal.Mul(face - corner.Sub(wall[0]).Dot(normal)))
	}
	return corner
}
