package mat

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/prop"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// blocks are the sections that fill cells: props, and masses of plain material.
type blocks struct {
	props []prop.Prop
	// gaps are the broken cells of a prop that has several.
	gaps map[prop.Prop][]grid.Cell
	// masses gives for a cell its place in kinds, where the first is none.
	masses map[grid.Cell]int
	kinds  []*view.Section
	// lone are plain blocks that touch no other of their kind.
	lone []*view.Section
}

// A kin is what the cells of one thing have in common.
type kin struct {
	wall, look, material, color string
	open                        bool
	// object keeps apart things that can be carried.
	object int
	// top is the height of one that can be walked on.
	top int
}

func topOf(s *view.Section) int {
	if s.Walkable {
		return s.Height
	}
	return 0
}

func (m *Mat) gatherBlocks() blocks {
	b := blocks{gaps: map[prop.Prop][]grid.Cell{}, masses: map[grid.Cell]int{}, kinds: []*view.Section{nil}}
	var order []kin
	families := map[kin]map[grid.Cell]*view.Section{}
	for i := range m.source.Sections {
		s := &m.source.Sections[i]
		if !s.Block || s.Gone {
			continue
		}
		if p, isProp := Placed(m.source.Grid, *s); isProp && s.Behind > 0 {
			b.props = append(b.props, p)
			continue
		} else if s.Behind > 0 {
			b.lone = append(b.lone, s)
			continue
		}
		key := kin{wall: s.Wall, look: s.Look, material: s.Material, color: s.Color, open: s.Open, top: topOf(s)}
		if s.Mass > 0 {
			key.object = i + 1
		}
		if families[key] == nil {
			families[key], order = map[grid.Cell]*view.Section{}, append(order, key)
		}
		if other := families[key][s.Cell]; other == nil || other.Broken {
			families[key][s.Cell] = s
		}
	}
	for _, key := range order {
		for _, group := range touching(m.source.Grid, families[key]) {
			if _, known := prop.OneCell(key.look); known && !key.open {
				m.placeProps(&b, group)
			} else {
				b.addMass(group)
			}
		}
	}
	// Wrecks lie under whatever stands.
	slices.SortStableFunc(b.props, func(p, q prop.Prop) int { return int(q.State/prop.Wrecked - p.State/prop.Wrecked) })
	return b
}

// touching sorts blocks into groups that are joined side to side. It empties the map.
func touching(g grid.Grid, left map[grid.Cell]*view.Section) (groups [][]*view.Section) {
	var all []*view.Section
	for _, s := range left {
		all = append(all, s)
	}
	slices.SortFunc(all, func(a, b *view.Section) int { return cmp.Compare(g.Index(a.Cell), g.Index(b.Cell)) })
	for _, first := range all {
		if left[first.Cell] == nil {
			continue
		}
		group := []*view.Section{first}
		delete(left, first.Cell)
		for i := 0; i < len(group); i++ {
			for _, h := range g.Headings() {
				if next := left[g.Step(group[i].Cell, h)]; next != nil && !g.Diagonal(h) {
					group = append(group, next)
					delete(left, next.Cell)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func (b *blocks) addMass(group []*view.Section) {
	if len(group) == 1 {
		b.lone = append(b.lone, group[0])
		return
	}
	for _, s := range group {
		if !s.Broken {
			b.masses[s.Cell] = len(b.kinds)
		}
	}
	b.kinds = append(b.kinds, group[0])
}

// Prop is a block as it looks by itself, at the origin, and whether it is a prop at all.
func Prop(s view.Section) (prop.Prop, bool) {
	p, known := prop.OneCell(s.Look)
	p.Color, p.Seed = s.Color, 1000*s.Cell.Column+s.Cell.Row
	switch {
	case s.Broken:
		p.State = prop.Wrecked
	case s.Damaged:
		p.State = prop.Damaged
	}
	return p, known
}

// Placed is Prop, lying along the block's cells with its front in the first.
func Placed(g grid.Grid, s view.Section) (prop.Prop, bool) {
	p, known := Prop(s)
	head, tail := endsOf(g, &s)
	p.Centre = head.Lerp(tail, 0.5)
	if s.Behind > 0 {
		p = p.Lengthened(head.Sub(tail).Len())
		p.Angle = head.Sub(tail).Angle()
	}
	return p, known
}

// endsOf gives the middles of a block's first and last cells.
func endsOf(g grid.Grid, s *view.Section) (head, tail ink.Pt) {
	head = ink.Pt(g.Centre(s.Cell))
	if cells := s.Cells(g); len(cells) > 1 {
		return head, ink.Pt(g.Centre(cells[len(cells)-1]))
	}
	return head, head
}

// placeProps makes one long thing of a group if it has the shape for it, and otherwise one for each cell.
func (m *Mat) placeProps(b *blocks, group []*view.Section) {
	if whole, fits := m.stretched(group); fits {
		var gaps []grid.Cell
		whole.State = prop.Whole
		for _, s := range group {
			if s.Broken {
				gaps = append(gaps, s.Cell)
			}
			if s.Broken || s.Damaged {
				whole.State = prop.Damaged
			}
		}
		// The seed tells changes that another cell has broken.
		whole.Seed += len(gaps)
		if len(gaps) == len(group) {
			whole.State, gaps = prop.Wrecked, nil
		}
		b.props, b.gaps[whole] = append(b.props, whole), gaps
		return
	}
	for _, s := range group {
		p, _ := Prop(*s)
		p.Centre = m.walls.centre(s.Cell)
		p.Angle = m.bearing(p, s.Cell)
		p.Centre = m.clearOfWalls(p.Centre, min(0.5, p.Width/2+0.12))
		b.props = append(b.props, p)
	}
}

// clearOfWalls moves a spot to some way from them. On hexes a straight wall passes close to every other centre.
func (m *Mat) clearOfWalls(at ink.Pt, room float64) ink.Pt {
	const inACorner = 2
	for range inACorner {
		wall := m.walls.nearest(at, room-0.01)
		if wall == nil {
			break
		}
		from, to := ink.Pt(wall.From), ink.Pt(wall.To)
		away := math.Copysign(room-at.DistanceTo(from, to), side(at, from, to))
		at = at.Add(to.Sub(from).Left().Unit().Mul(away))
	}
	return at
}

// stretched fits one prop over all of a group's cells, at whichever of the grid's angles wastes least.
func (m *Mat) stretched(group []*view.Section) (p prop.Prop, fits bool) {
	p, _ = Prop(*group[0])
	if len(group) == 1 || p.Habit() == prop.Stands {
		return p, false
	}
	turns, enough, usual := 2, 0.99, p
	if m.source.Grid.Hex {
		turns, enough = 6, 0.69
	}
	var best ink.Pt
	least := math.Inf(1)
	for turn := range turns {
		way := ink.Polar(1, math.Pi*float64(turn)/float64(turns))
		var span ink.Bounds
		for _, s := range group {
			span = span.With(ink.P(m.walls.centre(s.Cell).Dot(way), m.walls.centre(s.Cell).Dot(way.Left())))
		}
		size := span.Size()
		if area := (size.X + 1) * (size.Y + 1); area < least-0.01 && size.X >= size.Y-0.01 {
			best, least = size, area
			p.Angle, p.Centre = way.Angle(), way.Mul(span.Middle().X).Add(way.Left().Mul(span.Middle().Y))
		}
	}
	p.Length, p.Width = best.X+0.94, best.Y+min(0.88, 1.5*usual.Width)
	if p.Habit() != prop.Spreads && math.Cos(m.bearing(p, group[0].Cell)-p.Angle) < -0.1 {
		p.Angle += math.Pi
	}
	slim := p.Width <= 0.62*p.Length || p.Habit() == prop.Spreads
	overlong := p.Habit() == prop.Drives && p.Length/p.Width > 2.4*usual.Length/usual.Width
	return p, float64(len(group)) >= enough*least && slim && !overlong
}

// bearing turns a prop to suit its place: along the road, with its back to a wall, or leaning over the kerb.
func (m *Mat) bearing(p prop.Prop, cell grid.Cell) float64 {
	g := m.ground
	tarredAt := func(c grid.Cell) bool { return g.nature(g.zoneOf(c)) == tarred }
	if p.Look == "lamp post" {
		for _, way := range [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			if tarredAt(off(cell, way[0], way[1])) {
				return ink.P(float64(way[0]), float64(way[1])).Angle()
			}
		}
	}
	if p.Habit() == prop.Drives && tarredAt(cell) {
		return m.traffic(p.Centre, cell)
	}
	if wall := m.walls.nearest(p.Centre, 0.8); wall != nil && p.Habit() != prop.Stands {
		from, to := ink.Pt(wall.From), ink.Pt(wall.To)
		if side(p.Centre, from, to) > 0 {
			from, to = to, from
		}
		return to.Sub(from).Angle()
	}
	return 0
}

// traffic is the way that a vehicle points: on the right of a road, and into a parking bay.
func (m *Mat) traffic(at ink.Pt, cell grid.Cell) float64 {
	for _, road := range m.roads {
		way := road.to.Sub(road.from)
		if side(at, road.from, road.to) > 0 {
			way = way.Mul(-1)
		}
		abreast := at.Sub(road.from).Dot(way)*at.Sub(road.to).Dot(way) <= 0
		if abreast && at.DistanceTo(road.from, road.to) < road.width/2 {
			return way.Angle()
		}
	}
	if m.ground.runsAcross(cell) != (m.ground.at(cell).look == "parking") {
		return 0
	}
	return -math.Pi / 2
}

func (m *Mat) drawProps(c *ink.Canvas) {
	for _, p := range m.blocks.props {
		gaps := m.blocks.gaps[p]
		switch {
		case !p.Bounds().Meets(c.Seen()):
		case c.Scale < fine && p.State == prop.Wrecked:
		case c.Scale < fine:
			half := ink.Polar(p.Length/2, p.Angle)
			c.Fill(ink.Shade(p.Paint(), -0.2), ink.Bar(p.Centre.Sub(half), p.Centre.Add(half), p.Width))
		case len(gaps) == 0:
			p.Draw(c)
		default:
			m.drawTorn(c, p, gaps)
		}
	}
}

// drawTorn draws a prop with some of its cells broken out of it.
func (m *Mat) drawTorn(c *ink.Canvas, p prop.Prop, gaps []grid.Cell) {
	left := [][]ink.Pt{corners(p.Bounds().Grown(1))}
	for _, cell := range gaps {
		var hole []ink.Pt
		for _, corner := range m.source.Grid.Corners(cell) {
			hole = append(hole, ink.Pt(corner))
		}
		left = append(left, ink.Reversed(hole))
	}
	c.Within(left, func() { p.Draw(c) })
	for _, cell := range gaps {
		drawHeap(c, m.walls.centre(cell), p.Paint(), rivets)
	}
}
