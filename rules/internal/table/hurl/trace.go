// Package hurl sends a body along a line, through what gives way: the one tracer behind knockback, slams, throws
// and currents.
package hurl

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A Body is a body sent along a line: a knockback, a slam, a throw or an overrun.
type Body struct {
	Who  *table.Counter
	Line Line
	// Cells is how far it may go, and Extra how much further without hitting anything the harder.
	Cells, Extra int
	// Hurled says that it is Who that goes, and so through everything if they are desolid.
	Hurled bool
	// Missile says that it is something which Who lets fly, and which fills one place.
	Missile bool
	// Wall says whether an obstacle gives way, and how far the body may then go in all.
	Wall func(Impact) (through bool, cells int)
	// Passes says whom it goes by without a collision.
	Passes func(*table.Counter) bool
}

func (h *Body) footprint() board.Footprint {
	if h.Missile {
		return h.Who.Place().Footprint()
	}
	return h.Who.Footprint()
}

// A Trace is what comes of sending a Body.
type Trace struct {
	// Way begins with the body's own place, and goes as far as it got.
	Way     []board.Place
	Impacts []Impact
	// End is where it comes to rest, having fallen back from anyone there, and Distance is how far that is.
	End      board.Place
	Distance int
	// Edge says that the map's edge stopped it.
	Edge bool
	// Caught says that the body caught a ledge, and ends there instead.
	Caught bool
}

// Breaks reports whether the body goes through any wall.
func (tr *Trace) Breaks() bool { return len(tr.Impacts) > 0 && tr.Impacts[0].Through }

// Broken lists the sections that it goes through.
func (tr *Trace) Broken() (sections []int) {
	for _, impact := range tr.Impacts {
		if impact.Through {
			sections = append(sections, impact.Obstacle.Sections...)
		}
	}
	return sections
}

// A tracer follows one body.
type tracer struct {
	*table.Table
	Body
	Trace
	body board.Footprint
	// A ghost goes through everything. One that is loose may be in places where it does not fit.
	ghost, loose bool
	broken       []int
	travelled    int
}

func newTracer(t *table.Table, h Body) tracer {
	const usualSteps = 8
	body := h.footprint()
	return tracer{
		Table: t, Body: h, body: body, ghost: h.Hurled && h.Who.Is(table.Desolid),
		Trace: Trace{Way: append(make([]board.Place, 0, usualSteps), body.Place), End: body.Place},
	}
}

// Follow follows a hurled body, and changes nothing. Forecasts and the real thing both use it.
func Follow(t *table.Table, h Body) Trace {
	tr, g := newTracer(t, h), t.Board.Grid
	if h.Line.Rise != 0 {
		way := grid.Up
		if h.Line.Rise < 0 {
			way = grid.Down
		}
		for going := true; going; {
			going = tr.step(way, 1)
		}
		return tr.Trace
	}
	diagonals := 0
	for _, heading := range g.Line(h.Who.At, h.Line.From, h.Line.To) {
		cost := 1
		if g.Diagonal(heading) {
			cost, diagonals = 1+diagonals%2, diagonals+1
		}
		if !tr.step(heading, cost) {
			break
		}
	}
	return tr.Trace
}

func (tr *tracer) impactAt(next board.Place) Impact {
	return Impact{Steps: len(tr.Way) - 1, Travelled: tr.travelled, Cells: tr.Cells, Beyond: next}
}

// step takes one step if it can, and reports whether the body goes on.
func (tr *tracer) step(h grid.Heading, cost int) bool {
	next := tr.Board.Step(tr.body.Place, h)
	switch {
	case tr.travelled+cost > tr.Cells+tr.Extra:
		return false
	case next.Altitude < 0:
		return tr.bound(next, Ground, board.Wet|board.Pit|board.ZeroG)
	case h.Rise() > 0 && next.Altitude > tr.Scene.Ceiling:
		return tr.bound(next, Floor, board.Wet|board.ZeroG)
	}
	var passes func(int) bool
	if len(tr.broken) > 0 {
		passes = func(section int) bool { return slices.Contains(tr.broken, section) }
	}
	if obstacle, met := tr.Board.Hindrance(tr.body, h, passes); met && !tr.ghost && !tr.breaks(next, obstacle) {
		return false
	}
	return tr.enter(next, tr.travelled+cost)
}

// bound meets the ground or the map's ceiling, which does nothing where there is that terrain.
func (tr *tracer) bound(next board.Place, into Stop, soft board.Kind) bool {
	if !tr.ghost && tr.Board.TerrainOf(tr.body)&soft == 0 {
		impact := tr.impactAt(next)
		impact.Into, impact.Obstacle.Toughness = into, board.Unlimited
		tr.Impacts = append(tr.Impacts, impact)
	}
	return false
}

func (tr *tracer) breaks(next board.Place, o board.Obstacle) bool {
	impact := tr.impactAt(next)
	impact.Into, impact.Obstacle = Wall, o
	if tr.Line.Rise != 0 || tr.Board.Section(o.Toughest).Floor {
		impact.Into = Floor
	}
	impact.Through, tr.Cells = tr.Wall(impact)
	tr.Impacts, tr.broken = append(tr.Impacts, impact), append(tr.broken, o.Sections...)
	return impact.Through
}

// enter moves the body into a place, unless someone or the map's edge is there.
func (tr *tracer) enter(next board.Place, travelled int) bool {
	body, taken := tr.body.At(next), false
	var hit []*table.Counter
	for other := range tr.Occupants(body, tr.Who) {
		taken = true
		if !tr.ghost && !other.Is(table.Desolid) && !tr.Passes(other) {
			hit = append(hit, other)
		}
	}
	if len(hit) > 0 {
		slices.SortFunc(hit, table.ByPlace)
		impact := tr.impactAt(next)
		impact.Into, impact.Other, impact.Others = Character, hit[0], hit
		tr.Impacts = append(tr.Impacts, impact)
		return false
	}
	tr.Edge = !tr.Board.OnMap(body)
	if tr.Edge {
		return false
	}
	tr.body, tr.travelled, tr.Way = body, travelled, append(tr.Way, next)
	if !taken && (!tr.ghost && !tr.loose || tr.Board.Fits(body)) {
		tr.End, tr.Distance = next, travelled
	}
	return true
}
