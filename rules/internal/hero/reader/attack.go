package reader

import (
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

func readAttack(f *fight.Fight, s *sheet.Sheet, keys *form.Form) sheet.Attack {
	keys.Need("name", `"Blast"`)
	defense := sheet.Defence(keys.Choice("defense", "pd", "pd", "ed", "none", "mental", "power", "flash"))
	a := sheet.Attack{
		Energy:      defense == sheet.ED,
		NoDefense:   defense == sheet.NoDefence,
		Bite:        readBite(keys, defense),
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
	limit.Read(s, keys, &a, (effect.HalfPoints(f.Edition, &a)+1)/2)
	if err := s.CheckPool(nil, a.Name, a.Slot); err != nil && !a.Flexible {
		keys.Warn("pool", "%s", strings.TrimSuffix(err.Error(), "."))
	}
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
	a.Grabs, a.FullMove = keys.Bool("grabs", false), keys.Bool("full_move", false)
	a.Makes = board.KindNamed(keys.Choice("makes", "", board.KindNames...))
	a.Clears = board.KindNamed(keys.Choice("clears", "", board.KindNames...))
}

func readBite(keys *form.Form, defense sheet.Defence) sheet.Bite {
	bite := sheet.Bite{
		DoesBody:           keys.Bool("does_body", false),
		StandardEffect:     keys.Bool("standard_effect", false),
		ReducedPenetration: keys.Bool("reduced_penetration", false),
		Penetrating:        keys.Bool("penetrating", false),
		DoubleKnockback:    keys.Bool("double_knockback", false),
		DoesKnockback:      keys.Bool("does_knockback", false),
		AffectsDesolid:     keys.Bool("affects_desolid", false),
		ExtraMultiplier:    keys.Int("extra_multiplier", 0, -10, 20),
	}
	if defense != sheet.PD && defense != sheet.ED && defense != sheet.NoDefence {
		bite.Against = defense
	}
	return bite
}

func readAttacks(f *fight.Fight, s *sheet.Sheet, keys *form.Form) {
	tables := keys.Tables("attack", sheet.MostAttacks)
	for _, own := range tables {
		s.Attacks = append(s.Attacks, readAttack(f, s, own))
	}
	for i, own := range tables {
		if a := &s.Attacks[i]; a.Linked != "" {
			a.Linked = attackCalled(s, own, "linked", a.Linked)
			checkLinked(s, own, a)
		}
	}
}

func checkLinked(s *sheet.Sheet, keys *form.Form, a *sheet.Attack) {
	switch other := s.Attack(a.Linked); {
	case other == nil:
	case other == a:
		keys.Fault("linked", "%s cannot be linked to itself", a.Name)
	case !effect.Strikes(other):
		keys.Fault("linked", "%s cannot go with another attack, as it is a %s", other.Name, other.Kind)
	}
}

// attackCalled spells the name of one of a sheet's attacks as the sheet does.
func attackCalled(s *sheet.Sheet, keys *form.Form, key, name string) string {
	if a := s.Attack(name); a != nil {
		return a.Name
	}
	var names []string
	for i := range s.Attacks {
		names = append(names, s.Attacks[i].Name)
	}
	keys.Fault(key, "%s has %q, which is none of this character's attacks; %s", key, name, form.Offer(name, names))
	return ""
}
