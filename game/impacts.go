package game

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/view"
)

// A Beat is one part of a knockback, to be looked at by itself.
type Beat struct {
	Title  string
	Events []event.Event
	// Before and After have the counters and walls as they then were. Gauges and conditions change only in the last.
	Before, After *view.Table
}

func hurls(e event.Event) bool { return e.Type == "impact" || e.Type == "landed" }

// Beats cuts an entry of the log into the blow, the knockback and each impact.
// There are none unless someone was hurled.
func (s *Sitting) Beats(index int) []Beat {
	steps := s.game.Steps()
	if index < 1 || index >= len(steps) {
		return nil
	}
	events := s.veilAt(index).step(steps[index]).Events
	if !slices.ContainsFunc(events, hurls) {
		return nil
	}
	tableAt := func(i int) *view.Table { return s.veilAt(i).table(steps[i].Battle.Table(), steps[i].Battle) }
	beats, now, end := cutBeats(events), tableAt(index-1), tableAt(index)
	for i := range beats {
		beats[i].Before, now = now, actOut(now, end, beats[i].Events)
		beats[i].After = now
	}
	beats[len(beats)-1].After = end
	return beats
}

var beatTitles = map[string]string{"attack": "The blow", "knockback": "How far?", "impact": "Impact", "landed": "Coming to rest"}

func cutBeats(events []event.Event) (beats []Beat) {
	for _, e := range events {
		if e.Type == "phase" {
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
		beats = []Beat{{Title: beatTitles["impact"], Events: events}}
	}
	return beats
}

// actOut gives the table with the events' cues carried out. Broken walls are as they are in the end.
func actOut(from, end *view.Table, events []event.Event) *view.Table {
	table := *from
	table.Characters = slices.Clone(from.Characters)
	for _, e := range events {
		for _, cue := range e.Cues {
			who := slices.IndexFunc(table.Characters, func(c view.Character) bool { return c.Name == cue.Who })
			moves := slices.Contains([]event.Motion{event.Glide, event.Leap, event.Blink, event.Tumble, event.Fall}, cue.Motion)
			if moves && who >= 0 && len(cue.Path) > 0 {
				table.Characters[who].At = cue.Path[len(cue.Path)-1]
			}
			if cue.Motion == event.Burst {
				table.Map = withBroken(table.Map, end.Map, cue.Sections)
			}
		}
	}
	return &table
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
