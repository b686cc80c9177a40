package hurl

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
)

// Cues gives the motion up to the i-th impact or, past the last, on to the end.
func (tr *Trace) Cues(c *table.Counter, motion event.Motion, i int) []event.Cue {
	start, stop := 0, len(tr.Way)-1
	if i > 0 {
		start = tr.Impacts[i-1].Steps
	}
	if i < len(tr.Impacts) {
		stop = tr.Impacts[i].Steps
	}
	way := slices.Clone(tr.Way[start : stop+1])
	if i == len(tr.Impacts) && way[len(way)-1] != tr.End {
		way = append(way, tr.End)
	}
	var cues []event.Cue
	if len(way) > 1 {
		cues = append(cues, table.CueOf(motion, c.Name, way...))
	}
	if i == len(tr.Impacts) {
		return cues
	}
	impact := tr.Impacts[i]
	beyond := board.Place{Cell: impact.Beyond.Cell, Altitude: max(0, impact.Beyond.Altitude)}
	hit := table.CueOf(event.Thud, c.Name, tr.Way[stop], beyond)
	hit.Sections = impact.Obstacle.Sections
	if impact.Through {
		hit.Motion = event.Burst
	}
	// A cue's cells are written by name, which those before A1 do not have.
	if beyond.Cell.Column < 0 || beyond.Cell.Row < 0 {
		hit.Path, hit.Altitudes = nil, nil
	}
	return append(cues, hit)
}

// trampled lists the places at the feet of a body along the way that it was hurled.
func (tr *Trace) trampled(t *table.Table, c *table.Counter) (places []board.Place) {
	if c.Shape == nil {
		return tr.Way[1:]
	}
	for _, p := range tr.Way[1:] {
		for cell := range t.Board.Cells(c.FootprintAt(p)) {
			if foot := (board.Place{Cell: cell, Altitude: p.Altitude}); !slices.Contains(places, foot) {
				places = append(places, foot)
			}
		}
	}
	return slices.DeleteFunc(places, func(p board.Place) bool { return !t.Board.Grid.Contains(p.Cell) })
}

// TellLanded ends the story of a hurled body.
func TellLanded(t *table.Table, c *table.Counter, trace *Trace, motion event.Motion) {
	t.Enters(c, trace.Way...)
	t.CarryAlong()
	if t.Board.Has(board.Crowd) {
		defer collateral.HurtCrowd(t, trace.trampled(t, c))
	}
	t.Tell(func() event.Event {
		return event.Event{
			Type: event.Landed, Who: c.Name, Text: landing(t, c, trace),
			Cues: trace.Cues(c, motion, len(trace.Impacts)),
			Fields: story.Fields(struct {
				At       grid.Cell `json:"at"`
				Cells    int       `json:"cells"`
				Altitude int       `json:"altitude"`
			}{trace.End.Cell, trace.Distance, trace.End.Altitude}),
		}
	}, c).Public()
}

func landing(t *table.Table, c *table.Counter, trace *Trace) string {
	start, far := trace.Way[0], trace.Way[len(trace.Way)-1]
	text := fmt.Sprintf("%s ends at %s, %s away", c.Name, t.Where(trace.End), t.Length(trace.Distance))
	switch {
	case trace.Distance == 0:
		text = fmt.Sprintf("%s stays at %s", c.Name, t.Where(trace.End))
	case trace.End.Cell == start.Cell && trace.End.Altitude > start.Altitude:
		text = fmt.Sprintf("%s ends %s higher, at %s", c.Name, t.Length(trace.Distance), t.Where(trace.End))
	case trace.End.Cell == start.Cell:
		text = fmt.Sprintf("%s ends %s lower, at %s", c.Name, t.Length(trace.Distance), t.Where(trace.End))
	}
	if c.Is(table.Prone) {
		text += ", prone"
	}
	switch last := len(trace.Impacts) - 1; {
	case far != trace.End && !trace.Caught:
		text += ". There was no room at " + t.Where(far)
	case trace.Edge:
		text += ". The map ends there"
	case last >= 0 && trace.Impacts[last].Through:
		text += ". Breaking through used up the rest"
	}
	return text + "."
}
