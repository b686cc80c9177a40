package reader

import (
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
)

func readPowers(f *fight.Fight, s *sheet.Sheet, keys *form.Form) (on []string) {
	for _, own := range keys.Tables("power", sheet.MostAttacks) {
		own.Need("name", `"Force field"`)
		p := sheet.Power{
			Name: own.Name("name", ""), END: own.Int("end", 0, 0, sheet.Largest),
			Adds: power.ReadAdds(f, own.Table("adds")), Slot: s.ReadSlot(own, 0),
			Grants: readChoices(own, "grants", sheet.SwitchKeys), Breathes: readChoices(own, "breathes", airless),
			Safe: readEffects(own, "safe"), Immune: readEffects(own, "immune"), Limits: limit.ReadShared(s, own),
		}
		readReactions(s, own, &p)
		if s.Power(p.Name) != nil {
			own.Fault("name", "there is already a power called %s", p.Name)
		}
		s.Powers = append(s.Powers, p)
		if own.Bool("on", false) {
			if err := s.CheckPool(on, p.Name, p.Slot); err != nil {
				own.Fault("on", "%v", err)
			}
			on = append(on, p.Name)
		}
		own.Close()
	}
	return on
}

// readReactions reads what a power does when its owner is hit.
func readReactions(s *sheet.Sheet, keys *form.Form, p *sheet.Power) {
	if name := keys.Name("shield", ""); name != "" {
		p.Shield = attackCalled(s, keys, "shield", name)
	}
	if shield := s.Attack(p.Shield); shield != nil && !effect.Strikes(shield) {
		keys.Fault("shield", "%s cannot be a shield, as it is a %s", shield.Name, shield.Kind)
	}
	p.Absorbs = sheet.Defence(keys.Choice("absorbs", "", "pd", "ed"))
	most, adjusts := keys.Int("most", 0, 1, sheet.Highest), sheet.ReadAdjusts(keys)
	if p.Absorbs != "" && keys.Need("most", "10") && keys.Need("stat", `"str"`) {
		p.Most, p.Adjusts = most, adjusts
	}
}

func readPools(keys *form.Form) (pools []board.Amount) {
	for _, name := range keys.Keys() {
		typed, _ := keys.Get(name)
		pools = append(pools, board.Amount{Of: typed.Key, By: keys.Int(name, 0, 0, sheet.Largest)})
	}
	return pools
}

func readReserves(s *sheet.Sheet, keys *form.Form) {
	for _, own := range keys.Tables("reserve", sheet.MostAttacks) {
		own.Need("name", `"Battery"`)
		own.Need("end", "50")
		reserve := sheet.Reserve{
			Name: own.Name("name", ""),
			END:  own.Int("end", 0, 0, sheet.Largest), REC: own.Int("rec", 0, 0, sheet.Largest),
		}
		if s.Reserve(reserve.Name) != nil {
			own.Fault("name", "there is already a reserve called %s", reserve.Name)
		}
		s.Reserves = append(s.Reserves, reserve)
		own.Close()
	}
}

func readSkills(s *sheet.Sheet, keys *form.Form) {
	for _, own := range keys.Tables("skill", sheet.MostAttacks) {
		own.Need("name", `"Marksman"`)
		skill := sheet.Skill{
			Name: own.Name("name", ""), Count: own.Int("count", 1, 1, 100),
			Against: sheet.Penalty(own.Choice("against", "", string(sheet.ForRange), string(sheet.ForLocation))),
		}
		for _, name := range own.Texts("attacks") {
			if !strings.EqualFold(name, sheet.PlainBlow) {
				name = attackCalled(s, own, "attacks", name)
			}
			skill.Attacks = append(skill.Attacks, name)
		}
		if s.Skill(skill.Name) != nil {
			own.Fault("name", "there is already a skill called %s", skill.Name)
		}
		s.Skills = append(s.Skills, skill)
		own.Close()
	}
}
