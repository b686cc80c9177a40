package fog

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// An eye is where one of the players' characters looks from.
type eye struct {
	board.Place
	// shut sees no further than it can reach, and keen through smoke and darkness.
	shut, keen bool
	// leaning is out over a drop, and only looks down.
	leaning bool
}

func eyesOf(t *table.Table, watchers []*table.Counter) (eyes []eye) {
	for _, c := range watchers {
		eyes = append(eyes, eyesAt(t, c, c.Place())...)
	}
	return eyes
}

func eyeOf(t *table.Table, c *table.Counter) eye {
	keen := t.System.Senses(c)
	return eye{Place: c.Place(), shut: c.Is(table.Unconscious|table.Dead) || c.Is(table.Blinded) && !keen, keen: keen}
}

// eyesAt gives someone at a place one eye for each storey that they reach into, and one for each way that they can
// lean out.
func eyesAt(t *table.Table, c *table.Counter, at board.Place) []eye {
	own, b := eyeOf(t, c), t.Board
	own.Place = at
	eyes := []eye{own}
	if own.shut || len(b.Storeys()) == 0 {
		return eyes
	}
	for p := range b.Places(c.FootprintAt(at)) {
		if p.Cell == at.Cell && p != at && slices.Contains(b.Storeys(), p.Altitude) {
			eyes = append(eyes, eye{Place: p, keen: own.keen})
		}
	}
	for _, p := range b.Leanings(board.End{Footprint: c.FootprintAt(at), Leans: true}) {
		eyes = append(eyes, eye{Place: p, keen: own.keen, leaning: true})
	}
	return eyes
}

// passedBy lists the places from which the watchers looked as they walked, or were driven.
func passedBy(t *table.Table, watchers []*table.Counter) (eyes []eye) {
	for _, e := range t.Events {
		for _, cue := range e.Cues {
			for _, c := range watchers {
				if cue.Motion != event.Glide || c.Name != cue.Who && !slices.Contains(passengersOf(t, cue.Who), c) {
					continue
				}
				for i := 1; i < len(cue.Path)-1; i++ {
					eyes = append(eyes, eyesAt(t, c, table.PlaceOn(cue, i))...)
				}
			}
		}
	}
	return eyes
}

func passengersOf(t *table.Table, name string) []*table.Counter {
	if vehicle := t.Named(name); vehicle != nil {
		return t.Passengers(vehicle)
	}
	return nil
}
