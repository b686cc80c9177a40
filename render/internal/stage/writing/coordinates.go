package writing

import (
	"math"
	"strconv"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/pixel"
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

// Coordinates letters the columns and numbers the rows along the mat's edge. Where that edge
// is out of view, only those of the cell pointed at are shown, at the edge of the room.
func Coordinates(e *easel.Easel) {
	g, room, margin := e.Grid(), e.Room, e.Px(camera.Gutter)/2
	edge, least := e.ToScreen(ink.P(-0.1, -0.1)).Off(-margin, -margin), pixel.Pt(room.Min).Off(margin, margin)
	corner := ink.P(max(edge.X, least.X), max(edge.Y, least.Y))
	pointed := grid.Cell{Column: -1, Row: -1}
	if cell := e.Pointed(); cell != nil && g.Contains(*cell) {
		pointed = *cell
	}
	first, last := g.CellAt(e.Inches(room.Min)), g.CellAt(e.Inches(room.Max))
	drawAxis(e, axis{
		first: max(0, first.Column+1), last: min(g.Columns-1, last.Column-1), pointed: pointed.Column,
		every: int(math.Ceil(e.Px(float64(8+8*len(columnName(last.Column)))) / (0.866 * e.Zoom))),
		name:  columnName, at: func(i int) ink.Pt { return ink.P(e.At(grid.Cell{Column: i}).X, corner.Y) },
		edged: edge.Y >= least.Y-2*margin,
	})
	drawAxis(e, axis{
		first: max(0, first.Row+1), last: min(g.Rows-1, last.Row), pointed: pointed.Row,
		every: int(math.Ceil(e.Px(16) / e.Zoom)),
		name:  func(i int) string { return strconv.Itoa(i + 1) },
		at:    func(i int) ink.Pt { return ink.P(corner.X, e.At(grid.Cell{Row: i}).Y) },
		edged: edge.X >= least.X-2*margin,
	})
}

func drawAxis(e *easel.Easel, a axis) {
	font := paint.Bold(e.Px(9.5))
	for i := a.first; a.edged && i <= a.last; i++ {
		if i%a.every == 0 && (a.pointed < 0 || max(i-a.pointed, a.pointed-i) >= a.every) {
			font.DrawCentred(e.Dst, a.name(i), a.at(i).Off(1, 1), paint.Ink)
			font.DrawCentred(e.Dst, a.name(i), a.at(i), paint.Cream)
		}
	}
	if a.pointed >= 0 {
		tag := paint.Tag{Text: a.name(a.pointed), Size: e.Px(9.5), Ground: paint.Ink, Color: paint.Accent}
		tag.Draw(e.Dst, pixel.Around(a.at(a.pointed), pixel.Pt(tag.Extent()).Mul(0.5)))
	}
}

func columnName(column int) string {
	return strings.TrimSuffix(grid.Cell{Column: column}.String(), "1")
}
