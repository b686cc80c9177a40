package bar

import (
	"slices"
	"strconv"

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
}

// Buttons are the selected character's actions, but for the one that ends the phase.
func (b *Bar) Buttons() []Button {
	var all []Button
	acting, number := !b.seat.Looking(), 0
	for _, a := range b.seat.Offered(b.seat.Selected()) {
		// Aborts are for someone who is not acting, and rolls for anyone.
		if a.Group == view.Ends || a.Group != view.Rolls && acting == (a.Group == view.Defences) {
			continue
		}
		button := Button{Action: a, Aiming: a.ID == b.aimed}
		button.Ready = button.Aiming || acting && (a.ID == b.move || a.ID == b.attack)
		switch {
		case a.Order.Verb == command.Hold:
			button.Key = "H"
		case number < 9 && (a.Main || a.Group == view.Defences):
			number++
			button.Key = strconv.Itoa(number)
		}
		all = append(all, button)
	}
	return all
}

// Share parts the Buttons between a row with room for so many, and a menu.
func (b *Bar) Share(room int) (row, more []Button) {
	all := b.Buttons()
	for _, button := range all {
		if button.Key != "" || button.Ready {
			row = append(row, button)
		}
	}
	for i := len(row) - 1; i >= 0 && len(row) > room; i-- {
		if !row[i].Ready {
			row = slices.Delete(row, i, i+1)
		}
	}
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
