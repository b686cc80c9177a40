package stage

import (
	"math"
	"strconv"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
)

// An axis is the column letters or the row numbers.
type axis struct {
	first, last, pointed int
	// every few are written, where they will not all fit.
	every int
	name  func(i int) string
	at    func(i int) ink.Pt
	// edged says that the mat's edge, along which they stand, is in the clear room.
	edged bool
}

// drawCoordinates letters the columns and numbers the rows along the mat's edge. Where that edge
// is out of view, only those of the cell pointed at are shown, at the edge of the room.
func (f *frame) drawCoordinates() {
	g, room, margin := f.grid(), f.eye.room(), f.px(gutter)/2
	edge, least := f.eye.toScreen(ink.P(-0.1, -0.1)).Off(-margin, -margin), fromPixel(room.Min).Off(margin, margin)
	corner := ink.P(max(edge.X, least.X), max(edge.Y, least.Y))
	pointed := grid.Cell{Column: -1, Row: -1}
	if cell := f.pointedCell(); cell != nil && g.Contains(*cell) {
		pointed = *cell
	}
	first, last := g.CellAt(f.Inches(room.Min)), g.CellAt(f.Inches(room.Max))
	f.drawAxis(axis{
		first: max(0, first.Column+1), last: min(g.Columns-1, last.Column-1), pointed: pointed.Column,
		every: int(math.Ceil(f.px(float64(8+8*len(columnName(last.Column)))) / (0.866 * f.eye.zoom))),
		name:  columnName, at: func(i int) ink.Pt { return ink.P(f.at(grid.Cell{Column: i}).X, corner.Y) },
		edged: edge.Y >= least.Y-2*margin,
	})
	f.drawAxis(axis{
		first: max(0, first.Row+1), last: min(g.Rows-1, last.Row), pointed: pointed.Row,
		every: int(math.Ceil(f.px(16) / f.eye.zoom)),
		name:  func(i int) string { return strconv.Itoa(i + 1) },
		at:    func(i int) ink.Pt { return ink.P(corner.X, f.at(grid.Cell{Row: i}).Y) },
		edged: edge.X >= least.X-2*margin,
	})
}

func (f *frame) drawAxis(a axis) {
	font := paint.Bold(f.px(9.5))
	for i := a.first; a.edged && i <= a.last; i++ {
		if i%a.every == 0 && (a.pointed < 0 || max(i-a.pointed, a.pointed-i) >= a.every) {
			font.DrawCentred(f.dst, a.name(i), a.at(i).Off(1, 1), paint.Ink)
			font.DrawCentred(f.dst, a.name(i), a.at(i), paint.Cream)
		}
	}
	if a.pointed >= 0 {
		tag := paint.Tag{Text: a.name(a.pointed), Size: f.px(9.5), Ground: paint.Ink, Color: paint.Accent}
		tag.Draw(f.dst, boxAround(a.at(a.pointed), fromPixel(tag.Extent()).Mul(0.5)))
	}
}

func columnName(column int) string {
	return strings.TrimSuffix(grid.Cell{Column: column}.String(), "1")
}
