package stage

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A frame is one drawing of the view.
type frame struct {
	*View
	Overlay
	// dst is the part of screen that the view fills.
	screen, dst *ebiten.Image
	// eye is the camera, jolted by any impact.
	eye   camera
	zones []zone
	// everyone is laid out, in view or not.
	everyone, inView []piece
	// Signs keep off the discs, which are the counters and the landings, and off the map's labels and what is covered.
	discs              []disc
	mapLabels, covered []image.Rectangle
	// attacker is whoever made the last attack drawn.
	attacker string
	// floating are the places of the labels that rise from counters.
	floating []image.Rectangle
	// busy is what a label should not cover.
	busy []obstacle
}

// draw draws all that lies under the signs.
func (f *frame) draw() {
	if f.timeline != nil && f.effects.Shake {
		f.eye.centre = f.eye.centre.Add(f.timeline.Shake().Mul(f.px(6) / f.eye.zoom))
	}
	f.storeys.show(f.plan(), f.storey, f.pictures).draw(f.dst, &f.eye, f.hidden())
	f.drawLayers()
	if !f.style.Bare {
		f.drawCoordinates()
	}
	f.zones, f.everyone = f.zonesOf(f.Reach), f.pieces(&f.eye)
	f.inView = slices.DeleteFunc(slices.Clone(f.everyone), func(p piece) bool {
		return !f.sees(p.centre, 3*p.radius+lengthOf(p.spine))
	})
	for i := range f.zones {
		f.drawZone(&f.zones[i], 0.12)
	}
	f.mapLabels = f.drawMapLabels(f.plan().Marks)
	f.drawMarkedCells()
	f.drawPlan()
	f.drawEffectsUnder()
	f.drawPieces(f.inView)
	f.drawGhosts()
	f.drawRuler()
}

// letter draws the pointer's labels clear of the panels, and the signs clear of both.
func (f *frame) letter(usual *signer, panels []image.Rectangle) {
	for _, box := range panels {
		f.busy = append(f.busy, obstacle{box, ofPanel})
	}
	f.covered = slices.Clone(panels)
	f.drawLabels()
	final := usual.clearOf(f.covered)
	final.draw()
	f.signed = final.signs.placed
}

// lettered is a size of type at the interface scale, grown for a TV.
func (f *frame) lettered(size float64) float64 { return f.px(size) * f.style.growth() }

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
		f.markCell(cell, paint.Cobalt, 0.25, f.px(2))
		f.avoid(f.at(cell), f.eye.zoom/2, 20)
	}
	if f.Hover != nil && f.grid().Contains(*f.Hover) {
		paint.Polygon(f.dst, f.outline(*f.Hover, 1), ink.Fade(paint.White, 0.3))
		paint.Outline(f.dst, f.outline(*f.Hover, 1), f.px(1.5), ink.Fade(paint.Ink, 0.55))
	}
	if f.Cursor != nil {
		paint.Outline(f.dst, f.outline(*f.Cursor, 1.12), f.px(5), paint.Ink)
		paint.Outline(f.dst, f.outline(*f.Cursor, 1.12), f.px(2.5), paint.Accent)
	}
	for _, index := range f.Sections {
		f.markSection(index, paint.Cobalt)
	}
}

// markSection draws a frame round a wall section.
func (f *frame) markSection(index int, c color.NRGBA) {
	s, ok := f.section(index)
	if !ok {
		return
	}
	outline := f.sectionOutline(s, 1)
	if !s.Block && !s.Floor {
		from, to, half := f.eye.toScreen(pt(s.From)), f.eye.toScreen(pt(s.To)), f.inch(0.22, 6)
		past := to.Sub(from).Unit().Mul(0.5 * half)
		outline = ink.Rounded(ink.Bar(from.Sub(past), to.Add(past), 2*half), half*0.6)
	}
	paint.Polygon(f.dst, outline, ink.Fade(c, 0.18))
	paint.Outline(f.dst, outline, f.px(5), paint.Cream)
	paint.Outline(f.dst, outline, f.px(2.5), c)
}

// sectionOutline goes round the cells of a block or a floor.
func (f *frame) sectionOutline(s view.Section, share float64) []ink.Pt {
	cells := s.Cells(f.grid())
	if len(cells) < 2 {
		return f.outline(s.Cell, share)
	}
	head, tail := f.at(cells[0]), f.at(cells[len(cells)-1])
	past := head.Sub(tail).Unit().Mul(0.54 * share * f.eye.zoom)
	return ink.Rounded(ink.Bar(tail.Sub(past), head.Add(past), 2*past.Len()), 0.2*f.eye.zoom)
}

func (f *frame) pointedCell() *grid.Cell {
	if f.Hover != nil {
		return f.Hover
	}
	return f.Cursor
}
