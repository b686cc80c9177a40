package table

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// An Aim is what an attack is pointed at: the character with the ID Target, or
// else the wall on Step, or else the place alone.
type Aim struct {
	Target int         `json:"target"`
	At     board.Place `json:"at"`
	// Step begins on the attacker's side.
	Step []grid.Cell `json:"step,omitempty"`
}

// AimAt reads a command's target.
func (t *Table) AimAt(c *Counter, target syntax.Value) (Aim, error) {
	if other := t.Named(target.Text); other != nil {
		return Aim{Target: other.ID, At: other.Place()}, nil
	}
	if section, found := t.Object(target.Text); found {
		return t.aimAtObject(c, section)
	}
	aim := Aim{Target: Nobody, At: board.Place{Cell: target.Cells[0]}}
	if !target.Wall {
		return aim, nil
	}
	_, line, err := t.obstacleOn(c, target.Cells)
	aim.At.Cell, aim.Step = line.From, []grid.Cell{line.From, line.To}
	return aim, err
}

// Aimed is whoever is aimed at, or nil.
func (t *Table) Aimed(aim Aim) *Counter {
	if aim.Target == Nobody {
		return nil
	}
	return t.Seats[aim.Target]
}

// footprintOf is the room that what is aimed at takes up.
func (t *Table) footprintOf(aim Aim) board.Footprint { return t.Aimed(aim).FootprintAt(aim.At) }

// DistanceTo is how far a character is from what they aim at.
func (t *Table) DistanceTo(c *Counter, aim Aim) int {
	return t.Board.Apart(c.Footprint(), t.footprintOf(aim))
}

// NameOf names what is aimed at.
func (t *Table) NameOf(aim Aim) string {
	switch {
	case aim.Target != Nobody:
		return t.Seats[aim.Target].Name
	case aim.Step != nil:
		obstacle, _ := t.Board.Obstacle(aim.Step[0], aim.Step[1], 0)
		return t.WallName(obstacle.Toughest)
	}
	cell := aim.At.Cell.String()
	if namesake := t.Named(cell); namesake != nil && !namesake.Hidden {
		return "cell " + cell
	}
	return cell
}

// TargetOf is NameOf for an event's fields, where a cell is only ever its name.
func (t *Table) TargetOf(aim Aim) string {
	if aim.Target == Nobody && aim.Step == nil {
		return aim.At.Cell.String()
	}
	return t.NameOf(aim)
}

// Beside reports whether someone at a place could lay hands on what is aimed at.
func (t *Table) Beside(p board.Place, aim Aim) bool {
	if aim.Step == nil {
		return t.Board.Touching(p.Footprint(), t.footprintOf(aim))
	}
	obstacle, _ := t.Board.Obstacle(aim.Step[0], aim.Step[1], 0)
	steps, _ := t.Board.Grid.Steps(p.Cell, aim.Step[0])
	return steps <= 1 && t.touches(p, obstacle.Toughest)
}

// Reaches is Beside, for someone whose arms go that many cells to whatever is in sight.
func (t *Table) Reaches(p board.Place, aim Aim, reach int) bool {
	return t.Beside(p, aim) ||
		reach > 1 && t.Board.Apart(p.Footprint(), t.footprintOf(aim)) <= reach && t.Board.Sees(p, aim.At)
}

// NotBeside refuses a hand-to-hand attack on something that is not adjacent.
func (t *Table) NotBeside(c *Counter, aim Aim, attack string) error {
	steps, _ := t.Board.Grid.Steps(c.At, aim.At.Cell)
	if steps == 1 && t.Board.Stops(c.At, aim.At.Cell, min(c.Altitude, aim.At.Altitude)) {
		obstacle, _ := t.Board.Obstacle(c.At, aim.At.Cell, min(c.Altitude, aim.At.Altitude))
		wall := words.Capital(t.WallName(obstacle.Toughest))
		return refuse.OutOfReach("%s stands between %s and %s.", wall, c.Name, t.NameOf(aim))
	}
	away := t.Length(t.DistanceTo(c, aim))
	return refuse.OutOfReach("%s needs an adjacent target, and %s is %s away.", attack, t.NameOf(aim), away)
}

// CheckSight refuses an attack on something unseen. Of a wall, either side will do.
func (t *Table) CheckSight(c *Counter, aim Aim) error { return t.Unless(t.checkSight(c, aim)) }

func (t *Table) checkSight(c *Counter, aim Aim) error {
	switch {
	case t.Sees(c, aim.At), aim.Step != nil && t.Sees(c, board.Place{Cell: aim.Step[1]}):
		return nil
	case t.Board.Walled(c.Place(), aim.At):
		altitude := min(c.Altitude, aim.At.Altitude)
		obstacle, _ := t.Board.Obstacle(c.At, aim.At.Cell, altitude, t.Board.Windows(c.Place(), aim.At)...)
		return refuse.NoSight("%s cannot see %s past %s.", c.Name, t.NameOf(aim), t.WallName(obstacle.Toughest))
	}
	return refuse.NoSight("%s cannot see as far as %s through the smoke or murk.", c.Name, t.NameOf(aim))
}

// CueAttack shows an attack being struck or shot.
func (t *Table) CueAttack(c *Counter, aim Aim, ranged bool) { t.Cue(AttackCue(c, aim, ranged)) }

// AttackCue is what CueAttack shows, for a system to say more of.
func AttackCue(c *Counter, aim Aim, ranged bool) event.Cue {
	cue := event.Cue{Motion: event.Strike, Who: c.Name, Path: []grid.Cell{c.At, aim.At.Cell}}
	if ranged {
		cue.Motion = event.Shoot
	}
	if aim.Step != nil && aim.At.Cell == c.At {
		cue.Path[1] = aim.Step[1]
	}
	return cue
}

// Sees reports whether a place is in a character's sight, or within another sense of theirs.
func (t *Table) Sees(c *Counter, p board.Place) bool {
	if t.Board.Has(board.Blinding) && t.System.Senses(c) {
		return t.Board.Senses(c.Place(), p)
	}
	return t.Board.Sees(c.Place(), p)
}

// Eludes reports whether someone is invisible to an onlooker.
func (t *Table) Eludes(c, onlooker *Counter) bool {
	return c.Is(Invisible) && c.Opposes(onlooker) && !t.System.Senses(onlooker)
}
