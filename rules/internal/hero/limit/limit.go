// Package limit has a file for each thing that the use of an attack or a power may hang on.
package limit

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

// A Use is one use of an attack, or one phase of a power.
type Use struct {
	Name string
	*sheet.Limits
	sheet.Slot
	// Charges are those that it has when full, and Times how many it takes.
	Charges, Times int
	// END is its own, in all.
	END int
	// needs names the group of powers that must be on.
	needs string
}

// OfAttack is one use of an attack, for that much END.
func OfAttack(a *sheet.Attack, end int) Use {
	return Use{Name: a.Name, Limits: &a.Limits, Slot: a.Slot, Charges: a.Charges, Times: 1, END: end, needs: a.Group}
}

// OfPower is the switching on of a power.
func OfPower(p *sheet.Power) Use {
	return Use{Name: p.Name, Limits: &p.Limits, Slot: p.Slot, Times: 1, END: p.END}
}

// A limit is something that a use hangs on. Each part does nothing for a use that does not have it, and may be nil.
type limit struct {
	// check refuses a use.
	check func(c *fight.Character, u Use) error
	// pay takes what a use costs, besides the character's own END.
	pay func(f *fight.Fight, c *fight.Character, u Use)
	// label words it for a button.
	label func(c *fight.Character, u Use) string
}

var limits = []limit{activation, charges, pooled, grouped, reserve, focus, gestures, extraTime, concentration, note}

// Check refuses a use that one of its limits forbids.
func Check(c *fight.Character, u Use) error {
	for _, l := range limits {
		if l.check == nil {
			continue
		}
		if err := l.check(c, u); err != nil {
			return err
		}
	}
	return nil
}

// Labels words a use's limits, and how much of each is left, for its button.
func Labels(c *fight.Character, u Use) (labels []string) {
	for _, l := range limits {
		if l.label == nil {
			continue
		}
		if label := l.label(c, u); label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}

func when(applies bool, label string) string {
	if applies {
		return label
	}
	return ""
}
