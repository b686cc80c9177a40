package bar

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/command"
	"knockback/rules/view"
)

// A Button is an action as it is offered to the players.
type Button struct {
	view.Action
	// Key is its shortcut, if it has one: "1" to "9", "H" or "Enter".
	Key string
	// Ready says that a click on the map may use it, and Aiming that it was picked to be aimed.
	Ready, Aiming bool
	// Fixed says that it has a place of its own at the end of the row, whoever acts.
	Fixed bool
	// Timely says that it is on the row because it fits the moment, as Throw does while someone is held.
	Timely bool
}

// A place is kept on the row for an action that everyone has. It has its key unless the others need that.
type place struct {
	verb command.Verb
	key  string
}

var places = []place{{command.Dodge, "7"}, {command.Block, "8"}, {"recover", "9"}, {command.Hold, "H"}}

// placeOf is the index of the place that an action could have, or −1. An abort has that of its defence.
func placeOf(a view.Action) int {
	return slices.IndexFunc(places, func(p place) bool {
		return a.Order.Verb == p.verb || a.Order.Verb == command.Abort(p.verb)
	})
}

// martial reports whether a defence is one from the character's own sheet.
func martial(button *Button) bool { return len(button.Order.Keys) > 0 }

// givePlaces fixes one button in each place. In their own phase, a martial artist's defence has that of the plain
// one, unless only the plain one can be made. Their aborts are all on the row in any case.
func givePlaces(all []Button) {
	holders := map[int]*Button{}
	for i := range all {
		button, place := &all[i], placeOf(all[i].Action)
		switch holder := holders[place]; {
		case place < 0, martial(button) && button.Group == view.Defences:
		case holder == nil, martial(button) && !martial(holder) && (button.Refusal == "" || holder.Refusal != ""):
			holders[place] = button
		}
	}
	for _, holder := range holders {
		holder.Fixed = true
	}
}

// rank orders the row: the character's own actions, and then the places.
func rank(button Button) int {
	if !button.Fixed {
		return -1
	}
	return placeOf(button.Action)
}

// Buttons are the selected character's actions, but for the one that ends the phase.
func (b *Bar) Buttons() []Button {
	var all []Button
	acting := !b.seat.Looking()
	for _, a := range b.seat.Offered(b.seat.Selected()) {
		// Aborts are for someone who is not acting, and rolls for anyone.
		if a.Group == view.Ends || a.Group != view.Rolls && acting == (a.Group == view.Defences) {
			continue
		}
		button := Button{Action: a, Aiming: a.ID == b.aimed, Timely: timely(a)}
		button.Ready = button.Aiming || acting && (a.ID == b.move || a.ID == b.attack)
		all = append(all, button)
	}
	givePlaces(all)
	giveKeys(all)
	return all
}

func timely(a view.Action) bool {
	always := placeOf(a) >= 0 || a.Order.Verb == "power" || a.Order.Verb == "evade"
	return a.Main && (a.Order.Verb == command.Throw || a.Group == view.Others && a.Refusal == "" && !always)
}

// giveKeys numbers the main actions in order, and gives the fixed places their own keys where those are left.
func giveKeys(all []Button) {
	var taken []string
	for i, button := range all {
		if len(taken) < 9 && button.Order.Verb != command.Hold && (button.Main || button.Group == view.Defences) {
			all[i].Key = strconv.Itoa(len(taken) + 1)
			taken = append(taken, all[i].Key)
		}
	}
	for i, button := range all {
		if button.Fixed && button.Key == "" && !slices.Contains(taken, places[placeOf(button.Action)].key) {
			all[i].Key = places[placeOf(button.Action)].key
		}
	}
}

// A claim is how strong a button's right to the row is.
type claim int

const (
	noClaim claim = iota
	asMain
	asCharge
	asTimely
	asThrow
	asFixed
	asReady
)

func claimOf(button Button) claim {
	switch {
	case button.Ready:
		return asReady
	case button.Fixed:
		return asFixed
	case button.Timely && button.Order.Verb == command.Throw:
		return asThrow
	case button.Timely:
		return asTimely
	case button.Main && (button.ID == "move-through" || strings.HasPrefix(button.ID, "charge ")):
		return asCharge
	case button.Key != "":
		return asMain
	}
	return noClaim
}

// Share parts the Buttons between a row with room for so many, and a menu. The Fixed come last on the row.
func (b *Bar) Share(room int) (row, more []Button) {
	all := b.Buttons()
	row = slices.DeleteFunc(slices.Clone(all), func(button Button) bool { return claimOf(button) == noClaim })
	for weakest := asMain; weakest < asReady; weakest++ {
		for i := len(row) - 1; i >= 0 && len(row) > room; i-- {
			if claimOf(row[i]) == weakest {
				row = slices.Delete(row, i, i+1)
			}
		}
	}
	slices.SortStableFunc(row, func(x, y Button) int { return rank(x) - rank(y) })
	return row, slices.DeleteFunc(all, func(button Button) bool {
		return slices.ContainsFunc(row, func(shown Button) bool { return shown.ID == button.ID })
	})
}

// Keyed finds the button that has a shortcut.
func (b *Bar) Keyed(key string) (Button, bool) {
	for _, button := range b.Buttons() {
		if button.Key == key && key != "" {
			return button, true
		}
	}
	return Button{}, false
}

// End is the button that ends the actor's phase or, if nobody is acting, sets play going again.
func (b *Bar) End() (Button, bool) {
	if start := b.seat.Table.Clock.Start; start != nil {
		return Button{Action: *start, Key: "Enter", Ready: true}, true
	}
	for _, a := range b.seat.Offered(b.seat.Actor()) {
		if a.Group == view.Ends {
			return Button{Action: a, Key: "Enter", Ready: b.seat.Spent()}, true
		}
	}
	return Button{}, false
}

// EndUnseen is the button that ends the phase of someone whom the viewer does not see. It names nobody.
func (b *Bar) EndUnseen() Button {
	end := view.Action{ID: string(command.End), Label: "End " + b.seat.Battle.PhaseName(), Group: view.Ends}
	return Button{Action: end, Key: "Enter", Ready: true}
}
