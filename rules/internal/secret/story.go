package secret

import (
	"cmp"
	"maps"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/table"
)

// An Ear is what the players may hear of one command.
type Ear struct {
	// hidden are not spoken of at all, and secret only without their figures.
	hidden, secret map[string]bool
	// unseen were out of sight from first to last.
	unseen map[string]bool
}

// EarFor makes the Ear for the command that led to a table. Whoever is hidden now is left out of what came before too.
func EarFor(then, now *table.Table, gmSides []string) Ear {
	ear := Ear{hidden: map[string]bool{}, secret: map[string]bool{}}
	for _, c := range then.Seats {
		ear.hidden[c.Name], ear.secret[c.Name] = c.Hidden, c.Hidden || onSide(c.Side, gmSides)
	}
	for _, c := range now.Seats {
		if c.Hidden {
			ear.hidden[c.Name], ear.secret[c.Name] = true, true
		}
	}
	if len(then.OutOfSight) > 0 {
		before := outOfSight(then, then.WereOutOfSight, gmSides)
		ear.unseen = outOfSight(then, then.OutOfSight, gmSides)
		maps.DeleteFunc(ear.unseen, func(name string, _ bool) bool { return !before[name] })
	}
	return ear
}

// Knows reports whether the players know of someone.
func (ear Ear) Knows(name string) bool { return !ear.hidden[name] && !ear.unseen[name] }

func anyOf(names []string, set map[string]bool) bool {
	return slices.ContainsFunc(names, func(name string) bool { return set[name] })
}

// Hear gives an event as the players may hear of it, if they may.
func (ear Ear) Hear(e event.Event) (event.Event, bool) {
	public := e.Public
	if public == nil {
		return ear.hearReleased(e)
	}
	reads := !anyOf(public.About, ear.secret)
	switch {
	case public.To == event.OnlyGM, anyOf(public.About, ear.hidden), public.To == event.Readers && !reads:
		return event.Event{}, false
	case reads && public.To != event.Hearsay && !anyOf(public.Behind, ear.secret):
		e.Public = nil
		return e, true
	}
	heard := event.Event{Type: e.Type, Who: e.Who, Text: e.Text, Minor: e.Minor, Cues: e.Cues}
	if !reads || public.To == event.Hearsay {
		heard.Text, heard.Cues = cmp.Or(public.Text, e.Text), motions(e)
	}
	if public.Rule {
		heard.Rule = e.Rule
	}
	if public.Rolls && !anyOf(public.Behind, ear.secret) {
		heard.Rolls = e.Rolls
	}
	return heard, true
}

// motions is an event's cues without the figures that would float up.
func motions(e event.Event) []event.Cue {
	label := e.Public.Label
	cues := slices.DeleteFunc(slices.Clone(e.Cues), func(cue event.Cue) bool {
		return cue.Motion == event.Hurt || cue.Motion == event.Heal || cue.Motion == event.Say && label != ""
	})
	if label != "" {
		cues = append(cues, event.Cue{Motion: event.Hurt, Who: e.Who, Label: label})
	}
	return cues
}
