package harm

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/table"
)

// Protection is what a character has against a kind of attack: armour or a force field, and a block.
func Protection(b *book.Book, c *fight.Character, kind sheet.Kind) event.Term {
	armor, field := c.Armor, c.ForceField-b.Damage.FieldWeaker
	if kind == sheet.Energy {
		armor, field = max(0, c.Armor-b.Damage.EnergyPierces), c.ForceField
	}
	best := event.Term{Label: "armour", Value: armor}
	if field > armor && !c.FieldDown {
		best = event.Term{Label: "force field", Value: field}
	}
	if kind != sheet.Charge && kind != sheet.Shooting && kind != sheet.Energy && c.Is(table.Blocking) {
		best.Label += " and block"
		best.Value += c.Block
	}
	return best
}

// Through is what gets past a character's protection.
func Through(b *book.Book, c *fight.Character, kind sheet.Kind, damage event.Terms) event.Terms {
	stops := Protection(b, c, kind)
	return damage.Plus(-min(stops.Value, damage.Total()), stops.Label)
}

// Collision is the damage of meeting something of that strength, before protection.
func Collision(force, strength int) event.Terms {
	return event.Terms{}.Add(min(force, strength), "the lesser of force and strength")
}

// Bruise is what a body takes of a collision.
func Bruise(b *book.Book, c *fight.Character, force, strength int) int {
	return Through(b, c, sheet.Charge, Collision(force, strength)).Total()
}

// Breaks reports whether a wall of that strength gives way to a force.
func Breaks(force, strength int) bool { return force > strength }

// Fells reports whether a wound takes all the Health that someone has left.
func Fells(c *fight.Character, wound int) bool { return wound > 0 && wound >= c.Health }
