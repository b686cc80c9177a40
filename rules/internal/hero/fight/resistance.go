package fight

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// AnnounceResist sets that many cells of flight against knockback.
func (c *Character) AnnounceResist(cells int) {
	c.Cease(table.Resisting)
	c.Resist = cells
	if cells > 0 {
		c.Become(table.Resisting)
	}
}

// Resistance is what comes off knockback after the dice, from whichever way it comes.
func (c *Character) Resistance() event.Terms {
	return event.Terms{}.
		Plus(c.KnockbackResistance, "knockback resistance").
		Plus(sheet.Doublings(c.Mass), "mass").
		Plus(c.Resist, "flight")
}

// ResistanceTo is Resistance, with any STR that is set against a blow along that line.
func (f *Fight) ResistanceTo(c *Character, away hurl.Line) event.Terms {
	if c.Stance.Leans == 0 || away.Rise != 0 {
		return c.Resistance()
	}
	from, _ := f.Board.Grid.Toward(away.To, away.From)
	return c.Resistance().AddIf(f.Board.Grid.Turns(from, c.Stance.Toward) <= 1, c.Stance.Leans, "STR")
}
