package wound

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
)

// Topple marks a flyer or a clinger who can no longer stay up. They fall once any knockback is over.
func Topple(f *fight.Fight, c *fight.Character) {
	if (c.Is(table.Flying) || f.OnAWall(c.Counter)) && !slices.Contains(f.Falling, c) {
		f.Falling = append(f.Falling, c)
	}
}

// DropToppled lets the toppled fall, and those who have lost their floor.
func DropToppled(f *fight.Fight) {
	for len(f.Falling)+len(f.Undermined) > 0 {
		for len(f.Falling) > 0 {
			DropOne(f, f.Falling[0])
		}
		fall.Undermined(f.Table)
	}
}

// DropOne lets someone fall, if they have been toppled.
func DropOne(f *fight.Fight, c *fight.Character) {
	i := slices.Index(f.Falling, c)
	if i < 0 {
		return
	}
	f.Falling = slices.Delete(f.Falling, i, i+1)
	if c.Is(table.Flying) || f.OnAWall(c.Counter) {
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

// Arrive meets whatever waits at the end of a move, of whose drop that many cells were a fall.
func Arrive(f *fight.Fight, c *fight.Character, from board.Place, fallen int) {
	SufferTerrain(f, c, c.Footprint())
	if c.Is(table.Felled) || !f.OnAWall(c.Counter) {
		drop(f, c, c.Place() != from, fallen)
	}
}

// Fall drops someone who has nothing to hold them up.
func Fall(f *fight.Fight, c *fight.Character, newcomer bool) { drop(f, c, newcomer, 0) }

func drop(f *fight.Fight, c *fight.Character, newcomer bool, fallen int) {
	if c.Rides > 0 || c.Is(table.Flying) {
		return
	}
	thud := thudFrom(f, c, c.Place(), newcomer, fallen)
	if thud.Cells == 0 {
		return
	}
	fall.To(f.Table, c.Counter, thud.Landing)
	f.Because("A fall does 1d6 for each cell up to 10, and more slowly after that. " +
		"It happens at once, and leaves the faller prone.")
	Upset(f, c, "brought down")
	Jolt(f, c, f.RollImpact(c, damage.FromFall, "the fall", thud.Dice))
	if thud.Left > 0 {
		fall.Through(f.Table, c.Counter, thud.Landing)
		drop(f, c, true, thud.Left)
		return
	}
	SufferTerrain(f, c, c.Footprint())
}

// A Thud is one blow of a fall.
type Thud struct {
	fall.Landing
	Dice dice.Dice
	// Left counts the dice that are left over from breaking the floor. At 0 it holds.
	Left int
}

func thudFrom(f *fight.Fight, c *fight.Character, from board.Place, newcomer bool, fallen int) Thud {
	thud := Thud{Landing: fall.LandingFrom(f.Table, c.Counter, from, newcomer, fallen)}
	thud.Dice = f.FallDice(thud.Cells)
	if left := thud.Dice.Halves/2 - thud.On.Toughness; thud.Frail && left > 0 && !c.Is(table.Desolid) {
		thud.Dice, thud.Left = dice.Whole(thud.On.Toughness), left
	}
	return thud
}

// Descent foresees each blow of a fall from a place, of which some cells are behind the faller already.
func Descent(f *fight.Fight, c *fight.Character, from board.Place, newcomer bool, fallen int) (thuds []Thud) {
	for thud := thudFrom(f, c, from, newcomer, fallen); thud.Cells > 0; {
		thuds = append(thuds, thud)
		if thud.Left == 0 {
			break
		}
		f = f.Supposing(thud.On.Sections)
		thud = thudFrom(f, c, thud.At, true, thud.Left)
	}
	return thuds
}

// Jolt is Hurt for an impact or a fall, whose roll those aboard a vehicle share.
func Jolt(f *fight.Fight, c *fight.Character, h damage.Harm) {
	Hurt(f, c, h)
	for _, passenger := range f.Passengers(c.Counter) {
		Hurt(f, f.Of(passenger), h)
	}
}
