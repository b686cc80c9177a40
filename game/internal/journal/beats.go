package journal

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Beat is one part of a knockback, to be looked at by itself.
type Beat struct {
	Title  string
	Events []event.Event
	// Before and After have the counters and walls as they then were. Gauges and conditions change only in the last.
	Before, After *view.Table
}

func hurls(e event.Event) bool { return e.Type == event.Impact || e.Type == event.Landed }

// Beats cuts an entry of the log into the blow, the knockback and each impact.
// There are none unless someone was hurled.
func (j *Journal) Beats(index int) []Beat {
	if index < 1 || index >= j.Entries() {
		return nil
	}
	events := j.history.Entry(index).Events
	if !slices.ContainsFunc(events, hurls) {
		return nil
	}
	beats := cutBeats(events)
	now, end := j.history.TableAfter(index-1), j.history.TableAfter(index)
	for i := range beats {
		beats[i].Before, now = now, actOut(now, end, beats[i].Events)
		beats[i].After = now
	}
	beats[len(beats)-1].After = end
	return beats
}

var beatTitles = map[string]string{
	event.Attack:    "The blow",
	event.Knockback: "How far?",
	event.Impact:    "Impact",
	event.Landed:    "Coming to rest",
}

func cutBeats(events []event.Event) (beats []Beat) {
	for _, e := range events {
		if e.Type == event.Phase {
			break
		}
		title := beatTitles[e.Type]
		switch last := len(beats) - 1; {
		case e.Minor && len(e.Cues) == 0 && title == "":
			continue
		case last < 0 || title != "" && (beats[last].Title != "" || len(beats[last].Events) > 1):
			beats = append(beats, Beat{Title: title})
		case title != "":
			beats[last].Title = title
		}
		beats[len(beats)-1].Events = append(beats[len(beats)-1].Events, e)
	}
	if len(beats) == 0 { // a timer hurled them, after the phase began
		beats = []Beat{{Title: beatTitles[event.Impact], Events: events}}
	}
	return beats
}

var moving = []event.Motion{event.Glide, event.Leap, event.Blink, event.Tumble, event.Fall}

// actOut gives the table with the events' cues carried out. Broken walls are as they are in the end.
func actOut(from, end *view.Table, events []event.Event) *view.Table {
	table := *from
	table.Characters = slices.Clone(from.Characters)
	for _, e := range events {
		for _, cue := range e.Cues {
			who := slices.IndexFunc(table.Characters, func(c view.Character) bool { return c.Name == cue.Who })
			if slices.Contains(moving, cue.Motion) && who >= 0 && len(cue.Path) > 0 {
				arrive(&table.Characters[who], cue, end)
			}
			if cue.Motion == event.Burst {
				table.Map = withBroken(table.Map, end.Map, cue.Sections)
			}
		}
	}
	for i, c := range table.Characters {
		if vehicle, aboard := table.Character(c.Aboard); aboard {
			table.Characters[i].At, table.Characters[i].Altitude = vehicle.At, vehicle.Altitude
		}
	}
	return &table
}

// arrive puts someone at the end of a cue. A large body keeps the shape that it has in the end.
func arrive(c *view.Character, cue event.Cue, end *view.Table) {
	last := len(cue.Path) - 1
	c.At, c.Altitude = cue.Path[last], 0
	if last < len(cue.Altitudes) {
		c.Altitude = cue.Altitudes[last]
	}
	final, _ := end.Character(c.Name)
	g := end.Map.Grid
	from, to := g.Centre(final.At), g.Centre(c.At)
	c.Cells = slices.Clone(final.Cells)
	for i, cell := range c.Cells {
		centre := g.Centre(cell)
		c.Cells[i] = g.CellAt(grid.Inches{X: centre.X + to.X - from.X, Y: centre.Y + to.Y - from.Y})
	}
}

func withBroken(from, end *view.Map, sections []int) *view.Map {
	broken := *from
	broken.Sections = slices.Clone(from.Sections)
	for _, i := range sections {
		if i < min(len(from.Sections), len(end.Sections)) {
			broken.Sections[i] = end.Sections[i]
		}
	}
	return &broken
}
