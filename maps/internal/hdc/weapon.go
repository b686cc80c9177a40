package hdc

import (
	"cmp"
	"fmt"
	"slices"
)

// mostWeapons keeps a well-armed martial artist's attacks few enough to choose from.
const mostWeapons = 3

// armed adds a manoeuvre once for each weapon that it suits, and reports whether there is any.
func (ma *martialArts) armed(m maneuver) bool {
	weapons := ma.attacks.weapons(m.ranged())
	for i, weapon := range weapons {
		t := *weapon
		t.sources = []*ability{m.ability, weapon.source()}
		held := cmp.Or(plain(weapon.source().whole.get("NAME")), weapon.name)
		t.name, t.plainEND = plain(fmt.Sprintf("%s (%s)", m.name, held)), false
		if t.kind == "killing" {
			t.dice = killingDice(t.thirds + pick(ma.template, m.classes/2, m.classes))
		} else {
			t.dice.halves += 2 * m.classes
		}
		if i >= mostWeapons || len(ma.attacks.list) == mostListed || !ma.report.rollable(m.ability, t.dice) {
			m.lose("it can also be used with %s", weapon.name)
			continue
		}
		if !m.ranged() {
			t.ranged, t.Node = false, t.Without("ranged").Without("range")
		}
		m.writeTo(&t)
		ma.attacks.add(&t)
	}
	return len(weapons) > 0
}

// weapons are the damaging attacks that are held in the hand, or any at range.
func (ar *arsenal) weapons(ranged bool) []*attack {
	return slices.DeleteFunc(slices.Clone(ar.list), func(t *attack) bool {
		a := t.source()
		if ranged {
			return !a.is("ENERGYBLAST", "RKA") || !t.ranged
		}
		return !a.is("HKA", "HANDTOHANDATTACK") || !a.equipment && a.find("FOCUS") == nil
	})
}
