package stage

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/contour"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A footprint is the size of a giant: so many steps from its middle cell to its edge, on hexes or squares.
type footprint struct {
	hex   bool
	steps int
}

var footprints = map[footprint][]ink.Pt{}

// outline is round the footprint's cells, in inches from its middle.
func (size footprint) outline() []ink.Pt {
	if footprints[size] == nil {
		across := 2*size.steps + 3
		g, middle := grid.Grid{Hex: size.hex, Columns: across, Rows: across}, grid.Cell{Column: across / 2, Row: across / 2}
		cells := map[grid.Cell]bool{}
		for i := range g.Count() {
			if steps, _ := g.Steps(middle, g.Cell(i)); steps <= size.steps {
				cells[g.Cell(i)] = true
			}
		}
		loop := ink.Clockwise(contour.Trace(g, cells, 0, nil).Loops[0])
		footprints[size] = ink.Moved([][]ink.Pt{loop}, pt(g.Centre(middle)).Mul(-1))[0]
	}
	return footprints[size]
}

func (f *frame) footprintOf(p *piece) []ink.Pt {
	return footprint{f.grid().Hex, int(math.Round(p.radius/f.eye.zoom - 0.5))}.outline()
}

// silhouette is a giant's outline round a point of the screen, so many pixels outside it.
func (f *frame) silhouette(p *piece, centre ink.Pt, outside float64) []ink.Pt {
	outline := ink.Swollen(f.footprintOf(p), outside/f.eye.zoom)
	for i, corner := range outline {
		outline[i] = centre.Add(corner.Mul(f.eye.zoom))
	}
	return outline
}

// drawBulkShadow is the longer for a taller body.
func (f *frame) drawBulkShadow(p *piece, shade color.NRGBA) {
	switch fall := ink.P(0.6, 0.8).Mul(f.eye.zoom * min(0.45, 0.08+0.06*float64(p.Tall))); {
	case p.giant():
		paint.Polygon(f.dst, f.silhouette(p, p.ground.Add(fall), 0), ink.Fade(shade, 0.8))
	case p.aloft():
		under := ink.Moved([][]ink.Pt{p.spine}, p.ground.Sub(p.centre).Off(0, 0.2*f.eye.zoom))[0]
		paint.Polyline(f.dst, under, 0.75*f.eye.zoom, shade)
	}
}

// drawBulkEdge draws a line round a giant or a vehicle, which sets it off as a ring does a counter.
func (f *frame) drawBulkEdge(p *piece, c color.NRGBA) {
	width := f.inch(0.08, 3)
	if p.giant() {
		paint.InkedOutline(f.dst, f.silhouette(p, p.centre, 0.9*width), width, f.px(1.2), c)
	} else {
		f.drawHull(p, 0.9*width, width, c)
	}
}

// drawGrip gives a clinger two hands on the wall.
func (f *frame) drawGrip(p *piece) {
	aside := p.grip.Sub(p.centre).Unit().Left().Mul(p.radius)
	for _, side := range []float64{-1, 1} {
		hand, c := p.grip.Add(aside.Mul(0.85*side)), f.counterOf(p.Name).Color
		f.ribbon([]ink.Pt{p.centre.Add(aside.Mul(0.55 * side)), hand}, 0.2*p.radius, c)
		paint.Circle(f.dst, hand, 0.24*p.radius+f.px(1.5), paint.Ink)
		paint.Circle(f.dst, hand, 0.24*p.radius, paint.Cream)
	}
}

// drawMarker is all that shows of someone on another storey.
func (f *frame) drawMarker(p *piece, counter paint.Counter) {
	fade := 0.45
	if f.matters(p) {
		fade = 0.1
	}
	edge := counter.Shape.Points(p.centre, p.radius+f.px(1.5))
	if f.detailed(p) {
		paint.Outline(f.dst, edge, f.px(2.2), ink.Fade(paint.Cream, 0.85))
		paint.Dashed(f.dst, append(edge, edge[0]), f.px(1.3), f.px(3), paint.Ink)
	}
	counter.DrawPosed(f.dst, p.centre, p.radius, paint.Pose{Fade: max(fade, p.Fade), Turn: p.Spin})
}

// moverOf is whoever a route would move: a driver's vehicle, or else whoever acts.
func (f *frame) moverOf() (piece, bool) {
	p, ok := f.pieceOf(f.Preview.Who)
	if ok && p.Aboard != "" {
		return f.pieceOf(p.Aboard)
	}
	return p, ok
}

// drawBulkGhost shows the cells that a giant or a vehicle would end in.
func (f *frame) drawBulkGhost(mover piece, route *view.Route) {
	ghost := f.pieceFor(mover.After(f.grid(), route.Cells), &f.eye)
	if !ghost.bulky() {
		return
	}
	ghost.Fade = 0.45
	if ghost.giant() {
		pose := paint.Pose{Fade: ghost.Fade}
		f.counterOf(ghost.Name).DrawGiant(f.dst, ghost.centre, f.footprintOf(&ghost), f.eye.zoom, pose)
	} else {
		f.drawVehicle(&ghost)
	}
	f.keepClear(&ghost)
}
