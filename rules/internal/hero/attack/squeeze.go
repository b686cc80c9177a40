package attack

import (
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// Squeeze is a plain blow, with no knockback, at whoever is held.
func Squeeze(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if c.Grip == table.Nobody {
		return refuse.Cannot("%s has nobody in a grab.", c.Name)
	}
	b, e := blow.Declare(f, c, cmd)
	AsSqueeze(f, c, b)
	return launch(f, c, b, e, cmd, nil)
}

// AsSqueeze makes a plain blow one at whoever the character holds.
func AsSqueeze(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	held := f.All[c.Grip]
	b.Squeezes, b.NoKnockback, b.STR, b.Aim = true, true, c.GripSTR, table.AimOn(held.Counter)
	// What is held from afar is squeezed from afar, wherever it is.
	b.Ranged, b.NoRangeModifier, b.Reach = c.GripAfar, true, c.GripReach
}
