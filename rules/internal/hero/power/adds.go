package power

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

// ReadAdds reads amounts to add, in the units that the sheet keeps.
func ReadAdds(f *fight.Fight, keys *form.Form) (adds []board.Amount) {
	for _, key := range sheet.FigureKeys {
		if !keys.Has(key) {
			continue
		}
		var amount int
		switch _, plain := form.Number(keys.Text(key, "")); {
		case sheet.IsReduction(key):
			amount = sheet.ReadReduction(keys, key)
		case sheet.InCells(key) && !plain:
			amount = keys.Cells(key, 0)
		case sheet.IsDistance(key) && plain && !f.Metres:
			amount = 2 * keys.Int(key, 0, -form.LongestDistance, form.LongestDistance)
		case sheet.IsDistance(key) && !plain:
			amount = keys.Metres(key, 0, 1)
		default:
			amount = keys.Int(key, 0, -sheet.Heaviest, sheet.Heaviest)
		}
		if key == "knockback_resistance" {
			amount /= 2
		}
		adds = append(adds, board.Amount{Of: key, By: amount})
	}
	keys.Close()
	return adds
}
