package outline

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
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Reach keeps a reach's zones, the furthest first.
type Reach struct {
	reach  *view.Reach
	table  *view.Table
	storey int
	zones  []Zone
	// coming brings the zones of a large reach, which are traced in the background.
	coming chan []Zone
}

// mostTracedAtOnce are the cells beyond which tracing a reach would hold up a frame.
const mostTracedAtOnce = 5000

// Coming reports whether zones have been traced that no frame has shown.
func (o *Reach) Coming() bool { return len(o.coming) > 0 }

// Of gives the zones of a reach, which may be nil. One that is uncut is first cut down to the storey in view.
func (o *Reach) Of(s *scene.Scene, reach *view.Reach, uncut bool) []Zone {
	if len(o.coming) > 0 {
		o.zones = <-o.coming
	}
	if reach == nil {
		return nil
	}
	if s.Table != o.table || s.Storey != o.storey || !sameMoves(reach, o.reach) {
		shown := reach
		if uncut {
			shown = onStorey(s, reach)
		}
		o.trace(shown, outlining(s, shown))
	}
	o.reach, o.table, o.storey = reach, s.Table, s.Storey
	return o.zones
}

func (o *Reach) trace(reach *view.Reach, trace func() []Zone) {
	o.zones, o.coming = nil, nil
	if len(reach.Cells) <= mostTracedAtOnce {
		o.zones = trace()
		return
	}
	coming := make(chan []Zone, 1)
	o.coming = coming
	go func() {
		coming <- trace()
		ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
	}()
}

// outlining gives the work of outlining a reach, for any goroutine.
func outlining(s *scene.Scene, reach *view.Reach) func() []Zone {
	table, band, taken := s.Table, s.Band(), takenCells(s)
	return func() []Zone {
		var whole ink.Bounds
		for cell := range reach.Cells {
			whole = whole.With(ink.Pt(table.Map.Grid.Centre(cell)))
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

// ColorAt is that of the zone in which a place lies, if it can be reached.
func ColorAt(reach *view.Reach, p grid.Place) (c color.NRGBA, reached bool) {
	if reach == nil {
		return c, false
	}
	cost, reached := reach.Places[p]
	for _, b := range bandsOf(reach) {
		if reached && cost <= b.most {
			return b.color, true
		}
	}
	return c, false
}

// outlineReach leaves out any band that reaches no further than the one before.
func outlineReach(table *view.Table, reach *view.Reach, walls contour.Walls, taken map[grid.Cell]bool) (zones []Zone) {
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
		z := Zone{Color: b.color, cells: len(cells), Label: b.name + " " + table.Unit.Length(b.most)}
		z.Contour = contour.Trace(g, cells, []float64{0.12, 0.02, -0.03}[i], walls)
		z.Spots = labelSpots(z.Contour)
		if i == 0 && len(cells) <= mostTinted {
			z.tint = z.Inside()
		}
		zones = slices.Insert(zones, 0, z)
	}
	return zones
}

// takenCells are those of people, props and holes.
func takenCells(s *scene.Scene) map[grid.Cell]bool {
	g, taken := s.Grid(), map[grid.Cell]bool{}
	for _, who := range s.Table.Characters {
		for _, cell := range append([]grid.Cell{who.At}, who.Cells...) {
			taken[cell] = taken[cell] || s.Presence(cell, who.Altitude).Shows()
		}
	}
	for i := range s.Table.Map.Sections {
		section := &s.Table.Map.Sections[i]
		hole := section.Floor && section.Broken && section.Base == s.Storey
		if hole || section.Block && !section.Broken && !section.Gone && s.SectionShows(section, section.Cell) {
			for _, cell := range section.Cells(g) {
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
