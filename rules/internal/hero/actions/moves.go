package actions

import (
	"fmt"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

var modeHelp = map[*table.Mode]string{
	table.Running:  "Turn freely. Up to a half move leaves time to attack.",
	table.Swimming: "Only in water. Leaving it is a second half move, by another mode.",
	table.Flight: "One turn of the grid at a time, with the Turn Mode between turns. " +
		"Ignores rubble, water and pits.",
	sheet.Gliding:   "As flight, but costs no END, cannot climb, and sinks each phase.",
	sheet.Leaping:   "One straight line, from surface to surface. It rises up to half its length, and drops as far safely.",
	sheet.Swinging:  "As leaping, but as high as the tallest wall or floor within its length, and any drop is safe.",
	sheet.Reverse:   "Straight back, at half the rate.",
	sheet.Teleport:  "To any free cell, whatever lies between.",
	sheet.PushOff:   "One straight line, and as far again each phase until something is in the way.",
	sheet.Tunneling: "As running, but breaks through walls that are soft enough.",
}

func moves(f *fight.Fight, c *fight.Character) []view.Action {
	usual, body := pace.UsualMode(f, c), f.Mount(c)
	if m := sheet.ModeNamed(c.Mode); m != nil && !f.Weightless(body) {
		usual = m
	} else if usual == table.Running && body.Flight > body.Running {
		usual = table.Flight
	}
	var actions []view.Action
	for _, m := range sheet.Modes {
		gait, err := movement.Gait(f, c, m, pace.Of(c))
		if err != nil {
			continue
		}
		wet := f.Near(body.Counter, board.Wet)
		if m == table.Swimming && !wet {
			err = refuse.Blocked("There is no water next to %s.", c.Name)
		}
		action := offer.Move(f.Table, c.Counter, gait, refuse.First(pace.CheckMobile(f, c), err))
		action.Help, action.Usual = modeHelp[m], m == usual
		action.Main = action.Usual || (m != sheet.Leaping || f.Board.Storeyed()) && (m != table.Swimming || wet)
		if body.Vehicle && m == table.Running {
			action.Label = "Drive " + f.Length(gait.Rate)
			action.Help = "One turn of the grid at a time, with the Turn Mode between turns. It costs no END."
		}
		action.Options = append(action.Options, moveOptions(f, c)...)
		actions = append(actions, action)
	}
	return actions
}

// moveOptions offers pushing and noncombat speed.
func moveOptions(f *fight.Fight, c *fight.Character) []view.Option {
	help := fmt.Sprintf("Move further, at %d END a cell, for the rest of the phase.", f.Movement.PushEND)
	further := func(n int) string { return "+" + f.Length(n) }
	push := offer.Counting("push", "Push", help, c.Phase.Push, f.Movement.MostPush, c.Phase.Push, further)
	options := []view.Option{push}
	if c.Aboard() {
		options = nil
	}
	if c.Is(table.Noncombat) || pace.Multiple(f, c) <= 1 {
		return options
	}
	return append(options, view.Option{
		Key: "noncombat", Label: "Speed", Help: "Noncombat speed multiplies the rate, at OCV 0 and half DCV.",
		Choices: []view.Choice{
			offer.Choice("combat", command.Word("no")), offer.Choice("noncombat", command.Word("yes")),
		},
	})
}
