// Package mat is the art of the battle mat: paper, grid, floors, terrain, reach
// and walls. It draws any part at any size, onto a canvas whose units are
// inches, and may do so from several goroutines at once.
package mat

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Margin is how far, in inches, any art strays beyond the grid.
const Margin = 0.6

// fine is the pixels to the inch below which patterns would be mere noise.
const fine = 7

var (
	paper = ink.RGB(0xf1ebdc)
	black = ink.RGB(0x1d1a1c)
	white = ink.RGB(0xffffff)
)

// A Picture lies under the grid. Origin and Size are in inches.
type Picture struct {
	Image        *ink.Pyramid
	Origin, Size ink.Pt
}

// A Mat is a map made ready for drawing.
type Mat struct {
	source  *view.Map
	picture *Picture
	patches []patch
	blocks  []block
}

// A patch is terrain with its outline.
type patch struct {
	view.Patch
	region
}

// New prepares a map. It borrows what it can from old, which may be nil.
func New(source *view.Map, picture *Picture, old *Mat) *Mat {
	m := &Mat{source: source, picture: picture, blocks: gatherBlocks(source)}
	for i, p := range source.Terrain {
		if old != nil && i < len(old.patches) && old.source.Grid == source.Grid && samePatch(p, old.patches[i].Patch) {
			m.patches = append(m.patches, old.patches[i])
			continue
		}
		outline := trace(source.Grid, p.Cells)
		if p.Kind != "" {
			outline = outline.softened(source.Grid)
		}
		m.patches = append(m.patches, patch{p, outline})
	}
	return m
}

func samePatch(a, b view.Patch) bool {
	return a.Kind == b.Kind && a.Look == b.Look && a.Color == b.Color && slices.Equal(a.Cells, b.Cells)
}

// Changes lists where the ground and the walls look different from old's.
func (m *Mat) Changes(old *Mat) (ground, walls []ink.Bounds) {
	for _, pair := range [][2]*Mat{{m, old}, {old, m}} {
		one, other := pair[0], pair[1]
		for i, p := range one.patches {
			if i >= len(other.patches) || !samePatch(p.Patch, other.patches[i].Patch) {
				ground = append(ground, p.bounds.Grown(Margin))
			}
		}
		for i, s := range one.source.Sections {
			if i >= len(other.source.Sections) || s != other.source.Sections[i] {
				walls = append(walls, one.extent(&s))
			}
		}
	}
	return ground, walls
}

// Ground draws all that lies flat.
func (m *Mat) Ground(c *ink.Canvas) {
	g := m.source.Grid
	sheet, seen := ink.Around(ink.Pt{}, ink.Pt(g.Size())).Grown(0.1), c.Seen().Grown(c.Px(2))
	c.Fill(paper, corners(ink.Around(seen.Clamp(sheet.Min), seen.Clamp(sheet.Max))))
	m.drawPicture(c)
	for i := range m.patches {
		if p := &m.patches[i]; p.bounds.Grown(Margin).Meets(seen) {
			drawPatch(c, g, p)
		}
	}
	if c.Scale >= fine {
		strength := min(0.2, c.Scale/120)
		if m.picture != nil {
			// A pale edge keeps the lines in sight over a dark picture.
			m.drawLines(c, 1, max(1, c.Scale/60)+1, ink.Fade(white, 0.7*strength))
			strength *= 1.5
		}
		m.drawLines(c, 1, max(1, c.Scale/60), ink.Fade(ink.RGB(0x40382c), strength))
	}
	if area := m.source.Area; area > 0 && c.Scale*float64(area) >= fine {
		m.drawLines(c, area, max(1.5, c.Scale/16), ink.Fade(ink.RGB(0x27508f), 0.5))
	}
}

func corners(b ink.Bounds) []ink.Pt { return ink.Box(b.Min.X, b.Min.Y, b.Size().X, b.Size().Y) }

func (m *Mat) drawPicture(c *ink.Canvas) {
	p := m.picture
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
			cell, sides := grid.Cell{Column: column, Row: row}, len(g.Outline())
			for side := range sides {
				next := beyond(g, cell, side)
				together := next.Column/across == column/across && next.Row/across == row/across
				// Of two neighbours, only one draws their border.
				if g.Contains(next) && (together || side >= sides/2) {
					continue
				}
				from, to := corner(g, cell, side), corner(g, cell, (side+1)%sides)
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
