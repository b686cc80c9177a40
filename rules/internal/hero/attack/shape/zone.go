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

// A Zone is the room that an area attack fills.
type Zone struct {
	f      *fight.Fight
	c      *fight.Character
	b      *fight.Blow
	centre board.Place
	// line has the cells of an attack that is a line.
	line []grid.Cell
}

// ZoneOf gives the zone of a blow that lands where it is aimed.
func ZoneOf(f *fight.Fight, c *fight.Character, b *fight.Blow) Zone {
	zone := Zone{f: f, c: c, b: b, centre: b.At}
	if b.Fans() {
		zone.centre = Muzzle(f, c, b.At)
	}
	if g := f.Board.Grid; b.Line > 0 {
		for cell := range g.Line(zone.centre.Cell, zone.centre.Cell, b.At.Cell) {
			if !g.Contains(cell) || g.Distance(zone.centre.Cell, cell) > b.Line {
				break
			}
			zone.line = append(zone.line, cell)
		}
	}
	return zone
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
func (z Zone) Holds(p board.Place) bool {
	f, b := z.f, z.b
	switch {
	case !b.Fans():
		if f.Board.Distance(z.centre, p) > b.Radius {
			return false
		}
	case p.Altitude < min(z.centre.Altitude, b.At.Altitude), p.Altitude > max(z.centre.Altitude, b.At.Altitude),
		b.Line > 0 && !slices.Contains(z.line, p.Cell),
		b.Cone > 0 && (f.Board.Grid.Distance(z.centre.Cell, p.Cell) > b.Cone || !f.Board.InCone(z.centre.Cell, b.At.Cell, p.Cell)):
		return false
	}
	// What clears smoke is not stopped by it.
	seen := f.Board.Sees(z.centre, p) || b.Clears == board.Smoke && !f.Board.Walled(z.centre, p)
	return seen && f.Board.Muffler(b.Effect, z.centre, p) == nil
}

// Places lists those that the attack reaches, at the altitude aimed at.
func (z Zone) Places() []board.Place { return z.placesAt(z.b.At.Altitude) }

func (z Zone) placesAt(altitude int) (places []board.Place) {
	reach := max(z.b.Radius, z.b.Cone, z.b.Line)
	if !z.b.Fans() && max(altitude-z.centre.Altitude, z.centre.Altitude-altitude) > reach {
		return nil
	}
	for _, cell := range z.f.Board.Grid.Within(z.centre.Cell, reach) {
		if p := (board.Place{Cell: cell, Altitude: altitude}); z.Holds(p) {
			places = append(places, p)
		}
	}
	return places
}

// Catches reports whether the attack would touch someone, if it were to hit.
func (z Zone) Catches(other *fight.Character) bool {
	b, e := z.b, effect.Of(&z.b.Attack)
	switch {
	// An attack that only changes the terrain catches nobody, and nobody can grab a crowd.
	case b.Dice == (dice.Dice{}) && (!e.Diceless || b.Makes != 0 || b.Clears != 0), b.Maneuver == edition.Grab,
		other == z.c && (b.SparesUser || b.Fans()), b.Selective && z.c.Opposes(other.Counter) == e.Benign:
		return false
	}
	return effect.Touches(&b.Attack, other) && z.f.Board.AnyPlace(other.Footprint(), z.Holds)
}

// caught lists those in the area, the furthest from its centre first.
func (z Zone) caught() []*fight.Character {
	victims := slices.DeleteFunc(slices.Clone(z.f.Present), func(c *fight.Character) bool { return !z.Catches(c) })
	slices.SortFunc(victims, func(x, y *fight.Character) int {
		return cmp.Or(z.f.CellsTo(y, z.centre)-z.f.CellsTo(x, z.centre), table.ByPlace(x.Counter, y.Counter))
	})
	return victims
}

// lost counts the classes that come off a blow's one roll for someone in the area.
func (z Zone) lost(b *fight.Blow, c *fight.Character, found damage.Defender) int {
	return faded(z.f.Edition, b, z.f.CellsTo(c, z.centre)) + effect.Negated(&b.Attack, found)
}

// extent words its size and its place.
func (z Zone) extent() string {
	switch length := z.f.Length(z.b.Radius); {
	case z.b.Cone > 0:
		return fmt.Sprintf("a cone of %s from %s", length, z.f.Where(z.centre))
	case z.b.Line > 0:
		return fmt.Sprintf("a line of %s from %s", length, z.f.Where(z.centre))
	default:
		return fmt.Sprintf("%s around %s", length, z.f.Where(z.centre))
	}
}
