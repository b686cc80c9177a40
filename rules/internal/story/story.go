// Package story gathers the events of one command, each marked with what of it is public.
package story

import (
	"encoding/json"
	"fmt"
	"slices"

	"knockback/rules/event"
)

// A Person is a character, as a sentence names them. Give one to a format's %s in place of their
// name, and the event knows that it is about them.
type Person interface {
	fmt.Stringer
	// Known gives their name, which is empty for nobody, and whether they are in plain sight.
	Known() (name string, seen bool)
}

// A Story is the events so far.
type Story struct {
	Events []event.Event
	// Quiet leaves the story untold, for speed.
	Quiet bool
	// Behind, if anyone is, made the attack that is being resolved: their figures may be in any event's arithmetic.
	Behind Person
	// Offstage withholds all that is told meanwhile.
	Offstage bool
}

// Tell adds an event about some people. It is written only if someone will read it.
func (s *Story) Tell(write func() event.Event, about ...Person) Line {
	if s.Quiet {
		return Line{}
	}
	e := write()
	e.Public = &event.Public{}
	s.Events = append(s.Events, e)
	line := Line{story: s, index: len(s.Events) - 1, unseen: s.Offstage}
	for _, person := range about {
		line = line.About(person)
	}
	return line.Behind(s.Behind)
}

// Note tells something that has no fields. Who may be nil.
func (s *Story) Note(kind string, who Person, format string, args ...any) Line {
	if s.Quiet {
		return Line{}
	}
	e := event.Event{Type: kind, Text: fmt.Sprintf(format, args...)}
	if who != nil {
		e.Who, _ = who.Known()
	}
	line := s.Tell(func() event.Event { return e }, who)
	for _, arg := range args {
		if person, is := arg.(Person); is {
			line = line.About(person)
		}
	}
	return line
}

// GM tells of something done by the GM's hand.
func (s *Story) GM(who Person, format string, args ...any) Line {
	return s.Note(event.GM, who, "GM: "+format, args...)
}

func (s *Story) last() *event.Event { return &s.Events[len(s.Events)-1] }

// Because gives the last event its rule.
func (s *Story) Because(rule string) {
	if !s.Quiet {
		s.last().Rule = rule
	}
}

// Cue has the map act out the last event.
func (s *Story) Cue(cues ...event.Cue) {
	if !s.Quiet {
		s.last().Cues = append(s.last().Cues, cues...)
	}
}

// Working gives the last event its arithmetic and its dice.
func (s *Story) Working(show func() ([]event.Sum, []event.Roll)) {
	if !s.Quiet {
		s.last().Sums, s.last().Rolls = show()
	}
}

// Fields writes an event's own figures, from a struct of numbers, text and cells.
func Fields[T any](figures T) json.RawMessage {
	object, err := json.Marshal(figures)
	if err != nil {
		panic(err)
	}
	return object
}

func with(names []string, name string) []string {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}
