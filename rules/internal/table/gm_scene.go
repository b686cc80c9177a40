package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
)

func (t *Table) gmFreePlay(cmd *syntax.Command) error {
	if t.FreePlay = cmd.Args[0].Text == "on"; t.FreePlay {
		t.GM(nil, "free play. The clock and END stop, and anyone may act.").Public()
	} else {
		t.GM(nil, "free play is over.").Public()
		t.Phases++
	}
	return nil
}

func (t *Table) gmTimer(cmd *syntax.Command) error {
	var names []string
	for _, timer := range t.Timers {
		names = append(names, timer.Name)
	}
	by, notNumber := strconv.Atoi(strings.Replace(cmd.Args[1].Text, "−", "-", 1))
	cancel := strings.EqualFold(cmd.Args[1].Text, "cancel")
	name, found := form.Match(cmd.Args[0].Text, names)
	switch {
	case !cancel && (notNumber != nil || max(by, -by) > 100_000):
		return refuse.Syntax("Write a number of segments, like +12 or -3, or cancel.")
	case !found || name == "":
		names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
		return refuse.UnknownName("There is no timer called %q; %s.", cmd.Args[0].Text, form.Offer(cmd.Args[0].Text, names))
	}
	t.Timers = slices.Clone(t.Timers)
	timer := &t.Timers[slices.Index(names, name)]
	if timer.Done = cancel; cancel {
		t.GM(nil, "%s is called off.", timer.Name).Public()
		return nil
	}
	if _, segment := t.System.Now(); segment == 0 {
		timer.Turn += by
	} else {
		moment := max(1, Moment(timer.Turn, timer.Segment)+by)
		timer.Turn, timer.Segment = (moment-1)/Segments+1, (moment-1)%Segments+1
	}
	wait, unit := t.until(*timer)
	t.GM(nil, "%s is now due in %s.", timer.Name, Plural(max(0, wait), unit)).Public()
	return nil
}

// Pull carries out a gm pull: hurl sends each character within the radius toward the cell, the nearest first.
func (t *Table) Pull(cmd *syntax.Command, hurl func(c *Counter, toward Line, cells int)) error {
	centre, cells := board.Place{Cell: cmd.Args[0].Cells[0]}, cmd.Args[1].Number
	if cells > form.LongestDistance {
		return refuse.Syntax("The limit of a pull is %d.", form.LongestDistance)
	}
	radius, limited := cmd.Key("radius")
	away := func(c *Counter) int { return t.Board.Distance(c.Place(), centre) }
	caught := slices.DeleteFunc(slices.Clone(t.Counters), func(c *Counter) bool {
		return c.At == centre.Cell || c.Rides > 0 || limited && away(c) > radius.Number
	})
	slices.SortFunc(caught, func(a, b *Counter) int { return cmp.Or(away(a)-away(b), ByPlace(a, b)) })
	t.GM(nil, "a pull of %s toward %s.", t.Length(cells), centre.Cell).Public()
	for _, c := range caught {
		hurl(c, Line{c.At, centre.Cell}, cells)
	}
	return nil
}

// Sweep moves a character harmlessly, as a current does, and reports whether they went the whole way.
func (t *Table) Sweep(c *Counter, line Line, cells int, does string) bool {
	trace := t.Trace(Hurl{
		Who: c, Line: line, Cells: cells, Wall: func(Impact) (bool, int) { return false, 0 }, Passes: func(*Counter) bool { return false },
	})
	if c.At = trace.End; trace.Distance > 0 {
		t.Enters(trace.Cells[1:]...)
		t.Note(event.Swept, c, "%s %s %s, to %s.", c, does, t.Length(trace.Distance), c.At).Public()
		t.Cue(event.Cue{Motion: event.Glide, Who: c.Name, Path: trace.Cells})
	}
	return len(trace.Impacts) == 0 && trace.Distance > 0 && trace.Distance >= cells-1
}

// Currents pushes a character whose phase is beginning.
func (t *Table) Currents(c *Counter) {
	for _, patch := range t.Board.Traited(c.Place()) {
		if len(patch.Push) > 0 && c.Rides == 0 {
			far := c.At
			for _, h := range patch.Push {
				far = t.Board.Grid.Step(far, h)
			}
			t.Sweep(c, Line{c.At, far}, t.Board.Grid.Distance(c.At, far), "is swept")
		}
	}
}
