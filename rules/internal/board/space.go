package board

import (
	"sync"

	"github.com/solarlune/resolv"

	"knockback/rules/grid"
)

const (
	// unit is one step of the grid's lattice. Points snap to 1/128 of it and
	// cover is measured at 9/10 of it, and both must come out even: resolv adds 1
	// to its numerators, which only even coordinates turn into a pure tie-break.
	unit = 1280
	snap = unit / 128
	// bucket is the side of one of the Space's cells.
	bucket = 4 * unit
	// margin keeps a step off the map's edge inside the Space, which starts at 0.
	margin = 2 * bucket
)

// A space finds the wall edges that a line meets. It uses resolv's Space as a
// bucket grid and its line test as a yes or no, and none of its other queries,
// which are inexact and share package variables. Once built it is only read.
type space struct{ buckets *resolv.Space }

// An edge is one straight side of a section. Resolv swaps a line's ends, so we keep our own.
type edge struct {
	a, b    resolv.Vector
	section int
}

// shapeMaking guards the counter in resolv's constructors.
var shapeMaking sync.Mutex

func vector(p grid.Point) resolv.Vector {
	return resolv.Vector{X: float64(p.X + margin), Y: float64(p.Y + margin)}
}

func newSpace(g grid.Grid, sections []Section) space {
	if len(sections) == 0 {
		return space{}
	}
	far := centre(g, grid.Cell{Column: g.Columns, Row: g.Rows})
	buckets := resolv.NewSpace(far.X+2*margin, far.Y+2*margin, bucket, bucket)
	shapeMaking.Lock()
	defer shapeMaking.Unlock()
	for i, section := range sections {
		for p, q := range section.edges(g) {
			e := &edge{vector(p), vector(q), i}
			line := resolv.NewLine(e.a.X, e.a.Y, e.b.X, e.b.Y)
			line.SetData(e)
			buckets.Add(line)
		}
	}
	return space{buckets}
}

// meets reports whether the line from p to q meets a section for which counts
// is true. It may ask about a section more than once.
// Each section that is met is passed to found, which says whether to stop.
func (s space) meets(p, q grid.Point, counts, found func(section int) bool) bool {
	if s.buckets == nil {
		return false
	}
	if p.X > q.X {
		p, q = q, p
	}
	from, to := vector(p), vector(q)
	x0, y0, x1, y1 := int64(from.X), int64(from.Y), int64(to.X), int64(to.Y)
	for column := x0 / bucket; column <= x1/bucket; column++ {
		enters, leaves := y0, y1
		if run := x1 - x0; run > 0 {
			enters = (y0*run + (y1-y0)*(max(x0, column*bucket)-x0)) / run
			leaves = (y0*run + (y1-y0)*(min(x1, (column+1)*bucket)-x0)) / run
		}
		for row := min(enters, leaves) / bucket; row <= max(enters, leaves)/bucket; row++ {
			cell := s.buckets.Cell(int(column), int(row))
			if cell == nil {
				continue
			}
			for _, shape := range cell.Shapes {
				if e, _ := shape.Data().(*edge); !aside(from, to, e.a, e.b) && crosses(from, to, e.a, e.b) && counts(e.section) && found(e.section) {
					return true
				}
			}
		}
	}
	return false
}

// aside reports whether a and b lie strictly on one side of the line through p
// and q, as most edges in a bucket do. The products are exact.
func aside(p, q, a, b resolv.Vector) bool {
	dx, dy := q.X-p.X, q.Y-p.Y
	return (dx*(a.Y-p.Y)-dy*(a.X-p.X))*(dx*(b.Y-p.Y)-dy*(b.X-p.X)) > 0
}

// segment is a value of resolv's unexported line type, to copy.
var segment = resolv.NewLine(0, 0, 2, 2).Lines()[0]

// crosses tries both lines both ways round. Each of resolv's tests leaves out
// one end, and only together do they count every touch.
func crosses(p, q, a, b resolv.Vector) bool {
	return halfCrosses(p, q, a, b) || halfCrosses(p, q, b, a) || halfCrosses(q, p, a, b) || halfCrosses(q, p, b, a)
}

func halfCrosses(p, q, a, b resolv.Vector) bool {
	ray, wall := segment, segment
	ray.Start, ray.End, wall.Start, wall.End = p, q, a, b
	_, met := ray.IntersectionPointsLine(wall)
	return met
}
