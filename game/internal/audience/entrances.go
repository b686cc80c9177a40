package audience

import (
	"fmt"
	"slices"

	"knockback/game/internal/caption"
	"knockback/rules/event"
	"knockback/rules/view"
)

// entrances are the sentences of the events by which the GM, or the scene, has brought someone before the players.
// Only the tables to either side tell those from the GM's other doings.
type entrances map[string]bool

// note looks among what was heard between two tables.
func (known entrances) note(heard []event.Event, before, after *view.Table) {
	for _, e := range heard {
		_, was := before.Character(e.Who)
		if _, is := after.Character(e.Who); e.Type == event.GM && is && !was {
			known[e.Text] = true
		}
	}
}

// after adds to a command's caption whoever came on with it, unless the scene has its own words for that.
func (known entrances) after(told caption.Caption, heard []event.Event, table *view.Table) caption.Caption {
	var names []string
	for _, e := range heard {
		if e.Type == event.GM && !e.Minor && known[e.Text] && !slices.Contains(names, e.Who) {
			names = append(names, e.Who)
		}
	}
	var sentence string
	switch len(names) {
	case 0:
		return told
	case 1:
		sentence = names[0] + " appears!"
	case 2:
		sentence = names[0] + " and " + names[1] + " appear!"
	default:
		sentence = fmt.Sprintf("%s and %d others appear!", names[0], len(names)-1)
	}
	if told != nil {
		sentence = " " + sentence
	}
	return append(told, caption.Of([]event.Event{{Type: event.Scene, Text: sentence}}, table)...)
}
