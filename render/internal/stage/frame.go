package stage

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
)

// Colours that read on paper.
var (
	tabletop  = ink.RGB(0x2a2d37)
	pencil    = ink.RGB(0x23242b)
	halfMove  = ink.RGB(0x35c46f)
	fullMove  = ink.RGB(0xf5b81f)
	illegal   = ink.RGB(0xe5362b)
	knockback = ink.RGB(0x8425b8)
	flame     = ink.RGB(0xf2711c)
	beacon    = ink.RGB(0x1d7fe8)
)

// A frame is one drawing of the view.
type frame struct {
	*View
	Overlay
	// dst is the part of screen that the view fills.
	screen, dst *ebiten.Image
	// eye is the camera, jolted by any impact.
	eye camera
	// floating are the places of the labels that rise from counters.
	floating []image.Rectangle
	// busy is what a label should not cover.
	busy []obstacle
}

func (f *frame) draw() {
	shown := f.table.Map
	if f.timeline != nil {
		shown = f.timeline.Map()
		f.eye.centre = f.eye.centre.Add(f.timeline.Shake().Mul(f.px(4) / f.eye.zoom))
	}
	f.tiles.show(shown, f.picture, f.Reach)
	f.tiles.draw(f.dst, &f.eye)
	pieces := f.pieces(&f.eye)
	f.drawLayers(UnderCounters)
	f.drawMarkedCells()
	f.drawPlan()
	f.drawPieces(pieces)
	f.drawGhosts()
	f.drawRuler()
	if f.timeline != nil {
		f.drawEffects(pieces)
	}
	f.drawLayers(OverCounters)
	if !f.style.Bare {
		f.drawCoordinates()
	}
	f.drawLabels()
}

// px is a length at the interface scale.
func (f *frame) px(n float64) float64 { return n * f.eye.scale }

// inch is a length on the mat, but never less than least pixels at the interface scale.
func (f *frame) inch(inches, least float64) float64 { return max(inches*f.eye.zoom, f.px(least)) }

func (f *frame) at(cell grid.Cell) ink.Pt { return f.eye.toScreen(pt(f.grid().Centre(cell))) }

func (f *frame) path(cells []grid.Cell) []ink.Pt {
	points := make([]ink.Pt, len(cells))
	for i, cell := range cells {
		points[i] = f.at(cell)
	}
	return points
}

// sees reports whether anything within margin of a point is in view.
func (f *frame) sees(p ink.Pt, margin float64) bool {
	return toPixel(p).In(f.eye.rect.Inset(-int(margin)))
}

// outline is a cell's corners, drawn in towards its centre to that share.
func (f *frame) outline(cell grid.Cell, share float64) []ink.Pt {
	var points []ink.Pt
	for _, corner := range f.grid().Corners(cell) {
		points = append(points, f.at(cell).Lerp(f.eye.toScreen(pt(corner)), share))
	}
	return points
}

func (f *frame) markCell(cell grid.Cell, c color.NRGBA, fill, width float64) {
	if f.sees(f.at(cell), f.eye.zoom) {
		outline := f.outline(cell, 0.9)
		paint.Polygon(f.dst, outline, ink.Fade(c, fill))
		paint.Outline(f.dst, outline, width, c)
	}
}

func (f *frame) drawMarkedCells() {
	for _, cell := range f.Lit {
		f.markCell(cell, beacon, 0.25, f.px(2))
		f.avoid(f.at(cell), f.eye.zoom/2, 20)
	}
	if f.Hover != nil && f.grid().Contains(*f.Hover) {
		paint.Polygon(f.dst, f.outline(*f.Hover, 1), ink.Fade(paint.White, 0.3))
		paint.Outline(f.dst, f.outline(*f.Hover, 1), f.px(1.5), ink.Fade(pencil, 0.55))
	}
	if f.Cursor != nil {
		paint.Outline(f.dst, f.outline(*f.Cursor, 1.12), f.px(5), pencil)
		paint.Outline(f.dst, f.outline(*f.Cursor, 1.12), f.px(2.5), paint.Accent)
	}
	for _, index := range f.Sections {
		f.markSection(index, beacon)
	}
}

// markSection draws a frame round a wall section.
func (f *frame) markSection(index int, c color.NRGBA) {
	if index < 0 || index >= len(f.table.Map.Sections) {
		return
	}
	s := f.table.Map.Sections[index]
	outline := f.outline(s.Cell, 1)
	if !s.Block {
		from, to, half := f.eye.toScreen(pt(s.From)), f.eye.toScreen(pt(s.To)), f.inch(0.17, 5)
		past := to.Sub(from).Unit().Mul(0.7 * half)
		outline = ink.Rounded(ink.Bar(from.Sub(past), to.Add(past), 2*half), half*0.8)
	}
	paint.Polygon(f.dst, outline, ink.Fade(c, 0.18))
	paint.Outline(f.dst, outline, f.px(4), ink.Fade(paint.White, 0.85))
	paint.Outline(f.dst, outline, f.px(2), c)
}

// lettering is the corner of the strips that hold the coordinates: along the
// mat's edge or, once that has left the view, along the view's.
func (f *frame) lettering() image.Point {
	corner, thick := toPixel(f.eye.toScreen(ink.P(-0.1, -0.1))), int(f.px(gutter))
	return image.Pt(max(f.eye.rect.Min.X, corner.X-thick), max(f.eye.rect.Min.Y, corner.Y-thick))
}

// drawCoordinates letters the columns and numbers the rows.
func (f *frame) drawCoordinates() {
	g, rect, font, thick := f.grid(), f.eye.rect, paint.Medium(f.px(10)), int(f.px(gutter))
	top, left := f.lettering().Y, f.lettering().X
	paint.Rect(f.dst, image.Rect(rect.Min.X, top, rect.Max.X, top+thick), ink.Fade(tabletop, 0.88))
	paint.Rect(f.dst, image.Rect(left, top+thick, left+thick, rect.Max.Y), ink.Fade(tabletop, 0.88))

	pointed := grid.Cell{Column: -1, Row: -1}
	if cell := f.pointedCell(); cell != nil && g.Contains(*cell) {
		pointed = *cell
	}
	// Where they will not all fit, every few are written, and the one pointed at.
	write := func(i, pointed, every int, name string, at ink.Pt) {
		if i == pointed {
			paint.Bold(f.px(10)).DrawCentred(f.dst, name, at, paint.Accent)
		} else if i%every == 0 && (pointed < 0 || max(i-pointed, pointed-i) >= every) {
			font.DrawCentred(f.dst, name, at, paint.Dim)
		}
	}
	first, last := g.CellAt(f.Inches(rect.Min)), g.CellAt(f.Inches(rect.Max))
	every := int(math.Ceil(f.px(float64(6+8*len(columnName(last.Column)))) / (0.866 * f.eye.zoom)))
	for column := max(0, first.Column); column <= min(g.Columns-1, last.Column); column++ {
		if x := f.at(grid.Cell{Column: column}).X; x > float64(left+thick) && x < float64(rect.Max.X)-f.px(8) {
			write(column, pointed.Column, every, columnName(column), ink.P(x, float64(top+thick/2)))
		}
	}
	every = int(math.Ceil(f.px(14) / f.eye.zoom))
	for row := max(0, first.Row); row <= min(g.Rows-1, last.Row+1); row++ {
		if y := f.at(grid.Cell{Row: row}).Y; y > float64(top+thick) && y < float64(rect.Max.Y)-f.px(6) {
			write(row, pointed.Row, every, strconv.Itoa(row+1), ink.P(float64(left+thick/2), y))
		}
	}
}

func columnName(column int) string {
	return strings.TrimSuffix(grid.Cell{Column: column}.String(), "1")
}

func (f *frame) pointedCell() *grid.Cell {
	if f.Hover != nil {
		return f.Hover
	}
	return f.Cursor
}
