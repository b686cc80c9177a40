package mat

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A deck is the floor of an upper storey.
type deck struct {
	lattice
	// kinds begins with none, and cells indexes it.
	kinds  []flooring
	cells  []uint16
	bounds ink.Bounds
	holed  bool
	// guessed flags the cells in which it is taken to run on under the fog. It is nil if there are none.
	guessed []bool
}

// A flooring is how a section of floor looks.
type flooring struct {
	surface
	// stuff and grain are what shows where it is broken.
	stuff           color.NRGBA
	grain           grain
	damaged, broken bool
}

// skylight is the look of a floor that can be seen through.
const skylight = "skylight"

// coverings are the looks of floors that state none. Any other material looks like concrete.
var coverings = map[string]string{
	"wood": "planks", "wooden door": "planks", "interior": "carpet", "brick": "cobbles", "stone": "marble",
	"glass": "ice", "steel": "metal", "metal door": "metal", "armored": "metal", "vault": "metal",
}

func flooringOf(s *view.Section) flooring {
	f := flooring{surface: surface{look: s.Look, color: s.Color}, damaged: s.Damaged, broken: s.Broken}
	f.stuff, f.grain = ink.RGB(materialOf(s).color), materialOf(s).grain
	switch {
	case storey.Glazed(s):
		f.look = skylight
	case s.Look == "roof":
		f.color = cmp.Or(s.Color, "#dad2c8") // Its usual grey is that of the dimmed street.
	case s.Look != "":
	case coverings[s.Material] != "":
		f.look = coverings[s.Material]
	default:
		f.look = "concrete"
	}
	return f
}

func deckOf(plan *storey.Plan, altitude int, pictures Pictures) *deck {
	d := &deck{lattice: latticeOf(plan.Grid), kinds: []flooring{{}}, cells: make([]uint16, plan.Grid.Count())}
	var last *view.Section
	kind := 0
	for i := range d.cells {
		index, ok := plan.Floor(d.Cell(i), altitude)
		if !ok {
			continue
		}
		s := &plan.Sections[index]
		if last == nil || !lookAlike(s, last) {
			f := flooringOf(s)
			if !storey.Glazed(s) {
				f.picture = pictures[Floor{s.Wall, altitude}]
			}
			if kind = slices.Index(d.kinds, f); kind < 0 {
				kind, d.kinds = len(d.kinds), append(d.kinds, f)
			}
		}
		last, d.cells[i], d.bounds = s, uint16(kind), d.bounds.With(d.centre(s.Cell))
	}
	d.bounds = d.bounds.Grown(2)
	d.holed = slices.ContainsFunc(d.kinds, func(f flooring) bool { return f.broken })
	return d
}

// runOn takes the deck as far under the fog as its ground is guessed to go.
func (d *deck) runOn(g *ground, unseen []bool) {
	for i := range unseen {
		if unseen[i] && g.cells[i] > 0 {
			if d.guessed == nil {
				d.guessed = make([]bool, len(unseen))
			}
			d.guessed[i], d.bounds = true, d.bounds.With(d.corner(d.Cell(i)), d.corner(off(d.Cell(i), 1, 1)))
		}
	}
}

// partial reports whether the deck's shape is not yet known.
func (d *deck) partial() bool { return d != nil && d.guessed != nil }

func lookAlike(a, b *view.Section) bool {
	return a.Wall == b.Wall && a.Kind == b.Kind && a.Look == b.Look && a.Material == b.Material && a.Color == b.Color &&
		a.Unbreakable == b.Unbreakable && a.Damaged == b.Damaged && a.Broken == b.Broken
}

func (d *deck) at(c grid.Cell) *flooring {
	if !d.Contains(c) {
		return &d.kinds[0]
	}
	return &d.kinds[d.cells[d.Index(c)]]
}

// laid is 1 where there is floor, or was, or is guessed to be, and otherwise 0.
func (d *deck) laid(c grid.Cell) int {
	if d == nil || !d.Contains(c) {
		return 0
	}
	if d.partial() && d.guessed[d.Index(c)] {
		return 1
	}
	return min(1, int(d.cells[d.Index(c)]))
}

func (d *deck) same(other *deck) bool {
	return d == other ||
		d != nil && other != nil && slices.Equal(d.kinds, other.kinds) && slices.Equal(d.cells, other.cells)
}

// hides reports whether nothing below can show in a cell. A hole's rim reaches into the cells round it.
func (d *deck) hides(c grid.Cell) bool {
	if look := d.at(c).look; look == "" || look == skylight {
		return false
	}
	for i := 0; d.holed && i < 9; i++ {
		if d.at(off(c, i%3-1, i/3-1)).broken {
			return false
		}
	}
	return true
}

// anyPicture gives that of one of the deck's floors, if any has one.
func (d *deck) anyPicture() *Picture {
	for _, f := range d.kinds {
		if f.picture != nil {
			return f.picture
		}
	}
	return nil
}

// floorOn is the deck's shape on a canvas, holes and all.
func (m *Mat) floorOn(c *ink.Canvas) [][]ink.Pt {
	return division{walls: m.footing, canvas: c, zoneOf: m.deck.laid, curve: sharp}.divide(c.Seen()).fills[1]
}

// drawDeck draws an upper floor over whatever is on the canvas.
func (m *Mat) drawDeck(c *ink.Canvas) {
	if !m.deck.bounds.Meets(c.Seen()) {
		return
	}
	whole, holes := m.floorOn(c), m.deck.holes(c.Seen())
	c.Within(whole, func() { drawDepth(c, holes) })
	c.Except(holes.polygons(), func() {
		m.drawFloors(c)
		c.Within(whole, func() {
			m.drawGrid(c)
			m.drawCracks(c)
			drawRims(c, holes)
		})
	})
	for _, h := range holes {
		h.drawJoists(c)
	}
}

// A hole is the gap that a broken section leaves, with what joins it to the gaps beside it.
type hole struct {
	*flooring
	at       spot
	outline  []ink.Pt
	passages [][]ink.Pt
}

type holes []hole

func (d *deck) holes(within ink.Bounds) (all holes) {
	for cell := range d.boxes(within.Grown(2)) {
		if !d.at(cell).broken {
			continue
		}
		h := hole{flooring: d.at(cell), at: spotAt(d.centre(cell))}
		h.outline = jaggedRound(h.at)
		for _, way := range d.Headings() {
			broken := func(turn int) bool { return d.at(d.Step(cell, d.Turn(way, turn))).broken }
			if broken(0) && (!d.Diagonal(way) || broken(-1) && broken(1)) {
				h.passages = append(h.passages, ink.Bar(h.at.Pt, d.centre(d.Step(cell, way)), 0.8))
			}
		}
		all = append(all, h)
	}
	return all
}

func jaggedRound(s spot) []ink.Pt {
	points := make([]ink.Pt, 20)
	for i := range points {
		reach := 0.39 + 0.06*s.noise(i) + float64(i%2)*(0.08+0.13*s.noise(i+20))
		points[i] = s.Add(ink.Polar(reach, 2*math.Pi*(float64(i)+0.7*s.noise(i+40))/float64(len(points))))
	}
	return points
}

func (all holes) polygons() (polygons [][]ink.Pt) {
	for _, h := range all {
		polygons = append(append(polygons, h.outline), h.passages...)
	}
	return polygons
}

// drawDepth darkens what shows through holes, most of all under their upper lips.
func drawDepth(c *ink.Canvas, all holes) {
	gaps := all.polygons()
	c.Fill(ink.Fade(ink.RGB(0x323960), 0.5), gaps...)
	c.Within(gaps, func() {
		c.Except(ink.Moved(gaps, ink.P(0.13, 0.18)), func() { c.Fill(ink.Fade(black, 0.6), gaps...) })
	})
}

// drawRims shows the raw stuff of the floor round its holes.
func drawRims(c *ink.Canvas, all holes) {
	if c.Scale < fine {
		return
	}
	const rim = 0.11
	c.Outline(ink.Fade(black, 0.75), rim+1.4*nib(c), all.polygons()...)
	for i, h := range all {
		c.Outline(ink.Shade(h.stuff, 0.08), rim, all[i:i+1].polygons()...)
		chunks(c, h.stuff, h.grain, h.at, 5, 0.055, func(k int) ink.Pt {
			return h.at.Add(ink.Polar(0.7+0.2*h.at.noise(k+60), 1.3*float64(k)+6*h.at.noise(59)))
		})
	}
	c.Outline(black, 2*nib(c), all.polygons()...)
}

// drawJoists lets the ends of planks or of rods stick out over a lone hole.
func (h hole) drawJoists(c *ink.Canvas) {
	if c.Scale < 2*fine || len(h.passages) > 0 || h.grain == glint {
		return
	}
	for k := 0; k < len(h.outline); k += 6 {
		root := h.outline[k]
		tip := root.Lerp(h.at.scattered(0.2, k), 0.35)
		if h.grain == boards {
			c.Inked(h.stuff, black, 0.7*nib(c), ink.Bar(root, tip, 0.07))
		} else {
			c.Stroke(black, 1.1*nib(c), []ink.Pt{root, tip})
		}
	}
}

func (m *Mat) drawCracks(c *ink.Canvas) {
	for cell := range m.deck.boxes(c.Seen().Grown(1)) {
		if f := m.deck.at(cell); f.damaged && !f.broken && c.Scale >= fine {
			s := spotAt(m.deck.centre(cell))
			for k := range 4 {
				drawCrack(c, s.Pt, s.Add(ink.Polar(0.3+0.16*s.noise(k), 1.57*float64(k)+s.noise(k+4))))
			}
		}
	}
}

// drawFallen strews the pieces of the floors that have come down here.
func (m *Mat) drawFallen(c *ink.Canvas) {
	for i := 0; i < len(m.fallen) && c.Scale >= fine; i++ {
		s := &m.fallen[i]
		if at := m.walls.centre(s.Cell); c.Seen().Grown(1).Holds(at) {
			s, stuff := spotAt(at), materialOf(s)
			c.Fill(ink.Fade(black, 0.1), blot(s, at, 0.5))
			chunks(c, ink.RGB(stuff.color), stuff.grain, s, 6, 0.09, func(k int) ink.Pt {
				return at.Add(ink.Polar(0.3+0.3*s.noise(k), 2.4*float64(k)))
			})
		}
	}
}

// panes are a skylight's, one to a cell.
func panes(b *brush) {
	b.hatch(ink.Fade(white, 0.4), 0.9, 0.2)
	var frames [][]ink.Pt
	for cell := range b.cells() {
		frames = append(frames, Plot(b.mat.source.Grid, cell))
	}
	b.Outline(black, 0.07+2*nib(b.Canvas), frames...)
	b.Outline(ink.RGB(0xfff8e7), 0.07, frames...)
}

// changedDeck lists where a floor's shape, shadow, holes or rubble differ.
func (m *Mat) changedDeck(old *Mat) (places []ink.Bounds) {
	if m.ground == old.ground {
		return nil
	}
	extent := func(s view.Section) ink.Bounds { return m.extent(&s) }
	places = differences(m.fallen, old.fallen, extent)
	if m.deck == nil {
		return places
	}
	harmed, relaid := gathering{}, gathering{}
	for i := range m.deck.cells {
		if cell := m.deck.Cell(i); m.deck.laid(cell) != old.deck.laid(cell) {
			relaid.add(m.deck.lattice, cell)
		} else if *m.deck.at(cell) != *old.deck.at(cell) {
			harmed.add(m.deck.lattice, cell)
		}
	}
	// A floor stops at walls, and so does its shadow.
	line := func(ends [2]ink.Pt) ink.Bounds { return ink.Around(ends[:]...).Grown(2 + longestShadow) }
	return slices.Concat(places, harmed.grown(0), relaid.grown(longestShadow),
		differences(m.footing.lines(), old.footing.lines(), line))
}
