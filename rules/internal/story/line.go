package story

import (
	"fmt"

	"knockback/rules/event"
)

// A Line is an event that has been told. It is for the GM alone, until one of
// Public, PublicAs, Retold and Private says otherwise.
type Line struct {
	// story is nil if it is quiet.
	story  *Story
	index  int
	unseen bool
}

func (l Line) public() *event.Public { return l.story.Events[l.index].Public }

// About adds someone whom the event tells of. If they are hidden, no mark can make it public.
func (l Line) About(person Person) Line {
	if l.story == nil || person == nil {
		return l
	}
	name, seen := person.Known()
	l.public().About = with(l.public().About, name)
	l.unseen = l.unseen || !seen
	if l.unseen {
		l.public().To = event.OnlyGM
	}
	return l
}

// Behind adds someone whose figures are in the event's arithmetic, but not in its sentence.
func (l Line) Behind(person Person) Line {
	if l.story != nil && person != nil {
		name, _ := person.Known()
		l.public().Behind = with(l.public().Behind, name)
	}
	return l
}

func (l Line) to(audience event.Audience) Line {
	if l.story != nil && !l.unseen {
		l.public().To = audience
	}
	return l
}

func (l Line) saying(format string, args []any) Line {
	if l.story != nil {
		l.public().Text = fmt.Sprintf(format, args...)
	}
	return l
}

// Public marks a sentence that says only what anyone there could see.
func (l Line) Public() Line { return l.to(event.Onlookers) }

// PublicAs marks a sentence with figures, and gives the one for those who may not read the sheets.
func (l Line) PublicAs(format string, args ...any) Line { return l.Public().saying(format, args) }

// Retold gives the sentence that all the players hear in place of one that may name the hidden.
func (l Line) Retold(format string, args ...any) Line {
	return l.to(event.Hearsay).saying(format, args)
}

// Private marks an event that says something of a sheet merely by happening.
func (l Line) Private() Line { return l.to(event.Readers) }

// WithRule makes the event's rule public too: it has nobody's figures in it.
func (l Line) WithRule() Line {
	if l.story != nil {
		l.public().Rule = true
	}
	return l
}

// WithRolls makes the event's dice public too, unless someone Behind it is secret: they may be of their sheet.
func (l Line) WithRolls() Line {
	if l.story != nil {
		l.public().Rolls = true
	}
	return l
}

// Labelled gives the word that floats up for onlookers, in place of the event's figures.
func (l Line) Labelled(label string) Line {
	if l.story != nil {
		l.public().Label = label
	}
	return l
}
