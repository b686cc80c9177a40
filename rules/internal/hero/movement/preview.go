package movement

import (
	"fmt"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/move"
)

func previewLeg(f *fight.Fight, p *table.Foresight, c *fight.Character, leg *move.Leg, action string, cost, inAll int) {
	if p.Route == nil {
		return
	}
	p.Route.Full = action == "full"
	p.Route.Summary = fmt.Sprintf("%s %s · %s move · %d END", f.Length(leg.Path.Cost), leg.Gait.Spoken().Name, action, inAll)
	p.Note(table.NoSheet, move.TurnNotes(f.Table, leg)...)
	if leg.To.Altitude != leg.From.Altitude {
		p.Note(table.NoSheet, "Ends at altitude "+f.Length(leg.To.Altitude))
	}
	if leg.Gait.Mode == sheet.PushOff {
		p.Note(table.NoSheet, "Then drifts as far again each phase, until something is in the way")
	}
	wound.PreviewBurn(f, p, c, cost)
	c = f.Mount(c)
	end := board.Footprint{Place: leg.To, Shape: leg.Shape}
	for _, body := range append(slices.Collect(leg.Crossed(c.Counter)), end) {
		if f.Board.TerrainOf(body)&board.Harmful != 0 && !c.Phase.Burnt {
			p.Note(table.NoSheet, "Is hurt by the terrain at "+body.Cell.String())
			break
		}
	}
	staysUp := sheet.Flies(leg.Gait.Mode) || leg.Gait.Mode == sheet.Teleport && c.Flight > 0 && !f.Board.Supports(end) ||
		c.Clings && !f.Board.Supports(end) && f.Board.Holds(end)
	if drop := fall.Height(f.Table, end, true) + leg.Overshoot(); drop > 0 && !staysUp && f.Board.OnMap(end) {
		p.Note(table.NoSheet, "Ends in a fall of "+f.Length(drop))
	}
}
