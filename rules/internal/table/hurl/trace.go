// Package hurl sends a body along a line, through what gives way: the one tracer behind knockback, slams, throws
// and currents.
package hurl

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// An Impact is a wall or a character in the way.
type Impact struct {
	// Other is nil for a wall.
	Other    *table.Counter
	Obstacle board.Obstacle
	Through  bool
	// Steps and Travelled are how far the body had come, and Cells how far it could go then.
	Steps, Travelled, Cells int
	// Beyond is the cell that it was about to enter.
	Beyond grid.Cell
}

// A Trace is what comes of a Hurl.
type Trace struct {
	// Cells begin with the body's own, and go as far as it got.
	Cells   []grid.Cell
	Impacts []Impact
	// End is where it comes to rest, having fallen back from anyone there, and Distance is how far that is.
	End      grid.Cell
	Distance int
	// Edge says that the map's edge stopped it.
	Edge bool
	// Caught says that the body caught a ledge, and ends there instead.
	Caught bool
}

func obstacle(t *table.Table, from grid.Cell, h grid.Heading, altitude int, broken []int) (board.Obstacle, bool) {
	if t.Board.Exits(t.Board.Grid.Index(from))&(1<<h) != 0 {
		return board.Obstacle{}, false
	}
	return t.Board.Obstacle(from, t.Board.Grid.Step(from, h), altitude, broken...)
}

// Breaks reports whether the body goes through any wall.
func (tr *Trace) Breaks() bool { return len(tr.Impacts) > 0 && tr.Impacts[0].Through }

// Cues gives the motion up to the i-th impact or, past the last, on to the end.
func (tr *Trace) Cues(c *table.Counter, motion event.Motion, i int) []event.Cue {
	start, stop := 0, len(tr.Cells)-1
	if i > 0 {
		start = tr.Impacts[i-1].Steps
	}
	if i < len(tr.Impacts) {
		stop = tr.Impacts[i].Steps
	}
	way := slices.Clone(tr.Cells[start : stop+1])
	if i == len(tr.Impacts) && way[len(way)-1] != tr.End {
		way = append(way, tr.End)
	}
	var cues []event.Cue
	if len(way) > 1 {
		cues = append(cues, event.Cue{Motion: motion, Who: c.Name, Path: way})
	}
	if i == len(tr.Impacts) {
		return cues
	}
	impact := tr.Impacts[i]
	hit := event.Cue{
		Motion: event.Thud, Who: c.Name, Sections: impact.Obstacle.Sections,
		Path: []grid.Cell{tr.Cells[stop], impact.Beyond},
	}
	if impact.Through {
		hit.Motion = event.Burst
	}
	// A cue's cells are written by name, which those before A1 do not have.
	if impact.Beyond.Column < 0 || impact.Beyond.Row < 0 {
		hit.Path = nil
	}
	return append(cues, hit)
}

// TellLanded ends the story of a hurled body.
func TellLanded(t *table.Table, c *table.Counter, trace *Trace, motion event.Motion) {
	t.Enters(trace.Cells[1:]...)
	t.CarryAlong()
	if t.Board.Has(board.Crowd) && !t.Aloft(c) {
		defer t.HurtCrowd(trace.Cells[1:])
	}
	t.Tell(func() event.Event {
		text := fmt.Sprintf("%s ends at %s, %s away", c.Name, trace.End, t.Length(trace.Distance))
		if trace.Distance == 0 {
			text = fmt.Sprintf("%s stays at %s", c.Name, trace.End)
		}
		if c.Is(table.Prone) {
			text += ", prone"
		}
		if far := trace.Cells[len(trace.Cells)-1]; far != trace.End && !trace.Caught {
			text += ". There was no room at " + far.String()
		} else if trace.Edge {
			text += ". The map ends there"
		} else if last := len(trace.Impacts) - 1; last >= 0 && trace.Impacts[last].Through {
			text += ". Breaking through used up the rest"
		}
		return event.Event{
			Type: event.Landed, Who: c.Name, Text: text + ".", Cues: trace.Cues(c, motion, len(trace.Impacts)),
			Fields: story.Fields(struct {
				At    grid.Cell `json:"at"`
				Cells int       `json:"cells"`
			}{trace.End, trace.Distance}),
		}
	}, c).Public()
}

// Follow follows a hurled body, and changes nothing. Forecasts and the real thing both use it.
func Follow(t *table.Table, h Body) Trace {
	g, c := t.Board.Grid, h.Who
	const usualCells = 8
	trace := Trace{Cells: append(make([]grid.Cell, 0, usualCells), c.At), End: c.At}
	var broken []int
	ghost := h.Hurled && c.Is(table.Desolid)
	at, travelled, diagonals := c.At, 0, 0
	for next, heading := range g.Line(c.At, h.Line.From, h.Line.To) {
		cost := 1
		if g.Diagonal(heading) {
			cost, diagonals = 1+diagonals%2, diagonals+1
		}
		if travelled+cost > h.Cells+h.Extra {
			break
		}
		impact := Impact{Steps: len(trace.Cells) - 1, Travelled: travelled, Cells: h.Cells, Beyond: next}
		if obstacle, met := obstacle(t, at, heading, c.Altitude, broken); met && !ghost {
			wall := impact
			wall.Obstacle = obstacle
			wall.Through, h.Cells = h.Wall(wall)
			trace.Impacts = append(trace.Impacts, wall)
			if !wall.Through {
				break
			}
			broken, impact.Cells = append(broken, obstacle.Sections...), h.Cells
		}
		other := t.Occupant(board.Place{Cell: next, Altitude: c.Altitude}, c)
		if other != nil && !ghost && !other.Is(table.Desolid) && !h.Passes(other) {
			impact.Other = other
			trace.Impacts = append(trace.Impacts, impact)
			break
		}
		trace.Edge = !g.Contains(next)
		if trace.Edge {
			break
		}
		at, travelled, trace.Cells = next, travelled+cost, append(trace.Cells, next)
		if other == nil && (!ghost || t.Board.Fits(c.FootprintAt(board.Place{Cell: at, Altitude: c.Altitude}))) {
			trace.End, trace.Distance = at, travelled
		}
	}
	return trace
}

// A Body is a body sent along a line: a knockback, a slam, a throw or an overrun.
type Body struct {
	Who  *table.Counter
	Line table.Line
	// Cells is how far it may go, and Extra how much further without hitting anything the harder.
	Cells, Extra int
	// Hurled says that it is Who that goes, and so through everything if they are desolid.
	Hurled bool
	// Wall says whether an obstacle gives way, and how far the body may then go in all.
	Wall func(Impact) (through bool, cells int)
	// Passes says whom it goes by without a collision.
	Passes func(*table.Counter) bool
}
