// Package mat is the art of the battle mat: floors, roads, terrain, the grid, walls, props and the pen's lines.
// It draws any part at any size, onto a canvas whose units are inches, and may do so from several goroutines at once.
package mat

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// fine is the pixels to the inch below which patterns would be mere noise.
const fine = 7

var (
	black = ink.RGB(0x14172b)
	white = ink.RGB(0xffffff)
)

// nib is the width of an inked line.
func nib(c *ink.Canvas) float64 { return max(c.Px(1), 0.03) }

// A Picture lies under the grid. Origin and Size are in inches.
type Picture struct {
	Image        *ink.Pyramid
	Origin, Size ink.Pt
}

// A Mat is one storey of a map, made ready for drawing. It never changes.
type Mat struct {
	slice
	picture *Picture
	// footing is the walls at which its floors stop: its own, and those under it.
	walls, footing wallIndex
	ground         *ground
	roads          []stretch
	patches        []patch
	blocks         blocks
}

// New prepares the street of a map. It borrows what it can from old, which may be nil.
func New(source *view.Map, picture *Picture, old *Mat) *Mat {
	plan := storey.Survey(source)
	return old.renewed(plan, plan.Band(0), Pictures{{}: picture})
}

// renewed prepares a storey. It borrows what it can from the mat, which may be nil.
func (m *Mat) renewed(plan *storey.Plan, band storey.Band, pictures Pictures) *Mat {
	cut, picture := sliceOf(plan, band, pictures), pictures[Floor{}]
	if cut.deck != nil {
		picture = cut.deck.anyPicture()
	}
	if m != nil && cut.same(&m.slice) {
		same := *m
		same.source, same.picture = cut.source, picture
		return &same
	}
	l := latticeOf(plan.Grid)
	m = &Mat{slice: cut, picture: picture, walls: indexWalls(l, cut.source.Sections)}
	m.footing = m.walls
	if len(cut.under) > 0 {
		m.footing = indexWalls(l, slices.Concat(cut.source.Sections, cut.under))
	}
	m.ground, m.patches = layGround(m.walls, cut), gatherPatches(l, cut.source.Terrain)
	if m.deck != nil {
		m.deck.runOn(m.ground, cut.unseen)
	}
	m.roads = m.ground.findRoads()
	m.blocks = m.gatherBlocks()
	return m
}

// sheet is the part of the ground that is played on.
func (m *Mat) sheet() ink.Bounds { return ink.Around(ink.Pt{}, ink.Pt(m.source.Grid.Size())) }

// Ground draws all that lies flat. The street covers the whole canvas, since it goes on beyond the map, in shade.
func (m *Mat) Ground(c *ink.Canvas) {
	if m.deck != nil {
		m.drawDeck(c)
	} else {
		c.Clear(surface{}.paint())
		m.drawPicture(c, m.picture)
		m.drawFloors(c)
		m.drawGrid(c)
	}
	m.drawFallen(c)
	m.drawPatches(c)
	if area := m.source.Area; area > 0 && c.Scale*float64(area) >= fine {
		m.drawLines(c, area, max(1.5, c.Scale/24), ink.Fade(ink.RGB(0x1659bd), 0.4))
	}
	if m.deck == nil {
		m.drawEdge(c)
	}
}

func (m *Mat) drawPatches(c *ink.Canvas) {
	for i := range m.patches {
		if p := &m.patches[i]; p.bounds.Meets(c.Seen()) {
			m.drawPatch(c, p)
		}
	}
}

func (m *Mat) drawGrid(c *ink.Canvas) {
	if c.Scale < fine {
		return
	}
	strength := min(0.14, c.Scale/170)
	if m.picture != nil {
		// A pale edge keeps the lines in sight over a dark picture.
		m.drawLines(c, 1, max(1, c.Scale/70)+1, ink.Fade(white, strength))
		strength *= 2
	}
	m.drawLines(c, 1, max(1, c.Scale/70), ink.Fade(black, strength))
}

// drawEdge shades what lies beyond the map, and rules a line round it, as round a panel of a comic.
func (m *Mat) drawEdge(c *ink.Canvas) {
	seen := c.Seen().Grown(c.Px(8))
	sheet := overlap(m.sheet(), seen)
	if sheet == seen {
		return
	}
	shade, hole := 0.36, [][]ink.Pt{corners(seen)}
	if m.picture != nil {
		shade = 0.88
	}
	if m.sheet().Meets(seen) {
		hole = append(hole, ink.Reversed(corners(sheet)))
		c.Fill(ink.Fade(black, 0.8), corners(sheet.Grown(1.4*nib(c))), hole[1])
	}
	c.Fill(ink.Fade(ink.RGB(0x1f2440), shade), hole...)
}

func corners(b ink.Bounds) []ink.Pt { return ink.Box(b.Min.X, b.Min.Y, b.Size().X, b.Size().Y) }

func (m *Mat) drawPicture(c *ink.Canvas, p *Picture) {
	if p == nil || p.Size.X <= 0 || p.Size.Y <= 0 {
		return
	}
	pixels := p.Image.Wide(0.8 * p.Size.X * c.Scale)
	from, corner := pixels.Bounds(), p.Origin.Mul(c.Scale).Add(c.Shift)
	kx, ky := p.Size.X*c.Scale/float64(from.Dx()), p.Size.Y*c.Scale/float64(from.Dy())
	place := f64.Aff3{kx, 0, corner.X - kx*float64(from.Min.X), 0, ky, corner.Y - ky*float64(from.Min.Y)}
	far := ink.Pt(m.source.Grid.Size()).Mul(c.Scale).Add(c.Shift)
	onMat := c.Image.SubImage(image.Rect(int(c.Shift.X), int(c.Shift.Y), int(far.X), int(far.Y))).(*image.RGBA)
	draw.ApproxBiLinear.Transform(onMat, place, pixels, from, draw.Over, nil)
}

// drawLines draws the borders between groups of cells that many across.
func (m *Mat) drawLines(c *ink.Canvas, across int, pixels float64, paint color.NRGBA) {
	g := m.source.Grid
	first, last := g.CellAt(grid.Inches(c.Seen().Min)), g.CellAt(grid.Inches(c.Seen().Max))
	var bars [][]ink.Pt
	for row := max(0, first.Row-1); row <= min(g.Rows-1, last.Row+1); row++ {
		for column := max(0, first.Column-1); column <= min(g.Columns-1, last.Column+1); column++ {
			cell := grid.Cell{Column: column, Row: row}
			ends := g.Corners(cell)
			for side := range ends {
				next := g.Step(cell, g.Headings()[side*len(g.Headings())/len(ends)])
				together := next.Column/across == column/across && next.Row/across == row/across
				// Of two neighbours, only one draws their border.
				if g.Contains(next) && (together || side >= len(ends)/2) {
					continue
				}
				from, to := ink.Pt(ends[side]), ink.Pt(ends[(side+1)%len(ends)])
				if !g.Hex {
					from, to = snap(c, from, pixels), snap(c, to, pixels)
				}
				bars = append(bars, ink.Bar(from, to, c.Px(pixels)))
			}
		}
	}
	c.Fill(paint, bars...)
}

// snap moves a point so that upright lines that wide through it are sharp.
func snap(c *ink.Canvas, p ink.Pt, pixels float64) ink.Pt {
	p = p.Mul(c.Scale)
	return ink.P(math.Round(p.X-pixels/2), math.Round(p.Y-pixels/2)).Off(pixels/2, pixels/2).Mul(1 / c.Scale)
}
