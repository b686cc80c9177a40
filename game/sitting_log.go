package game

import (
	"maps"
	"slices"
	"strings"

	"knockback/rules/event"
)

// An Entry is one command in the log.
type Entry struct {
	// When is the moment, and Who gave the command: a character, "GM", or nobody.
	When, Who string
	Command   string
	// Events leave out the bookkeeping, unless the entry is Open.
	Events []event.Event
	Open   bool
}

// Entries counts the log's entries. The opening of the battle is entry 0.
func (s *Sitting) Entries() int { return len(s.game.Steps()) }

// Entry reads one entry of the log.
func (s *Sitting) Entry(index int) Entry {
	step := s.veilAt(index).step(s.game.Steps()[index])
	entry := Entry{When: step.When, Who: step.Who, Command: step.Command, Events: step.Events, Open: s.opened[index]}
	switch {
	case index == 0:
		entry.Events = append([]event.Event{{Type: "scene", Text: "The battle begins."}}, step.Events...)
		step.Events = entry.Events
	case step.Who == "" && slices.ContainsFunc(step.Events, func(e event.Event) bool { return e.Type == "gm" }):
		entry.Who = "GM"
	}
	news := slices.DeleteFunc(slices.Clone(step.Events), func(e event.Event) bool { return e.Minor })
	switch {
	case entry.Open:
	case len(news) > 0:
		entry.Events = news
	default:
		entry.Events = step.Events[:min(len(step.Events), 1)]
	}
	return entry
}

// ToggleEntry opens an entry into its arithmetic, or folds it again.
func (s *Sitting) ToggleEntry(index int) {
	s.revision++
	s.opened[index] = !s.opened[index]
}

func (s *Sitting) closeUndoneEntries() {
	count := s.Entries()
	maps.DeleteFunc(s.opened, func(index int, _ bool) bool { return index >= count })
}

// Draft previews a line that is being typed at the console, once it makes sense.
func (s *Sitting) Draft(line string) {
	s.touch()
	s.considered = nil
	if preview := s.preview(line); preview.Route != nil || preview.Forecast != nil {
		s.considered = &Plan{Command: line, Preview: preview}
	}
}

// Type carries out a line from the console, as Do does, and remembers it.
func (s *Sitting) Type(line string) bool {
	if line = strings.TrimSpace(line); line == "" {
		return true
	}
	s.typed = slices.Compact(append(s.typed, line))
	return s.Do(line) || s.throw != nil
}

// Typed lists the lines given to Type, oldest first.
func (s *Sitting) Typed() []string { return s.typed }
