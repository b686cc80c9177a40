package table

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// An Aim is what an attack is pointed at: the character with the ID Target, or
// else the wall or the floor on Step, or else the place alone.
type Aim struct {
	Target int         `json:"target"`
	At     board.Place `json:"at"`
	// Step begins on the attacker's side, at the altitude of At. For the floor under At, both its cells are At's.
	Step []grid.Cell `json:"step,omitempty"`
}

// AimOn is an aim at a character.
func AimOn(c *Counter) Aim { return Aim{Target: c.ID, At: c.Place()} }

// Spot is an aim at a place alone.
func Spot(p board.Place) Aim { return Aim{Target: Nobody, At: p} }

// AtFloor reports whether the aim is at a floor's section.
func (a Aim) AtFloor() bool { return a.Step != nil && a.Step[0] == a.Step[1] }

// Far is the place on the other side of the wall or the floor that is aimed at.
func (a Aim) Far() board.Place {
	if a.AtFloor() {
		return board.Place{Cell: a.At.Cell, Altitude: a.At.Altitude - 1}
	}
	return board.Place{Cell: a.Step[1], Altitude: a.At.Altitude}
}

// AimAt reads a command's target.
func (t *Table) AimAt(c *Counter, target syntax.Value) (Aim, error) {
	if other := t.Named(target.Text); other != nil {
		return AimOn(other), nil
	}
	if section, found := t.Object(target.Text); found {
		return t.aimAtObject(c, section)
	}
	switch {
	case target.Wall:
		return t.aimAtWall(c, target)
	case target.Floor:
		return t.aimAtFloor(c, target)
	}
	return Spot(t.PlaceOf(c, target)), nil
}

// PlaceOf is where a command's target is: a character, an object, a place, or the first cell of a step.
// A bare cell is the first surface at or below whoever aims.
func (t *Table) PlaceOf(c *Counter, target syntax.Value) board.Place {
	if other := t.Named(target.Text); other != nil {
		return other.Place()
	}
	if section, found := t.Object(target.Text); found {
		return t.RoomOf(section).Place
	}
	return target.Place(t.Board.Surface(target.Place(c.Altitude)).Altitude)
}

func (t *Table) aimAtWall(c *Counter, target syntax.Value) (Aim, error) {
	from, to := target.Cells[0], target.Cells[1]
	if t.Board.Grid.Distance(c.At, to) < t.Board.Grid.Distance(c.At, from) {
		from, to = to, from
	}
	altitude := t.storeyOf(c, target, func(i int) bool { return t.Board.State(i).Stands() })
	aim := Aim{Target: Nobody, At: board.Place{Cell: from, Altitude: altitude}, Step: []grid.Cell{from, to}}
	if _, stands := t.Struck(aim); !stands {
		return aim, refuse.Cannot("Nothing stands between %s and %s%s.", target.Cells[0], target.Cells[1], t.up(altitude))
	}
	return aim, nil
}

// storeyOf gives the altitude of a command's step: the one written, or the nearest at or below a character
// at which the step meets a section that counts.
func (t *Table) storeyOf(c *Counter, step syntax.Value, counts func(section int) bool) int {
	if step.Placed(0) || !t.Board.Storeyed() {
		return step.Altitude(0, 0)
	}
	nearest := -1
	for _, i := range t.Board.Met(step.Cells[0], step.Cells[1], counts) {
		if wall := t.Board.Section(i); wall.Base <= c.Altitude {
			nearest = max(nearest, min(c.Altitude, wall.Top()-1))
		}
	}
	if nearest < 0 {
		return c.Altitude
	}
	return nearest
}

// up words an altitude after a cell or a step, if it is above the ground.
func (t *Table) up(altitude int) string {
	if altitude == 0 {
		return ""
	}
	return ", " + t.Length(altitude) + " up"
}

func (t *Table) aimAtFloor(c *Counter, target syntax.Value) (Aim, error) {
	at := t.PlaceOf(c, target)
	aim := Aim{Target: Nobody, At: at, Step: []grid.Cell{at.Cell, at.Cell}}
	if _, stands := t.Struck(aim); stands {
		return aim, nil
	}
	if at.Altitude == 0 {
		return Spot(at), refuse.Cannot("That is the ground, which never breaks. A floor is written like floor:%s@2.", at.Cell)
	}
	return Spot(at), refuse.Cannot("There is no floor at %s%s.", at.Cell, t.up(at.Altitude))
}

// aimAtObject aims at the side of an object that faces a character.
func (t *Table) aimAtObject(c *Counter, section int) (Aim, error) {
	g, object := t.Board.Grid, t.Board.Section(section)
	if !t.Board.State(section).Stands() {
		return Spot(c.Place()), refuse.Cannot("%s is being carried.", words.Capital(t.WallName(section)))
	}
	cells, altitude := object.Cells(g), 0
	cell := slices.MinFunc(cells, func(a, b grid.Cell) int { return g.Distance(c.At, a) - g.Distance(c.At, b) })
	if t.Board.Storeyed() {
		altitude = max(object.Base, min(c.Altitude, object.Top()-1))
	}
	h, _ := g.Toward(cell, c.At)
	if near := g.Step(cell, h); g.Contains(near) {
		return Aim{Target: Nobody, At: board.Place{Cell: near, Altitude: altitude}, Step: []grid.Cell{near, cell}}, nil
	}
	return Spot(c.Place()), refuse.Cannot("%s cannot get at %s from there.", c.Name, t.WallName(section))
}

// Struck finds the wall or the floor that is aimed at, and reports whether it still stands.
func (t *Table) Struck(aim Aim) (board.Obstacle, bool) {
	if !aim.AtFloor() {
		return t.Board.Obstacle(aim.Step[0], aim.Step[1], aim.At.Altitude)
	}
	if floor := t.Board.StandingFloor(aim.At); floor >= 0 {
		return t.Board.ObstacleOf(floor)
	}
	return board.Obstacle{}, false
}

// Gone reports whether the aim was at a wall or a floor that no longer stands.
func (t *Table) Gone(aim Aim) bool {
	if aim.Step == nil {
		return false
	}
	_, stands := t.Struck(aim)
	return !stands
}

// Aimed is whoever is aimed at, or nil.
func (t *Table) Aimed(aim Aim) *Counter {
	if aim.Target == Nobody {
		return nil
	}
	return t.Seats[aim.Target]
}

// RoomAimed is the room that what is aimed at takes up. A floor has the place on it and the one under it.
func (t *Table) RoomAimed(aim Aim) board.Footprint {
	if aim.AtFloor() {
		return board.Footprint{Place: aim.Far(), Shape: board.ShapeOf(1, 2, nil)}
	}
	return t.Aimed(aim).FootprintAt(aim.At)
}

// DistanceTo is how far a character is from what they aim at.
func (t *Table) DistanceTo(c *Counter, aim Aim) int {
	if aim.Target != Nobody && aim.Step == nil && c.Shape == nil && t.Seats[aim.Target].Shape == nil {
		return t.Board.Distance(c.Place(), aim.At) // the usual case, which bots ask very often
	}
	return t.Board.Apart(c.Footprint(), t.RoomAimed(aim))
}

// NameOf names what is aimed at.
func (t *Table) NameOf(aim Aim) string {
	switch {
	case aim.Target != Nobody:
		return t.Seats[aim.Target].Name
	case aim.Step != nil:
		obstacle, _ := t.Struck(aim)
		return t.WallName(obstacle.Toughest)
	}
	if namesake := t.Named(aim.At.Cell.String()); namesake != nil && !namesake.Hidden {
		return "cell " + t.Where(aim.At)
	}
	return t.Where(aim.At)
}

// TargetOf is NameOf for an event's fields, where a cell is only ever its name.
func (t *Table) TargetOf(aim Aim) string {
	if aim.Target == Nobody && aim.Step == nil {
		return aim.At.Cell.String()
	}
	return t.NameOf(aim)
}

// CueAttack shows an attack being struck or shot.
func (t *Table) CueAttack(c *Counter, aim Aim, ranged bool) { t.Cue(AttackCue(c, aim, ranged)) }

// AttackCue is what CueAttack shows, for a system to say more of.
func AttackCue(c *Counter, aim Aim, ranged bool) event.Cue {
	cue := CueOf(event.Strike, c.Name, c.Place(), aim.At)
	if ranged {
		cue.Motion = event.Shoot
	}
	if aim.Step != nil && aim.At.Cell == c.At {
		cue.Path[1] = aim.Step[1]
	}
	return cue
}
