package wound

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// Topple marks a flyer who can no longer stay up. They fall once any knockback is over.
func Topple(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Flying) && !slices.Contains(f.Falling, c) {
		f.Falling = append(f.Falling, c)
	}
}

// DropToppled lets the toppled fall.
func DropToppled(f *fight.Fight) {
	for len(f.Falling) > 0 {
		DropOne(f, f.Falling[0])
	}
}

// DropOne lets someone fall, if they have been toppled.
func DropOne(f *fight.Fight, c *fight.Character) {
	i := slices.Index(f.Falling, c)
	if i < 0 {
		return
	}
	f.Falling = slices.Delete(f.Falling, i, i+1)
	if c.Is(table.Flying) {
		c.Cease(table.Flying)
		c.Become(table.Prone)
		Fall(f, c, true)
	}
}

// DropIfFelled brings down a flyer whom the GM left senseless in the air, before they can come round there.
func DropIfFelled(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Stunned | table.Unconscious) {
		Topple(f, c)
		DropToppled(f)
	}
}

// Arrive meets whatever waits at the end of a move.
func Arrive(f *fight.Fight, c *fight.Character, from board.Place) {
	SufferTerrain(f, c, c.Place())
	Fall(f, c, c.Place() != from)
}

// Fall drops someone who has nothing to hold them up.
func Fall(f *fight.Fight, c *fight.Character, newcomer bool) {
	if c.Rides > 0 {
		return
	}
	cells := f.Fall(c.Counter, newcomer)
	if cells == 0 {
		return
	}
	f.Because("A fall does 1d6 for each cell up to 10, and more slowly after that. " +
		"It happens at once, and leaves the faller prone.")
	Spoil(f, c, "brought down")
	Hurt(f, c, f.RollImpact(c, damage.FromFall, "the fall", f.FallDice(cells)))
	SufferTerrain(f, c, c.Place())
}
