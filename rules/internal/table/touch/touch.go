// Package touch says what a character can lay hands on.
package touch

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/words"
)

// Beside reports whether a body could lay hands on what is aimed at.
func Beside(t *table.Table, f board.Footprint, aim table.Aim) bool {
	if aim.Step == nil || aim.AtFloor() {
		return t.Board.Touching(f, t.RoomAimed(aim))
	}
	obstacle, stands := t.Struck(aim)
	return stands && t.Board.AnyPlace(f, func(p board.Place) bool {
		steps, _ := t.Board.Grid.Steps(p.Cell, aim.Step[0])
		level := !t.Board.Storeyed() || max(p.Altitude-aim.At.Altitude, aim.At.Altitude-p.Altitude) <= 1
		return steps <= 1 && level && Section(t, p, obstacle.Toughest, aim.At.Altitude)
	})
}

// Section reports whether one of the steps from a place meets a section, as near to an altitude as that comes.
func Section(t *table.Table, from board.Place, section, altitude int) bool {
	g, wall := t.Board.Grid, t.Board.Section(section)
	if !t.Board.Storeyed() {
		altitude = from.Altitude
	}
	nearest := board.Place{Cell: from.Cell, Altitude: max(wall.Base, min(altitude, wall.Top()-1))}
	onTop := from.Altitude == wall.Top() && slices.Contains(wall.Cells(g), from.Cell)
	return (onTop || t.Board.Adjacent(from, nearest)) && slices.ContainsFunc(g.Headings(), func(h grid.Heading) bool {
		return len(t.Board.Met(from.Cell, g.Step(from.Cell, h), func(i int) bool { return i == section })) > 0
	})
}

// Reaches is Beside, for someone whose arms go that many cells to whatever is in sight.
func Reaches(t *table.Table, f board.Footprint, aim table.Aim, reach int) bool {
	room := t.RoomAimed(aim)
	return Beside(t, f, aim) || reach > 1 && t.Board.Apart(f, room) <= reach &&
		t.Board.InSight(board.End{Footprint: f, Leans: true}, sight.EndOf(t, aim), t.Board.Sees)
}

// CheckOutside refuses a deed by hand if either party to it is inside a vehicle.
func CheckOutside(t *table.Table, c *table.Counter, aim table.Aim) error {
	for _, party := range []*table.Counter{c, t.Aimed(aim)} {
		if party != nil && party.Aboard() && aim.Target != c.ID {
			return refuse.OutOfReach("%s is inside %s, and only ranged attacks go in or out.",
				party.Name, t.VehicleOf(party))
		}
	}
	return nil
}

// CheckBeside refuses a deed by hand, such as picking up, on someone or something that is not at hand.
func CheckBeside(t *table.Table, c *table.Counter, aim table.Aim, deed string) error {
	err := CheckOutside(t, c, aim)
	switch {
	case err != nil:
	case !Beside(t, c.Footprint(), aim):
		err = NotBeside(t, c, aim, deed)
	case aim.Step != nil:
		err = checkUnwalled(t, c, aim)
	}
	return t.Unless(err)
}

// checkUnwalled refuses an object that a wall keeps from every hand. To a blow, the two would be one obstacle.
func checkUnwalled(t *table.Table, c *table.Counter, aim table.Aim) error {
	isObject := func(section int) bool { return t.Board.Section(section).Mass > 0 }
	obstacle, _ := t.Struck(aim)
	object := slices.IndexFunc(obstacle.Sections, isObject)
	wall := slices.IndexFunc(obstacle.Sections, func(section int) bool { return !isObject(section) })
	if object < 0 || wall < 0 {
		return nil
	}
	g, altitude := t.Board.Grid, max(c.Altitude, aim.At.Altitude)
	for hand := range t.Board.Cells(c.Footprint()) {
		for _, cell := range t.Board.Section(obstacle.Sections[object]).Cells(g) {
			if steps, _ := g.Steps(hand, cell); steps <= 1 && !t.Board.StopsBut(isObject, hand, cell, altitude) {
				return nil
			}
		}
	}
	return refuse.OutOfReach("%s stands between %s and %s.",
		words.Capital(t.WallName(obstacle.Sections[wall])), c.Name, t.WallName(obstacle.Sections[object]))
}

// NotBeside refuses a hand-to-hand attack on something that is not adjacent.
func NotBeside(t *table.Table, c *table.Counter, aim table.Aim, attack string) error {
	steps, _ := t.Board.Grid.Steps(c.At, aim.At.Cell)
	low := min(c.Altitude, aim.At.Altitude)
	obstacle, parted := t.Board.Obstacle(c.At, aim.At.Cell, low)
	parted = parted && steps == 1
	if !parted && steps <= 1 && c.Altitude != aim.At.Altitude {
		obstacle, parted = t.Board.Screen(c.Place(), aim.At)
	}
	if parted {
		wall := words.Capital(t.WallName(obstacle.Toughest))
		return refuse.OutOfReach("%s stands between %s and %s.", wall, c.Name, t.NameOf(aim))
	}
	away := t.Length(t.DistanceTo(c, aim))
	return refuse.OutOfReach("%s needs an adjacent target, and %s is %s away.", attack, t.NameOf(aim), away)
}
