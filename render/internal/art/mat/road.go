package mat

import (
	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
)

// A stretch is a length of road whose sides are straight and unbroken. Junctions lie between stretches, unmarked.
type stretch struct {
	// from and to are the ends of its middle line.
	from, to ink.Pt
	width    float64
	lanes    int
}

const (
	widestRoad = 12
	// forever is further, in inches, than can be seen beyond a map.
	forever = 1000
)

func (s stretch) bounds() ink.Bounds { return ink.Around(s.from, s.to).Grown(s.width) }

func (g *ground) carriesTraffic(c grid.Cell) bool {
	look := g.surfaces[g.cells[g.Index(c)]].look
	return look == "road" || look == "crossing"
}

// findRoads finds the stretches that run across the map, and then those that run down it.
func (g *ground) findRoads() (roads []stretch) {
	for _, s := range g.surfaces {
		if s.look == "road" {
			return append(roadSurvey{g, false}.stretches(), roadSurvey{g, true}.stretches()...)
		}
	}
	return nil
}

// A roadSurvey counts cells along and across the roads that run one way.
type roadSurvey struct {
	*ground
	down bool
}

func (r roadSurvey) road(along, across int) bool {
	cell := grid.Cell{Column: along, Row: across}
	if r.down {
		cell = grid.Cell{Column: across, Row: along}
	}
	return r.Contains(cell) && r.carriesTraffic(cell)
}

func (r roadSurvey) at(along, across float64) ink.Pt {
	if r.down {
		return r.spot(across, along)
	}
	return r.spot(along, across)
}

// widthAt is that of a road whose side is at this cell, or 0.
func (r roadSurvey) widthAt(along, side int) (width int) {
	for !r.road(along, side-1) && width <= widestRoad && r.road(along, side+width) {
		width++
	}
	return width
}

func (r roadSurvey) stretches() (roads []stretch) {
	length, breadth := r.Columns, r.Rows
	if r.down {
		length, breadth = breadth, length
	}
	for side := range breadth {
		for first, end := 0, 1; first < length; first, end = end, end+1 {
			width := r.widthAt(first, side)
			for width > 0 && r.widthAt(end, side) == width {
				end++
			}
			if width < 2 || width > widestRoad || !r.longerThanWide(first, side+width/2, width) {
				continue
			}
			from, to := float64(first), float64(end)
			if first == 0 {
				from = -forever
			}
			if end == length {
				to += forever
			}
			middle, across := float64(side)+float64(width)/2, r.at(0, float64(width)).Sub(r.at(0, 0)).Len()
			roads = append(roads, stretch{r.at(from, middle), r.at(to, middle), across, width / 2})
		}
	}
	return roads
}

func (r roadSurvey) longerThanWide(along, across, width int) bool {
	length := 1
	for _, way := range []int{-1, 1} {
		for i := along + way; length <= width && r.road(i, across); i += way {
			length++
		}
	}
	return length > width
}

// runsAcross reports whether the surface at a cell is longer from left to right than from top to bottom.
func (g *ground) runsAcross(c grid.Cell) bool {
	run := func(columns, rows int) (length int) {
		for _, way := range []int{-1, 1} {
			for i := 1; i <= widestRoad; i++ {
				next := off(c, way*i*columns, way*i*rows)
				if !g.Contains(next) || g.zoneOf(next) != g.zoneOf(c) {
					break
				}
				length++
			}
		}
		return length
	}
	return run(1, 0) >= run(0, 1)
}

func asphalt(b *brush) {
	b.speckle(-0.08, 0.5, 0.018)
	for _, s := range some(b.lattice(6.3, 4.7, 3.1), 0.55) {
		at := s.scattered(0.9, 1)
		whole := true
		for _, p := range ink.Box(at.X-0.3, at.Y-0.3, 0.6, 0.6) {
			whole = whole && b.mat.ground.at(b.mat.walls.boxAt(p)) == b.surface
		}
		if whole && b.surface.color == "" {
			manhole(b, at)
		}
	}
}

func manhole(b *brush, at ink.Pt) {
	b.Inked(ink.Shade(b.base, -0.14), black, 0.8*nib(b.Canvas), b.Round(at, 0.19))
	b.Stroke(ink.Fade(black, 0.6), b.Px(1), figure(at, 0.08, -1.2, -1, 1.2, -1), figure(at, 0.08, -1.7, 0, 1.7, 0),
		figure(at, 0.08, -1.2, 1, 1.2, 1))
}

func road(b *brush) {
	asphalt(b)
	for _, s := range b.mat.roads {
		if s.bounds().Meets(b.over) {
			s.draw(b)
		}
	}
}

func (s stretch) draw(b *brush) {
	way := s.to.Sub(s.from).Unit()
	// Distances are from the map's corner, so that dashes keep their places whatever part is drawn.
	first := max(s.from.Dot(way)+0.15, b.over.Min.Dot(way)-1)
	last := min(s.to.Dot(way)-0.15, b.over.Max.Dot(way)+1)
	at := func(along, aside float64) ink.Pt {
		return s.from.Add(way.Mul(along - s.from.Dot(way))).Add(way.Left().Mul(aside))
	}
	if first >= last {
		return
	}
	dashed, pen := []float64{0}, max(0.05, b.Px(1))
	if s.lanes >= 2 {
		dashed = nil
		b.Fill(ink.RGB(0xe5c75e), ink.Bar(at(first, -pen), at(last, -pen), 0.9*pen),
			ink.Bar(at(first, pen), at(last, pen), 0.9*pen))
	}
	if s.lanes >= 3 {
		dashed = []float64{-s.width / 4, s.width / 4}
	}
	var marks [][]ink.Pt
	for inch := int(first) - 1; float64(inch) < last+1; inch++ {
		from := float64(inch) + 0.22
		if from < s.from.Dot(way) || from+0.56 > s.to.Dot(way) {
			continue
		}
		for _, aside := range dashed {
			marks = append(marks, ink.Bar(at(from, aside), at(from+0.56, aside), pen))
		}
		open := func(along float64) bool { return b.mat.ground.at(b.mat.walls.boxAt(at(along, 0))) == b.surface }
		if s.lanes >= 2 && inch&7 == 2 && open(from-0.3) && open(from+0.9) {
			lane := s.width / float64(2*(len(dashed)/2+1)) / 2
			marks = append(marks, arrow(at(from+0.28, -lane), way), arrow(at(from+0.28, lane), way.Mul(-1)))
		}
	}
	b.Fill(ink.Fade(roadPaint, 0.8), marks...)
}

func arrow(at, way ink.Pt) []ink.Pt {
	points := ink.Pts(-0.35, -0.04, 0.08, -0.04, 0.08, -0.15, 0.37, 0, 0.08, 0.15, 0.08, 0.04, -0.35, 0.04)
	for i, p := range points {
		points[i] = at.Add(way.Mul(p.X)).Sub(way.Left().Mul(p.Y))
	}
	return points
}

// crossing lays its bars along the traffic, which comes from where there is more road.
func crossing(b *brush) {
	g := b.mat.ground
	var bars [][]ink.Pt
	for cell := range b.cells() {
		// at takes a share of the box along the traffic, and one across it.
		at := func(along, across float64) ink.Pt { return g.corner(cell).Off(along*g.across, across) }
		back, ahead := off(cell, -1, 0), off(cell, 1, 0)
		if g.walkedAcross(cell) {
			at = func(along, across float64) ink.Pt { return g.corner(cell).Off(across*g.across, along) }
			back, ahead = off(cell, 0, -1), off(cell, 0, 1)
		}
		from, to := 0.0, 1.0
		if g.zoneOf(back) != g.zoneOf(cell) {
			from = 0.08
		}
		if g.zoneOf(ahead) != g.zoneOf(cell) {
			to = 0.92
		}
		for _, across := range []float64{0.11, 0.61} {
			bars = append(bars, corners(ink.Around(at(from, across), at(to, across+0.28))))
		}
	}
	b.Fill(ink.Fade(roadPaint, 0.92), bars...)
}

// walkedAcross reports whether a crossing leads from left to right.
func (g *ground) walkedAcross(c grid.Cell) bool {
	roadsAt := func(columns, rows int) (count int) {
		for _, way := range []int{-1, 1} {
			end := c
			for i := 0; i < widestRoad && g.zoneOf(end) == g.zoneOf(c); i++ {
				end = off(end, way*columns, way*rows)
			}
			if g.Contains(end) && g.nature(g.zoneOf(end)) == tarred {
				count++
			}
		}
		return count
	}
	if across, down := roadsAt(1, 0), roadsAt(0, 1); across != down {
		return down > across
	}
	return g.runsAcross(c)
}

// parking has a bay to a cell, side by side along its length.
func parking(b *brush) {
	g := b.mat.ground
	var lines [][]ink.Pt
	for cell := range b.cells() {
		a, c := g.corner(cell), g.corner(off(cell, 1, 1))
		if g.runsAcross(g.onMap(cell)) {
			lines = append(lines, ink.Pts(a.X, a.Y, a.X, c.Y), ink.Pts(c.X, a.Y, c.X, c.Y))
		} else {
			lines = append(lines, ink.Pts(a.X, a.Y, c.X, a.Y), ink.Pts(a.X, c.Y, c.X, c.Y))
		}
	}
	b.Stroke(ink.Fade(roadPaint, 0.8), max(0.06, b.Px(1)), lines...)
}
