package players

import (
	"slices"

	"knockback/game"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A blow is where some cues do harm, or try to.
type blow struct {
	// ends are where it comes from, if that is seen, and last where it falls. There are none if nothing is struck.
	ends []grid.Place
	// reach is every place that has a part in it.
	reach []grid.Place
}

func attacks(cue event.Cue) bool { return cue.Motion == event.Shoot || cue.Motion == event.Strike }

func travels(cue event.Cue) bool {
	return slices.Contains([]event.Motion{event.Glide, event.Leap, event.Blink}, cue.Motion)
}

// blowOf finds the blow among cues that begin at a table.
func blowOf(from *view.Table, cues []event.Cue) (b blow) {
	aimed := false
	for _, cue := range cues {
		places := placesOf(from, cue)
		if len(places) == 0 || cue.Motion == event.Say || cue.Motion == event.Heal { // Those may be the next phase's.
			continue
		}
		b.reach = append(b.reach, places...)
		switch {
		case attacks(cue) && !aimed:
			b.ends, aimed = []grid.Place{places[0], places[len(places)-1]}, true
		case b.ends == nil && !travels(cue):
			b.ends = places[:1]
		}
	}
	return b
}

// placesOf gives a cue's path, or else the place of whomever it befalls.
func placesOf(from *view.Table, cue event.Cue) (places []grid.Place) {
	for i, cell := range cue.Path {
		places = append(places, grid.Place{Cell: cell})
		if i < len(cue.Altitudes) {
			places[i].Altitude = cue.Altitudes[i]
		}
	}
	if who, seen := from.Character(cue.Who); seen && places == nil {
		return []grid.Place{{Cell: who.At, Altitude: who.Altitude}}
	}
	return places
}

// cutIn gives the table at which some cues begin, with their attacker on it and up, though they were unseen till now.
// Of one who is out of sight again by the end, only the name and the place are known.
func cutIn(from, to *view.Table, cues []event.Cue) *view.Table {
	first := slices.IndexFunc(cues, attacks)
	if first < 0 {
		return from
	}
	name, opening := cues[first].Who, *from
	if _, known := from.Character(name); !known {
		who, seen := to.Character(name)
		if i := slices.IndexFunc(cues, func(cue event.Cue) bool { return cue.Who == name && len(cue.Path) > 1 }); i >= 0 {
			start := placesOf(from, cues[i])[0]
			who.Name, who.Secret, who.At, who.Altitude = name, who.Secret || !seen, start.Cell, start.Altitude
		} else if !seen {
			return from
		}
		opening.Characters, opening.Sides = append(slices.Clip(from.Characters), who), to.Sides
	}
	opening.Clock = game.OrderOfPlay(from.Clock, name)
	return &opening
}
