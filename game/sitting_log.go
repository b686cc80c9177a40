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
	// Reason is why, if a bot chose the command.
	Command, Reason string
	// Events leave out the bookkeeping, unless the entry is Open.
	Events []event.Event
	Open   bool
	// Index is its place in the log. Hurled says that it has Beats.
	Index  int
	Hurled bool
	// Then are things that fell due as the clock moved on, each under its own heading.
	Then []Entry
}

// Entries counts the log's entries. The opening of the battle is entry 0.
func (s *Sitting) Entries() int { return len(s.game.Steps()) }

// Entry reads one entry of the log.
func (s *Sitting) Entry(index int) Entry {
	whole := s.game.Steps()[index]
	step := s.told(index)
	entry := Entry{When: step.When, Who: step.Who, Open: s.opened[index]}
	entry.Command, entry.Reason = splitReason(step.Command)
	entry.Index, entry.Hurled = index, slices.ContainsFunc(step.Events, hurls)
	switch {
	case index == 0 || whole.Command == Afresh:
		entry.Command, entry.Events = "", []event.Event{{Type: "scene", Text: "The battle begins."}}
	case step.Who == "" && slices.ContainsFunc(step.Events, func(e event.Event) bool { return e.Type == "gm" }):
		entry.Who = "GM"
	}
	part := &entry
	for _, e := range step.Events {
		if next, begins := headingOf(e); begins && (next.When != part.When || next.Who != part.Who) {
			entry.Then = append(entry.Then, next)
			part = &entry.Then[len(entry.Then)-1]
		}
		part.Events = append(part.Events, e)
	}
	if !entry.Open {
		entry.fold()
	}
	return entry
}

// headingOf begins a new heading at an event that the command did not itself bring about.
func headingOf(e event.Event) (heading Entry, begins bool) {
	switch e.Type {
	case "delayed", "spoiled":
		return Entry{Who: e.Who, When: "End of the segment"}, true
	case "turn":
		return Entry{When: "End of the turn"}, true
	case "scene":
		return Entry{When: "The scene"}, true
	}
	return Entry{}, false
}

// fold leaves out the bookkeeping, though never all that the command itself did.
func (entry *Entry) fold() {
	minor := func(e event.Event) bool { return e.Minor }
	if news := slices.DeleteFunc(slices.Clone(entry.Events), minor); len(news) > 0 {
		entry.Events = news
	} else {
		entry.Events = entry.Events[:min(len(entry.Events), 1)]
	}
	for i := range entry.Then {
		entry.Then[i].Events = slices.DeleteFunc(entry.Then[i].Events, minor)
	}
	entry.Then = slices.DeleteFunc(entry.Then, func(part Entry) bool { return len(part.Events) == 0 })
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
