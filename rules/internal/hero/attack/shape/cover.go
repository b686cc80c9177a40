package shape

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// explosionRadius is as far as any of an explosion reaches.
func explosionRadius(e *edition.Edition, a *sheet.Attack) int {
	return max(0, effect.ScaleOf(e, a.Kind).Classes(a.Dice)*max(1, a.Falloff)-1) + e.Damage.ExplosionFreeCells
}

// faded counts the classes that an area has lost that many cells from its centre.
func faded(e *edition.Edition, b *fight.Blow, cells int) int {
	if !b.Explosion {
		return 0
	}
	return max(0, cells-e.Damage.ExplosionFreeCells) / max(1, b.Falloff)
}

// less is a rolled harm without some classes.
func less(e *edition.Edition, b *fight.Blow, h damage.Harm, classes int) damage.Harm {
	if classes == 0 {
		return h
	}
	return h.Less(effect.ScaleOf(e, b.Kind), classes)
}

// A Cover is the room that an area attack fills.
type Cover struct {
	f      *fight.Fight
	c      *fight.Character
	b      *fight.Blow
	centre board.Place
	// line has the cells of an attack that is a line.
	line []grid.Cell
}

// CoverOf gives the cover of a blow that lands where it is aimed.
func CoverOf(f *fight.Fight, c *fight.Character, b *fight.Blow) Cover {
	cover := Cover{f: f, c: c, b: b, centre: b.At}
	if b.Fans() {
		cover.centre = Muzzle(f, c, b.At)
	}
	if g := f.Board.Grid; b.Line > 0 {
		for cell := range g.Line(cover.centre.Cell, cover.centre.Cell, b.At.Cell) {
			if !g.Contains(cell) || g.Distance(cover.centre.Cell, cell) > b.Line {
				break
			}
			cover.line = append(cover.line, cell)
		}
	}
	return cover
}

// Muzzle is where a cone or a line starts: the attacker's place that is nearest to the aim.
func Muzzle(f *fight.Fight, c *fight.Character, aim board.Place) board.Place {
	muzzle := c.Place()
	for p := range f.Board.Places(c.Footprint()) {
		if f.Board.Distance(p, aim) < f.Board.Distance(muzzle, aim) {
			muzzle = p
		}
	}
	return muzzle
}

// Holds reports whether the attack reaches a place.
func (v Cover) Holds(p board.Place) bool {
	f, b := v.f, v.b
	switch {
	case !b.Fans():
		if f.Board.Distance(v.centre, p) > b.Radius {
			return false
		}
	case p.Altitude < min(v.centre.Altitude, b.At.Altitude), p.Altitude > max(v.centre.Altitude, b.At.Altitude),
		b.Line > 0 && !slices.Contains(v.line, p.Cell),
		b.Cone > 0 && (f.Board.Grid.Distance(v.centre.Cell, p.Cell) > b.Cone || !f.Board.InCone(v.centre.Cell, b.At.Cell, p.Cell)):
		return false
	}
	// What clears smoke is not stopped by it.
	seen := f.Board.Sees(v.centre, p) || b.Clears == board.Smoke && !f.Board.Walled(v.centre, p)
	return seen && f.Board.Muffler(b.Effect, v.centre, p) == nil
}

// Places lists those that the attack reaches, at the altitude aimed at.
func (v Cover) Places() []board.Place { return v.placesAt(v.b.At.Altitude) }

func (v Cover) placesAt(altitude int) (places []board.Place) {
	reach := max(v.b.Radius, v.b.Cone, v.b.Line)
	if !v.b.Fans() && max(altitude-v.centre.Altitude, v.centre.Altitude-altitude) > reach {
		return nil
	}
	for _, cell := range v.f.Board.Grid.Within(v.centre.Cell, reach) {
		if p := (board.Place{Cell: cell, Altitude: altitude}); v.Holds(p) {
			places = append(places, p)
		}
	}
	return places
}

// atCentre gives the places whose walls a cone or a line meets first: at its own altitude, and not that of its aim.
func (v Cover) atCentre(places []board.Place) []board.Place {
	if v.centre.Altitude == v.b.At.Altitude {
		return places
	}
	return v.placesAt(v.centre.Altitude)
}

// floors lists the standing sections whose place, or the place under them, the attack reaches.
func (v Cover) floors() (floors []nearWall) {
	b, listed := v.f.Board, map[int]bool{}
	for _, storey := range b.Storeys() {
		sides := []int{storey, storey - 1}
		if v.centre.Altitude < storey {
			slices.Reverse(sides)
		}
		for _, p := range slices.Concat(v.placesAt(sides[0]), v.placesAt(sides[1])) {
			if i := b.StandingFloor(board.Place{Cell: p.Cell, Altitude: storey}); i >= 0 && !listed[i] {
				floors, listed[i] = append(floors, nearWall{i, b.Distance(v.centre, p)}), true
			}
		}
	}
	return floors
}

// Catches reports whether the attack would touch someone, if it were to hit.
func (v Cover) Catches(other *fight.Character) bool {
	b, e := v.b, effect.Of(&v.b.Attack)
	switch {
	// An attack that only changes the terrain catches nobody, and nobody can grab a crowd.
	case b.Dice == (dice.Dice{}) && (!e.Diceless || b.Makes != 0 || b.Clears != 0), b.Maneuver == edition.Grab,
		other == v.c && (b.SparesUser || b.Fans()), b.Selective && v.c.Opposes(other.Counter) == e.Benign:
		return false
	}
	return effect.Touches(&b.Attack, other) && v.f.Board.AnyPlace(other.Footprint(), v.Holds)
}

// caught lists those in the area, the furthest from its centre first.
func (v Cover) caught() []*fight.Character {
	victims := slices.DeleteFunc(slices.Clone(v.f.Present), func(c *fight.Character) bool { return !v.Catches(c) })
	slices.SortFunc(victims, func(x, y *fight.Character) int {
		return cmp.Or(v.f.CellsTo(y, v.centre)-v.f.CellsTo(x, v.centre), table.ByPlace(x.Counter, y.Counter))
	})
	return victims
}

// lost counts the classes that come off a blow's one roll for someone in the area.
func (v Cover) lost(b *fight.Blow, c *fight.Character, found damage.Defender) int {
	return faded(v.f.Edition, b, v.f.CellsTo(c, v.centre)) + effect.Negated(&b.Attack, found)
}

// extent words its size and its place.
func (v Cover) extent() string {
	switch length := v.f.Length(v.b.Radius); {
	case v.b.Cone > 0:
		return fmt.Sprintf("a cone of %s from %s", length, v.f.Where(v.centre))
	case v.b.Line > 0:
		return fmt.Sprintf("a line of %s from %s", length, v.f.Where(v.centre))
	default:
		return fmt.Sprintf("%s around %s", length, v.f.Where(v.centre))
	}
}

// walls lists the sections that border its places, the floors that it catches, and the one that stops a cone or a line at once.
func (v Cover) walls(places []board.Place) []nearWall {
	walls := wallsAbout(v.f, v.centre, v.atCentre(places))
	for _, altitude := range append([]int{0}, v.f.Board.Storeys()...) {
		if v.f.Board.Storeyed() && altitude != v.centre.Altitude {
			walls = append(walls, wallsAbout(v.f, v.centre, v.placesAt(altitude))...)
		}
	}
	slices.SortFunc(walls, func(a, b nearWall) int { return cmp.Or(a.section-b.section, a.cells-b.cells) })
	walls = append(slices.CompactFunc(walls, func(a, b nearWall) bool { return a.section == b.section }), v.floors()...)
	if !v.b.Fans() {
		return walls
	}
	for first := range v.f.Board.Grid.Line(v.centre.Cell, v.centre.Cell, v.b.At.Cell) {
		obstacle, _ := v.f.Board.Obstacle(v.centre.Cell, first, v.centre.Altitude)
		for _, section := range obstacle.Sections {
			if !slices.ContainsFunc(walls, func(near nearWall) bool { return near.section == section }) {
				walls = append(walls, nearWall{section: section})
			}
		}
		break
	}
	return walls
}
