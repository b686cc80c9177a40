package harm

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/rebuild"
)

// Topple brings down a flyer or a clinger who can no longer stay up.
func Topple(f *fight.Fight, c *fight.Character) {
	if (c.Is(table.Flying) || f.OnAWall(c.Counter)) && !c.Able() {
		c.Cease(table.Flying)
		c.Become(table.Prone)
		Fall(f, c, true)
	}
}

// Fall brings down someone who has nothing to hold them up. Only a newcomer falls into a pit.
func Fall(f *fight.Fight, c *fight.Character, newcomer bool) {
	if c.Rides > 0 || c.Is(table.Flying) {
		return
	}
	thud := thudFrom(f, f.Table, c, c.Place(), newcomer)
	if thud.Cells == 0 {
		return
	}
	fall.To(f.Table, c.Counter, thud.Landing)
	if thud.Damage != nil {
		Hurt(f, c, falling, sheet.Charge, thud.Damage)
	}
	if thud.Through {
		fall.Through(f.Table, c.Counter, thud.Landing)
		Fall(f, c, true)
	}
}

// A Thud is one blow of a fall: a charge at the surface, if it was an area or more.
type Thud struct {
	fall.Landing
	// Damage is before protection, and nil for a short fall.
	Damage  event.Terms
	Through bool
}

func thudFrom(f *fight.Fight, t *table.Table, c *fight.Character, from board.Place, newcomer bool) Thud {
	thud := Thud{Landing: fall.LandingFrom(t, c.Counter, from, newcomer, 0)}
	areas := f.Areas(thud.Cells)
	if areas == 0 {
		return thud
	}
	force, strength := f.Momentum(fight.Charge(f.Book, c).Rank, areas).Total(), thud.On.Toughness
	if len(thud.On.Sections) == 0 {
		strength = f.Materials[f.Scene.Ground]
	}
	thud.Damage, thud.Through = Collision(force, strength), thud.Frail && Breaks(force, strength)
	return thud
}

// Descent foresees each blow of a fall from a place, with some sections broken first.
func Descent(f *fight.Fight, c *fight.Character, from board.Place, newcomer bool, broken []int) (thuds []Thud) {
	t := rebuild.Supposing(f.Table, broken)
	for thud := thudFrom(f, t, c, from, newcomer); thud.Cells > 0; thud = thudFrom(f, t, c, thud.At, true) {
		thuds = append(thuds, thud)
		if !thud.Through {
			break
		}
		t = rebuild.Supposing(t, thud.On.Sections)
	}
	return thuds
}

// Landings lists where each blow of a fall is.
func Landings(thuds []Thud) (landings []fall.Landing) {
	for _, thud := range thuds {
		landings = append(landings, thud.Landing)
	}
	return landings
}
