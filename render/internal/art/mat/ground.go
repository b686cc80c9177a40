package mat

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A ground is the one surface that shows in each cell.
type ground struct {
	lattice
	// surfaces begins with the bare mat.
	surfaces []surface
	// cells and beyond index surfaces. Beyond is what goes on past an edge cell whose own does not.
	cells  []uint16
	beyond map[grid.Cell]int
	// raised says that there is only air where the bare mat would be.
	raised bool
}

// A surface is a floor, or terrain that hides the floor.
type surface struct {
	look, kind, color string
	// picture takes the place of the pattern, on an upper floor that has one.
	picture *Picture
}

// surfaceOf is the bare mat for a patch that lays none.
func surfaceOf(p view.Patch) surface {
	_, hides := depths[p.Kind]
	_, known := floors[p.Look]
	switch {
	case hides:
		return surface{look: p.Look, kind: p.Kind, color: p.Color}
	case known:
		return surface{look: p.Look, color: p.Color}
	case p.Kind == "":
		return surface{color: p.Color}
	}
	return surface{}
}

func (s surface) floor() floor {
	if s.kind != "" {
		return depths[s.kind]
	}
	if s.look == "" {
		return floor{color: 0xf3e8cf, nature: wild}
	}
	return floors[s.look]
}

func (s surface) paint() color.NRGBA { return ink.Parse(s.color, ink.RGB(s.floor().color)) }

func layGround(walls wallIndex, cut slice) *ground {
	g := &ground{lattice: walls.lattice, surfaces: []surface{{}}, cells: make([]uint16, walls.Count())}
	g.raised = cut.deck != nil
	if g.raised {
		g.layDeck(cut.deck)
	}
	g.lay(cut.source.Terrain)
	g.guess(walls, cut.unseen)
	if !g.raised {
		g.lookBeyond(walls)
	}
	return g
}

func (g *ground) layDeck(floor *deck) {
	zones := make([]uint16, len(floor.kinds))
	for kind, f := range floor.kinds {
		zones[kind] = uint16(g.zoneFor(f.surface))
	}
	for i, kind := range floor.cells {
		g.cells[i] = zones[kind]
	}
}

func (g *ground) zoneFor(s surface) int {
	if !slices.Contains(g.surfaces, s) {
		g.surfaces = append(g.surfaces, s)
	}
	return slices.Index(g.surfaces, s)
}

func (g *ground) lay(patches []view.Patch) {
	for _, p := range patches {
		zone := g.zoneFor(surfaceOf(p))
		for i := 0; zone > 0 && i < len(p.Cells); i++ {
			g.cells[g.Index(p.Cells[i])] = uint16(zone)
		}
	}
}

// lookBeyond has the ground outside a building's wall, or a finishing line, be like the open ground beside it.
func (g *ground) lookBeyond(walls wallIndex) {
	var ring []grid.Cell
	var open []bool
	at := grid.Cell{}
	for _, way := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for {
			outward := g.centre(at).Add(ink.P(float64(way[0]), float64(way[1])).Left().Mul(1.05))
			ring = append(ring, at)
			open = append(open, !g.at(at).floor().ends && !walls.between(g.centre(at), outward))
			if !g.Contains(off(at, way[0], way[1])) {
				break
			}
			at = off(at, way[0], way[1])
		}
	}
	area := make([]int, len(g.surfaces))
	for _, zone := range g.cells {
		area[zone]++
	}
	nearest := func(from, way int) (zone int) {
		for step := 1; step < len(ring); step++ {
			if k := (from + len(ring) + way*step) % len(ring); open[k] && ring[k] != ring[from] {
				return int(g.cells[g.Index(ring[k])])
			}
		}
		return 0
	}
	g.beyond = map[grid.Cell]int{}
	for i, cell := range ring {
		if !open[i] {
			g.beyond[cell] = nearest(i, 1)
			if other := nearest(i, -1); area[other] > area[g.beyond[cell]] {
				g.beyond[cell] = other
			}
		}
	}
}

// zoneOf goes on for ever beyond the map.
func (g *ground) zoneOf(c grid.Cell) int {
	near := g.onMap(c)
	if near != c {
		if g.raised {
			return 0
		}
		if zone, differs := g.beyond[near]; differs {
			return zone
		}
	}
	return int(g.cells[g.Index(near)])
}

func (g *ground) at(c grid.Cell) surface { return g.surfaces[g.zoneOf(c)] }

func (g *ground) nature(zone int) nature { return g.surfaces[zone].floor().nature }

func (g *ground) curve(a, b int) float64 {
	one, other := min(g.nature(a), g.nature(b)), max(g.nature(a), g.nature(b))
	switch {
	case g.raised && min(a, b) == 0:
	case one == paved && other == tarred, one >= tarred && other == wild, one == wet && other >= paved:
		return gentle
	case one == wet:
		return 0.12
	}
	return 0
}

func (m *Mat) drawFloors(c *ink.Canvas) {
	g := m.ground
	d := division{walls: m.footing, canvas: c, zoneOf: g.zoneOf, curve: g.curve}.divide(c.Seen())
	for _, zone := range d.zones() {
		// Under a picture, bare ground is the picture.
		if zone == 0 && (g.raised || m.picture != nil) {
			continue
		}
		paint := g.surfaces[zone].paint()
		if g.surfaces[zone].look == skylight {
			paint = ink.Fade(paint, 0.5)
		}
		c.Fill(paint, d.fills[zone]...)
		if picture := g.surfaces[zone].picture; picture != nil {
			c.Within(d.fills[zone], func() { c.Layer(func() { m.drawPicture(c, picture) }) })
		} else if c.Scale >= fine {
			c.Within(d.fills[zone], func() { m.dress(c, d, zone) })
		}
	}
	var strong, faint, brinks [][]ink.Pt
	for _, b := range d.borders {
		switch one, other := g.nature(b.a), g.nature(b.b); {
		case g.raised && min(b.a, b.b) == 0:
			brinks = append(brinks, b.line)
		case one == tarred && other == tarred:
		case one == other:
			faint = append(faint, b.line)
		default:
			strong = append(strong, b.line)
		}
	}
	c.Stroke(ink.Fade(black, 0.4), max(c.Px(1), 0.02), faint...)
	c.Stroke(black, nib(c), strong...)
	c.Stroke(black, 2*nib(c), brinks...)
}

// dress draws the pattern of one zone, and what lies along its edges.
func (m *Mat) dress(c *ink.Canvas, d *division, zone int) {
	g := m.ground
	s := g.surfaces[zone]
	var over ink.Bounds
	for _, polygon := range d.fills[zone] {
		over = over.With(polygon...)
	}
	b := &brush{Canvas: c, mat: m, surface: s, base: s.paint(), over: overlap(over, c.Seen())}
	b.edges = d.edgesOf(zone, every)
	if pattern := s.floor().pattern; pattern != nil {
		pattern(b)
	}
	if g.nature(zone) >= paved && g.nature(zone) != tarred {
		kerbs := d.edgesOf(zone, func(other int) bool { return g.nature(other) == tarred })
		c.Stroke(ink.RGB(0xaba69e), 0.2+c.Px(2), kerbs...)
		c.Stroke(ink.RGB(0xe2ded5), 0.2, kerbs...)
	}
	if !ink.Light(ink.Shade(b.base, 0.35)) {
		m.drawLines(c, 1, 1, ink.Fade(white, 0.13))
	}
}

// overlap is the part of a that lies in b.
func overlap(a, b ink.Bounds) ink.Bounds { return ink.Around(a.Clamp(b.Min), a.Clamp(b.Max)) }
