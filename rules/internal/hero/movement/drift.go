package movement

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// Float moves someone whose phase is beginning, by their drift and by any current.
func Float(f *fight.Fight, c *fight.Character) {
	from := c.Place()
	if drift := c.Drift; drift.Cells > 0 {
		goesOn := false
		if f.Weightless(c) && !c.Is(table.Grabbed|table.Entangled) {
			goesOn = hurl.Sweep(f.Table, c.Counter, hurl.Line{From: drift.From, To: drift.To}, drift.Cells, "drifts")
		}
		if !goesOn {
			c.Drift = fight.Drift{}
		}
	}
	hurl.Currents(f.Table, c.Counter)
	if c.Place() != from && !f.OnAWall(c.Counter) {
		wound.Fall(f, c, true)
	}
}
