package harm

import (
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/table"
)

// Topple brings down a flyer who can no longer stay up.
func Topple(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Flying) && !c.Able() {
		c.Cease(table.Flying)
		c.Become(table.Prone)
		Fall(f, c, true)
	}
}

// Fall brings down someone who has nothing to hold them up. Only a newcomer falls into a pit.
func Fall(f *fight.Fight, c *fight.Character, newcomer bool) {
	if c.Rides > 0 {
		return
	}
	areas := f.Areas(f.Fall(c.Counter, newcomer))
	f.CarryAlong()
	if areas > 0 {
		force := f.Momentum(fight.Charge(f.Book, c).Rank, areas)
		Hurt(f, c, falling, sheet.Charge, Collision(force.Total(), f.Materials[f.Scene.Ground]))
	}
}
