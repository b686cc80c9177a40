package harm

import (
	"knockback/rules/event"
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
	blow := Landing(f, c, f.Fall(c.Counter, newcomer))
	f.CarryAlong()
	if blow != nil {
		Hurt(f, c, falling, sheet.Charge, blow)
	}
}

// Landing is the damage of a fall of so many cells, before protection. Less than an area does none.
func Landing(f *fight.Fight, c *fight.Character, cells int) event.Terms {
	areas := f.Areas(cells)
	if areas == 0 {
		return nil
	}
	return Collision(f.Momentum(fight.Charge(f.Book, c).Rank, areas).Total(), f.Materials[f.Scene.Ground])
}
