package bodies

import (
	"image/color"
	"math"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/contour"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/piece"
	"knockback/rules/grid"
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
		footprints[size] = ink.Moved([][]ink.Pt{loop}, ink.Pt(g.Centre(middle)).Mul(-1))[0]
	}
	return footprints[size]
}

func footprintOf(e *easel.Easel, p *piece.Piece) []ink.Pt {
	return footprint{e.Grid().Hex, int(math.Round(p.Radius/e.Zoom - 0.5))}.outline()
}

// silhouette is a giant's outline round a point of the screen, so many pixels outside it.
func silhouette(e *easel.Easel, p *piece.Piece, centre ink.Pt, outside float64) []ink.Pt {
	outline := ink.Swollen(footprintOf(e, p), outside/e.Zoom)
	for i, corner := range outline {
		outline[i] = centre.Add(corner.Mul(e.Zoom))
	}
	return outline
}

// drawBulkShadow is the longer for a taller body.
func drawBulkShadow(e *easel.Easel, p *piece.Piece, shade color.NRGBA) {
	switch fall := ink.P(0.6, 0.8).Mul(e.Zoom * min(0.45, 0.08+0.06*float64(p.Tall))); {
	case p.Giant():
		paint.Polygon(e.Dst, silhouette(e, p, p.Ground.Add(fall), 0), ink.Fade(shade, 0.8))
	case p.Aloft():
		under := ink.Moved([][]ink.Pt{p.Spine}, p.Ground.Sub(p.Centre).Off(0, 0.2*e.Zoom))[0]
		paint.Polyline(e.Dst, under, 0.75*e.Zoom, shade)
	}
}

// drawBulkEdge draws a line round a giant or a vehicle, which sets it off as a ring does a counter.
func drawBulkEdge(e *easel.Easel, p *piece.Piece, c color.NRGBA) {
	width := e.Inch(0.08, 3)
	if p.Giant() {
		paint.InkedOutline(e.Dst, silhouette(e, p, p.Centre, 0.9*width), width, e.Px(1.2), c)
	} else {
		drawHull(e, p, 0.9*width, width, c)
	}
}
