// Package journal is the log: one viewer's history as entries to read, and as the beats of a knockback.
package journal

import (
	"maps"
	"slices"

	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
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

// A History is one viewer's.
type History interface {
	Entries() int
	Entry(index int) rules.Step
	TableAfter(index int) *view.Table
}

// A Journal reads a History, and remembers which entries are open.
type Journal struct {
	history History
	opened  map[int]bool
}

// New makes a journal with every entry folded.
func New(history History) *Journal { return &Journal{history: history, opened: map[int]bool{}} }

// Entries counts the entries.
func (j *Journal) Entries() int { return j.history.Entries() }

// Toggle opens an entry into its arithmetic, or folds it again.
func (j *Journal) Toggle(index int) { j.opened[index] = !j.opened[index] }

// FoldAll folds every entry.
func (j *Journal) FoldAll() { clear(j.opened) }

// Follow folds the entries that have been undone, so that what takes their place is not open.
func (j *Journal) Follow() {
	maps.DeleteFunc(j.opened, func(index int, _ bool) bool { return index >= j.Entries() })
}

// Entry reads one entry.
func (j *Journal) Entry(index int) Entry {
	step := j.history.Entry(index)
	entry := Entry{When: step.When, Who: step.Who, Command: step.Command, Open: j.opened[index], Index: index}
	entry.Hurled = slices.ContainsFunc(step.Events, hurls)
	if given := step.Given(); given.Reason != "" {
		entry.Reason, given.Reason = given.Reason, ""
		entry.Command = given.String()
	}
	switch {
	case index == 0 || step.Afresh():
		entry.Command = ""
		entry.Events = []event.Event{{Type: event.Scene, Text: "The battle begins."}}
	case step.Who == "" && slices.ContainsFunc(step.Events, func(e event.Event) bool { return e.Type == event.GM }):
		entry.Who = "GM"
	}
	part := &entry
	for i, e := range step.Events {
		next, begins := headingOf(e)
		if begins && !spoiledByPlay(step.Events, i) && (next.When != part.When || next.Who != part.Who) {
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
	case event.Delayed, event.Spoiled:
		return Entry{Who: e.Who, When: "End of the segment"}, true
	case event.Turn:
		return Entry{When: "End of the turn"}, true
	case event.Scene:
		return Entry{When: "The scene"}, true
	}
	return Entry{}, false
}

// spoiledByPlay reports whether an event is of a blow that failed there and then, as its attacker
// ran up, was struck or was thrown, and not of one that waited in vain for the end of the segment.
func spoiledByPlay(events []event.Event, index int) bool {
	blow := events[index]
	routine := []string{event.Spoiled, event.Phase, event.Ended, event.Lost, event.Recovered, event.Healed, event.Bled}
	befalls := func(e event.Event) bool { return e.Who == blow.Who && !slices.Contains(routine, e.Type) }
	// A thrown body is told of just afterwards.
	return blow.Type == event.Spoiled && slices.ContainsFunc(events[:min(index+2, len(events))], befalls)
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
