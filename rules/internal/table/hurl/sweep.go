package hurl

import (
	"knockback/rules/event"
	"knockback/rules/internal/table"
)

// Sweep moves a character harmlessly, as a current does, and reports whether they went the whole way.
func Sweep(t *table.Table, c *table.Counter, line Line, cells int, does string) bool {
	trace := Swept(t, c, line, cells)
	c.MoveTo(trace.End)
	if trace.Distance > 0 {
		t.Enters(c, trace.Way...)
		t.CarryAlong()
		t.Note(event.Swept, c, "%s %s %s, to %s.", c, does, t.Length(trace.Distance), c.At).Public()
		t.Cue(table.CueOf(event.Glide, c.Name, trace.Way...))
	}
	return len(trace.Impacts) == 0 && trace.Distance > 0 && trace.Distance >= cells-1
}

// Currents pushes a character whose phase is beginning.
func Currents(t *table.Table, c *table.Counter) {
	for _, patch := range t.Board.Traited(c.Footprint()) {
		if len(patch.Push) > 0 && c.Rides == 0 {
			far := c.At
			for _, h := range patch.Push {
				far = t.Board.Grid.Step(far, h)
			}
			Sweep(t, c, Line{From: c.At, To: far}, t.Board.Grid.Distance(c.At, far), "is swept")
		}
	}
}

// Swept is the way that Sweep would take a character.
func Swept(t *table.Table, c *table.Counter, line Line, cells int) Trace {
	return Follow(t, Body{
		Who: c, Line: line, Cells: cells,
		Wall:   func(Impact) (bool, int) { return false, 0 },
		Passes: func(*table.Counter) bool { return false },
	})
}
