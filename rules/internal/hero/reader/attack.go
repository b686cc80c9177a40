package reader

import (
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/limit"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

func readAttack(f *fight.Fight, s *sheet.Sheet, keys *form.Form) sheet.Attack {
	keys.Need("name", `"Blast"`)
	defense := keys.Choice("defense", "pd", "pd", "ed", "none")
	a := sheet.Attack{
		Energy:      defense == "ed",
		NoDefense:   defense == "none",
		Name:        keys.Name("name", ""),
		Kind:        effect.ReadKind(keys),
		Dice:        setup.ReadDice(keys, "dice"),
		Ranged:      keys.Bool("ranged", false),
		END:         keys.Int("end", -1, 0, sheet.Largest),
		Martial:     keys.Bool("martial", false),
		AddSTR:      keys.Bool("add_str", false),
		Piercing:    keys.Bool("piercing", false),
		NoKnockback: !keys.Bool("knockback", true),
		Effect:      scenario.Fold(keys.Text("effect", "")),
	}
	effect.Read(keys, &a)
	readAttackTraits(f, &a, keys)
	shape.Read(f.Edition, keys, &a)
	limit.Read(f.Edition, s, keys, &a)
	if a.END < 0 {
		// Read again, so that a form shows the END that applies when none is given.
		keys.Int("end", blow.OwnEND(f.Edition, s, &a, a.Dice), 0, sheet.Largest)
	} else {
		keys.Usually("end", "auto")
	}
	if !effect.Of(&a).Diceless && a.Makes == 0 && a.Clears == 0 {
		keys.Need("dice", `"8d6"`)
	}
	if s.Attack(a.Name) != nil {
		keys.Fault("name", "there is already an attack called %s", a.Name)
	}
	keys.Arrange(attackOrder...)
	keys.Close()
	return a
}

// attackOrder is that of an attack's form. Any other key comes after these.
var attackOrder = strings.Fields(`defense name kind dice ranged end martial add_str piercing knockback effect
	radius length def body ocv dcv prone str charges makes clears explosion pool points`)

func readAttackTraits(f *fight.Fight, a *sheet.Attack, keys *form.Form) {
	var ocv, dcv int
	if usual := effect.Of(a).CV; usual != nil {
		ocv, dcv = usual(f.Edition)
	}
	a.OCV = keys.Int("ocv", ocv, -100, 100)
	a.DCV = keys.Int("dcv", dcv, -100, 100)
	a.Floors = keys.Bool("prone", false)
	a.Makes = board.KindNamed(keys.Choice("makes", "", board.KindNames...))
	a.Clears = board.KindNamed(keys.Choice("clears", "", board.KindNames...))
}
