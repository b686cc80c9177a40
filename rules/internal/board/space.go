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

// A space finds the wall edges that a line meets. It uses resolv's Space to sort
// edges into buckets and its line test as a yes or no, and none of its other queries,
// which are inexact and share package variables. Once built it is only read.
type space struct {
	// first holds the edges that the map began with, bucket after bucket, and starts says where each bucket's begin.
	first  []*edge
	starts []int32
	// later holds the edges of those built since, in buckets laid out alike, row by row.
	later         paged[*chain[*edge]]
	columns, rows int
}

// fewSections is the most that are not worth a Space, which takes megabytes on a large map even if it is empty.
const fewSections = 16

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

// with gives the space after some of a board's sections have been built.
func (s space) with(b *Building, sections []int) space {
	var edges []*edge
	for _, i := range sections {
		for p, q := range b.Section(i).edges(b.Grid) {
			edges = append(edges, &edge{vector(p), vector(q), i})
		}
	}
	far := centre(b.Grid, grid.Cell{Column: b.Grid.Columns, Row: b.Grid.Rows})
	width, height := far.X+2*margin, far.Y+2*margin
	s.columns, s.rows = width/bucket+1, height/bucket+1
	if len(sections) == b.sectionCount && len(sections) > fewSections {
		s.copyOut(index(edges, width, height))
	} else if len(edges) > 0 {
		s.patch(edges)
	}
	return s
}

func index(edges []*edge, width, height int) *resolv.Space {
	buckets := resolv.NewSpace(width, height, bucket, bucket)
	shapeMaking.Lock()
	defer shapeMaking.Unlock()
	for _, e := range edges {
		line := resolv.NewLine(e.a.X, e.a.Y, e.b.X, e.b.Y)
		line.SetData(e)
		buckets.Add(line)
	}
	return buckets
}

// copyOut keeps the buckets in two flat lists, which are far smaller than a Space, and quicker to read.
func (s *space) copyOut(buckets *resolv.Space) {
	s.starts = make([]int32, 1, s.columns*s.rows+1)
	for i := range s.columns * s.rows {
		if cell := buckets.Cell(i%s.columns, i/s.columns); cell != nil {
			for _, shape := range cell.Shapes {
				e, _ := shape.Data().(*edge)
				s.first = append(s.first, e)
			}
		}
		s.starts = append(s.starts, int32(len(s.first)))
	}
}

// patch puts each edge in the later buckets that its bounds touch.
func (s *space) patch(edges []*edge) {
	if s.later == nil {
		s.later = filled[*chain[*edge]](s.columns*s.rows, nil)
	}
	shared := s.later
	for _, e := range edges {
		left, right := bucketsAcross(e.a.X, e.b.X, s.columns)
		top, bottom := bucketsAcross(e.a.Y, e.b.Y, s.rows)
		for row := top; row <= bottom; row++ {
			for i := row*s.columns + left; i <= row*s.columns+right; i++ {
				s.later.set(shared, i, &chain[*edge]{e, s.later.at(i)})
			}
		}
	}
}

func bucketsAcross(a, b float64, count int) (first, last int) {
	return max(0, int(min(a, b))/bucket), min(count-1, int(max(a, b))/bucket)
}

// meets reports whether the line from p to q meets an edge for which counts is true. It asks only about those that
// it meets, but may ask about one more than once.
func (s *space) meets(p, q grid.Point, counts func(*edge) bool) bool {
	if s.starts == nil && s.later == nil {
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
			for _, e := range s.firstEdges(int(column), int(row)) {
				if !aside(from, to, e.a, e.b) && crosses(from, to, e.a, e.b) && counts(e) {
					return true
				}
			}
			for link := s.laterEdges(int(column), int(row)); link != nil; link = link.rest {
				e := link.value
				if !aside(from, to, e.a, e.b) && crosses(from, to, e.a, e.b) && counts(e) {
					return true
				}
			}
		}
	}
	return false
}

func (s *space) firstEdges(column, row int) []*edge {
	if s.starts == nil || uint(column) >= uint(s.columns) || uint(row) >= uint(s.rows) {
		return nil
	}
	i := row*s.columns + column
	return s.first[s.starts[i]:s.starts[i+1]]
}

func (s *space) laterEdges(column, row int) *chain[*edge] {
	if s.later == nil || uint(column) >= uint(s.columns) || uint(row) >= uint(s.rows) {
		return nil
	}
	return s.later.at(row*s.columns + column)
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
