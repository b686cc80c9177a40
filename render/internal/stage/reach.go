package stage

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/contour"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A zone is some cells, outlined once and drawn in every frame.
type zone struct {
	contour.Contour
	color color.NRGBA
	// tint is the inside, of a zone that has one, and cells its size.
	tint  [][4]ink.Pt
	cells int
	// label names it, at the first of spots that is free.
	label string
	spots []ink.Pt
}

// mostTinted are the cells beyond which a zone has only its outline.
const mostTinted = 700

// outlinedReach keeps a reach's zones, the furthest first.
type outlinedReach struct {
	reach  *view.Reach
	table  *view.Table
	storey int
	zones  []zone
	// coming brings the zones of a large reach, which are traced in the background.
	coming chan []zone
}

// mostTracedAtOnce are the cells beyond which tracing a reach would hold up a frame.
const mostTracedAtOnce = 5000

func (v *View) zonesOf(reach *view.Reach) []zone {
	o := &v.outlined
	if len(o.coming) > 0 {
		o.zones = <-o.coming
	}
	if reach == nil {
		return nil
	}
	if v.table != o.table || v.storey != o.storey || !sameMoves(reach, o.reach) {
		o.trace(reach, v.outlining(reach))
	}
	o.reach, o.table, o.storey = reach, v.table, v.storey
	return o.zones
}

func (o *outlinedReach) trace(reach *view.Reach, trace func() []zone) {
	o.zones, o.coming = nil, nil
	if len(reach.Cells) <= mostTracedAtOnce {
		o.zones = trace()
		return
	}
	coming := make(chan []zone, 1)
	o.coming = coming
	go func() {
		coming <- trace()
		ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
	}()
}

// outlining gives the work of outlining a reach, for any goroutine.
func (v *View) outlining(reach *view.Reach) func() []zone {
	table, band, taken := v.table, v.band(), v.takenCells()
	return func() []zone {
		var whole ink.Bounds
		for cell := range reach.Cells {
			whole = whole.With(pt(table.Map.Grid.Centre(cell)))
		}
		return outlineReach(table, reach, contour.WallsIn(table.Map, whole.Grown(2), band), taken)
	}
}

func sameMoves(a, b *view.Reach) bool {
	return a == b || a != nil && b != nil && a.Half == b.Half && a.Full == b.Full && a.Combat == b.Combat &&
		maps.Equal(a.Cells, b.Cells)
}

// A band is the part of a reach that one kind of move covers.
type band struct {
	name  string
	most  int
	color color.NRGBA
}

func bandsOf(reach *view.Reach) []band {
	bands := []band{{"HALF", reach.Half, paint.Green}, {"FULL", reach.Full, paint.Accent}}
	if reach.Combat > 0 && reach.Combat < reach.Full {
		bands[1].most = reach.Combat
		bands = append(bands, band{"NONCOMBAT", reach.Full, paint.Blue})
	}
	return bands
}

// outlineReach leaves out any band that reaches no further than the one before.
func outlineReach(table *view.Table, reach *view.Reach, walls contour.Walls, taken map[grid.Cell]bool) (zones []zone) {
	g, reached := table.Map.Grid, 0
	for i, b := range bandsOf(reach) {
		cells := map[grid.Cell]bool{}
		for cell, cost := range reach.Cells {
			if cost <= b.most {
				cells[cell] = true
			}
		}
		if len(cells) == reached {
			continue
		}
		reached = len(cells)
		fillTaken(g, cells, taken)
		z := zone{color: b.color, cells: len(cells), label: b.name + " " + table.Unit.Length(b.most)}
		z.Contour = contour.Trace(g, cells, []float64{0.12, 0.02, -0.03}[i], walls)
		z.spots = labelSpots(z.Contour)
		if i == 0 && len(cells) <= mostTinted {
			z.tint = z.Inside()
		}
		zones = slices.Insert(zones, 0, z)
	}
	return zones
}

// takenCells are those of people, props and holes.
func (v *View) takenCells() map[grid.Cell]bool {
	g, taken := v.grid(), map[grid.Cell]bool{}
	for _, who := range v.table.Characters {
		for _, cell := range append([]grid.Cell{who.At}, who.Cells...) {
			taken[cell] = taken[cell] || v.presence(cell, who.Altitude).Shows()
		}
	}
	for i := range v.table.Map.Sections {
		s := &v.table.Map.Sections[i]
		hole := s.Floor && s.Broken && s.Base == v.storey
		if hole || s.Block && !s.Broken && !s.Gone && v.sectionShows(s, s.Cell) {
			for _, cell := range s.Cells(g) {
				taken[cell] = true
			}
		}
	}
	maps.DeleteFunc(taken, func(_ grid.Cell, is bool) bool { return !is })
	return taken
}

// fillTaken adds the taken cells that lie among the others. Anyone can see
// that a move cannot end there, and a ring round each would be clutter.
func fillTaken(g grid.Grid, cells, taken map[grid.Cell]bool) {
	var among []grid.Cell
	for cell := range taken {
		free, reached := 0, 0
		for _, h := range g.Headings() {
			switch next := g.Step(cell, h); {
			case cells[next]:
				reached++
			case !taken[next]:
				free++
			}
		}
		if reached > free {
			among = append(among, cell)
		}
	}
	for _, cell := range among {
		cells[cell] = true
	}
}

// labelSpots are places along an outline, from the bottom middle outward.
func labelSpots(c contour.Contour) (spots []ink.Pt) {
	for _, loop := range c.Loops {
		for i, from := range loop {
			to := loop[(i+1)%len(loop)]
			pieces := math.Ceil(to.Sub(from).Len() / 1.1)
			for k := 0.5; k < pieces; k++ {
				spots = append(spots, from.Lerp(to, k/pieces))
			}
		}
	}
	middle := c.Bounds.Middle().X
	rank := func(p ink.Pt) float64 { return 0.5*math.Abs(p.X-middle) - p.Y }
	slices.SortStableFunc(spots, func(a, b ink.Pt) int { return cmp.Compare(rank(a), rank(b)) })
	return spots
}

func (f *frame) drawZone(z *zone, tint float64) {
	// Blending is what software rendering is slowest at.
	const mostOfView = 0.12
	view := fromPixel(f.eye.rect.Size())
	if len(z.tint) > 0 && float64(z.cells)*f.eye.zoom*f.eye.zoom < mostOfView*view.X*view.Y {
		quads := slices.Clone(z.tint)
		for i := range quads {
			for k, corner := range quads[i] {
				quads[i][k] = f.eye.toScreen(corner)
			}
		}
		paint.Tint(f.dst, quads, ink.Fade(z.color, tint))
	}
	seen := ink.Around(f.eye.toMat(fromPixel(f.eye.rect.Min)), f.eye.toMat(fromPixel(f.eye.rect.Max)))
	width := min(f.px(3.6), f.inch(0.062, 2))
	for _, loop := range z.Loops {
		if !ink.Around(loop...).Meets(seen) {
			continue
		}
		points := make([]ink.Pt, len(loop))
		for i, p := range loop {
			points[i] = f.eye.toScreen(p)
		}
		paint.InkedOutline(f.dst, points, width, f.px(1.1), z.color)
	}
}
