package actions

import (
	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// vehicles offers boarding each that is within arm's length, and leaving the one that a character is in.
func vehicles(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	if c.Aboard() {
		return []view.Action{offer.Judged(view.Action{
			ID: "leave", Label: "Leave " + f.Mount(c).Name, Help: "Get out, into a cell next to it. Takes half a phase.",
			Group: view.Others, Main: true, Aim: view.AtCell, Order: c.Does("leave"),
		}, phase.CheckTime(f, c, 1, "Leaving a vehicle"))}
	}
	for _, vehicle := range f.Present {
		if vehicle.Vehicle && f.Touching(c.Counter, vehicle.Counter) {
			actions = append(actions, offer.Simple(f.Table, view.Action{
				ID: "board " + vehicle.Name, Label: "Board " + vehicle.Name, Help: "Takes half a phase. " + f.Explain("aboard"),
				Group: view.Others, Main: true, Order: c.Does("board", command.Name(vehicle.Name)),
			}))
		}
	}
	return actions
}
