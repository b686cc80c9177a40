// Package blow is an attack as declared, and the sums that resolve it. They change nothing and roll nothing,
// so the attack itself, its forecast and the bots all use them.
package blow

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/touch"
)

// A Blow is one attack, as declared.
type Blow struct {
	sheet.Attack
	By *fight.Character
	// Foe is nil for a blow at a wall.
	Foe *fight.Character
	table.Aim
	Modifier int
	// Most is the greatest result that the attacker will take.
	Most universal.Color
	// Veer is −1 for left and 1 for right.
	Veer   int
	Toward []grid.Heading
	// free is how many areas an energy or force attack goes with no shift.
	free    int
	Karma   int
	Dodging bool
	// RunsUp says that the attack makes a move of its own, which a refusal takes back.
	RunsUp bool
	// GoesRound says that its run-up is longer than the straight one, which would be too short for a charge.
	GoesRound bool
	// Second is the other of two attacks, and Haste the shift that the attempt at two has earned.
	Second *Blow
	Haste  int
}

// New is an attack at full power, not yet aimed.
func New(f *fight.Fight, c *fight.Character, a sheet.Attack) *Blow {
	b := &Blow{Attack: a, By: c, Most: universal.Red, free: a.Range}
	if a.Beam() && a.Range == sheet.Unlimited {
		b.free = f.RankOf(a.Rank).Range
	}
	return b
}

// Follow aims a blow at where its target is now, and reports whether they are still on the map.
func (b *Blow) Follow() bool {
	if b == nil || b.Foe == nil {
		return true
	}
	b.At = b.Foe.Place()
	return !b.Foe.Removed
}

// Within reports whether the attacker could strike by hand from a place.
func Within(f *fight.Fight, p board.Place, b *Blow) bool {
	strikesBack := b.Kind != sheet.Charge && b.Kind != sheet.Grapple && slices.Contains(b.By.MissedBy, b.Target)
	return strikesBack || touch.Beside(f.Table, b.By.FootprintAt(p), b.Aim)
}

// RangeOf is how many areas away the target is.
func RangeOf(f *fight.Fight, b *Blow) int { return f.Areas(f.DistanceTo(b.By.Counter, b.Aim)) }

// Missile is the attack that a carried object makes.
func Missile(f *fight.Fight, c *fight.Character) sheet.Attack {
	object := f.Board.Section(c.Holds - 1)
	return sheet.Attack{
		Name: object.Name, Kind: sheet.Thrown, Rank: min(c.Strength, object.Toughness),
		Range: 1 + max(0, f.Rung(c.Strength)-f.Rung(f.Lifting.ThrowFrom)),
	}
}
