package reader

import (
	"math"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
)

func readProtections(p *sheet.Protections, keys *form.Form) {
	classes := func(key string) int { return keys.Int(key, 0, 0, 3*dice.Most) }
	points := func(key string) int { return keys.Int(key, 0, 0, sheet.Largest) }
	p.PowerDefense, p.HardenedPD, p.HardenedED = points("power_defense"), points("hardened_pd"), points("hardened_ed")
	p.PDNegation, p.EDNegation = classes("pd_negation"), classes("ed_negation")
	p.MentalNegation = classes("mental_negation")
	p.PDReduction, p.EDReduction = sheet.ReadReduction(keys, "pd_reduction"), sheet.ReadReduction(keys, "ed_reduction")
	p.MentalReduction = sheet.ReadReduction(keys, "mental_reduction")
	for _, defence := range readChoices(keys, "nonresistant", []string{"pd", "ed", "mental"}) {
		p.Nonresistant = append(p.Nonresistant, sheet.Defence(defence))
	}
	p.Vulnerable = readVulnerabilities(keys.Table("vulnerable"))
	p.VulnerableBody = readVulnerabilities(keys.Table("vulnerable_body"))
	p.Safe = readEffects(keys, "safe")
}

// readVulnerabilities reads each special effect's multiple, and gives it in per cent.
func readVulnerabilities(keys *form.Form) (shares []board.Amount) {
	for _, effect := range keys.Keys() {
		multiple, isNumber := form.Number(strings.Replace(keys.Text(effect, ""), "½", ".5", 1))
		if !isNumber || multiple < 1 || multiple > 10 {
			keys.Wrong(effect, "a multiple from 1 to 10, such as 1.5 or 2")
			continue
		}
		shares = append(shares, board.Amount{Of: effect, By: int(math.Round(100 * multiple))})
	}
	return shares
}
