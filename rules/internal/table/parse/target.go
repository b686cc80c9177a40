package parse

import (
	"fmt"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/words"
)

// Aim reads a command's target.
func Aim(t *table.Table, c *table.Counter, target syntax.Value) (table.Aim, error) {
	if other := t.Named(target.Text); other != nil {
		return table.AimOn(other), nil
	}
	if section, found := object.Named(t, target.Text); found {
		return aimAtObject(t, c, section)
	}
	switch {
	case target.Wall:
		return aimAtWall(t, c, target)
	case target.Floor:
		return aimAtFloor(t, c, target)
	}
	return table.Spot(Place(t, c, target)), nil
}

// Place is where a command's target is: a character, an object, a place, or the first cell of a step.
// A bare cell is the first surface at or below whoever aims.
func Place(t *table.Table, c *table.Counter, target syntax.Value) board.Place {
	if other := t.Named(target.Text); other != nil {
		return other.Place()
	}
	if section, found := object.Named(t, target.Text); found {
		return t.Board.Section(section).Room().Place
	}
	return target.Place(t.Board.Surface(target.Place(c.Altitude)).Altitude)
}

func aimAtWall(t *table.Table, c *table.Counter, target syntax.Value) (table.Aim, error) {
	from, to := target.Cells[0], target.Cells[1]
	if t.Board.Grid.Distance(c.At, to) < t.Board.Grid.Distance(c.At, from) {
		from, to = to, from
	}
	altitude := Storey(t, c, target, func(i int) bool { return t.Board.State(i).Stands() })
	aim := table.Aim{Target: table.Nobody, At: board.Place{Cell: from, Altitude: altitude}, Step: []grid.Cell{from, to}}
	if _, stands := t.Struck(aim); !stands {
		return aim, refuse.Cannot("Nothing stands between %s and %s%s.",
			target.Cells[0], target.Cells[1], t.Up(altitude))
	}
	return aim, nil
}

// Storey gives the altitude of a command's step: the one written, or the nearest at or below a character
// at which the step meets a section that counts.
func Storey(t *table.Table, c *table.Counter, step syntax.Value, counts func(section int) bool) int {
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

func aimAtFloor(t *table.Table, c *table.Counter, target syntax.Value) (table.Aim, error) {
	at := Place(t, c, target)
	aim := table.Aim{Target: table.Nobody, At: at, Step: []grid.Cell{at.Cell, at.Cell}}
	if _, stands := t.Struck(aim); stands {
		return aim, nil
	}
	if at.Altitude == 0 {
		return table.Spot(at), refuse.Cannot("That is the ground, which never breaks. A floor is written like floor:%s@2.", at.Cell)
	}
	return table.Spot(at), refuse.Cannot("There is no floor at %s%s.", at.Cell, t.Up(at.Altitude))
}

// aimAtObject aims at the side of an object that faces a character.
func aimAtObject(t *table.Table, c *table.Counter, section int) (table.Aim, error) {
	g, object := t.Board.Grid, t.Board.Section(section)
	if !t.Board.State(section).Stands() {
		return table.Spot(c.Place()), refuse.Cannot("%s is being carried.", words.Capital(t.WallName(section)))
	}
	cells, altitude := object.Cells(g), 0
	cell := slices.MinFunc(cells, func(a, b grid.Cell) int { return g.Distance(c.At, a) - g.Distance(c.At, b) })
	if t.Board.Storeyed() {
		altitude = max(object.Base, min(c.Altitude, object.Top()-1))
	}
	h, _ := g.Toward(cell, c.At)
	if near := g.Step(cell, h); g.Contains(near) {
		at := board.Place{Cell: near, Altitude: altitude}
		return table.Aim{Target: table.Nobody, At: at, Step: []grid.Cell{near, cell}}, nil
	}
	return table.Spot(c.Place()), refuse.Cannot("%s cannot get at %s from there.", c.Name, t.WallName(section))
}

// StepAcross names the step that meets a section and suits a character best:
// one that meets little else, from as near to them as can be.
func StepAcross(t *table.Table, c *table.Counter, section int) string {
	g, best, least := t.Board.Grid, "", 0
	eye := board.Place{}
	if c != nil {
		eye = c.Place()
	}
	wall, suffix := t.Board.Section(section), ""
	altitude := eye.Altitude
	if t.Board.Storeyed() {
		altitude = max(wall.Base, min(altitude, wall.Top()-1))
		suffix = fmt.Sprint("@", altitude)
	}
	stands := func(i int) bool {
		return t.Board.State(i).Stands() && (suffix == "" || t.Board.Section(i).Fills(altitude))
	}
	for from := range wall.Near(g) {
		for _, h := range g.Headings() {
			to := g.Step(from, h)
			met := t.Board.Met(from, to, func(i int) bool { return i == section || stands(i) })
			if !g.Contains(to) || !slices.Contains(met, section) {
				continue
			}
			score := 1 + 4*g.Distance(eye.Cell, from) + 8*len(met)
			if g.Diagonal(h) {
				score++
			}
			if !t.Board.Sees(eye, board.Place{Cell: from, Altitude: altitude}) {
				score += 1 << 20
			}
			if least == 0 || score < least {
				best, least = fmt.Sprintf("%s/%s%s", from, to, suffix), score
			}
		}
	}
	return best
}
