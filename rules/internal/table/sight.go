package table

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/words"
)

func (t *Table) endOf(aim Aim) board.End {
	return board.End{Footprint: t.RoomAimed(aim), Leans: aim.Target != Nobody}
}

func eyeOf(c *Counter) board.End { return board.End{Footprint: c.Footprint(), Leans: true} }

// sightOf gives what a character sees by: their eyes, or another sense.
func (t *Table) sightOf(c *Counter) func(eye, spot board.Place) bool {
	if t.Board.Has(board.Blinding) && t.System.Senses(c) {
		return t.Board.Senses
	}
	return t.Board.Sees
}

// Sees reports whether what is aimed at is in a character's sight, or within another sense of theirs.
func (t *Table) Sees(c *Counter, aim Aim) bool {
	return t.Board.InSight(eyeOf(c), t.endOf(aim), t.sightOf(c))
}

// Walled reports whether sections stop every line of sight from a character to what is aimed at.
func (t *Table) Walled(c *Counter, aim Aim) bool {
	return !t.Board.InSight(eyeOf(c), t.endOf(aim), func(eye, spot board.Place) bool { return !t.Board.Walled(eye, spot) })
}

// Sightline gives the two ends of the clearest line from a character to what is aimed at.
func (t *Table) Sightline(c *Counter, aim Aim) (eye, spot board.Place) {
	if t.Board.Plain(eyeOf(c), t.endOf(aim)) {
		return c.Place(), aim.At
	}
	return t.Board.Clearest(eyeOf(c), t.endOf(aim), t.sightOf(c))
}

// CheckSight refuses an attack on something unseen. Of a wall, either side will do.
func (t *Table) CheckSight(c *Counter, aim Aim) error { return t.Unless(t.checkSight(c, aim)) }

func (t *Table) checkSight(c *Counter, aim Aim) error {
	switch {
	case t.Sees(c, aim), aim.Step != nil && t.Sees(c, Spot(aim.Far())):
		return nil
	case t.Walled(c, aim):
		obstacle, _ := t.Board.Screen(c.Place(), aim.At)
		return refuse.NoSight("%s cannot see %s past %s.", c.Name, t.NameOf(aim), t.WallName(obstacle.Toughest))
	}
	return refuse.NoSight("%s cannot see as far as %s through the smoke or murk.", c.Name, t.NameOf(aim))
}

// Spy reveals the hidden enemies whom a searcher could see, and of whom noticed is true.
func (t *Table) Spy(c *Counter, noticed func(*Counter) bool) {
	for _, other := range t.Counters {
		if other.Hidden && c.Opposes(other) && t.Sees(c, AimOn(other)) && noticed(other) {
			other.Hidden = false
			t.Note(event.Condition, c, "%s spots %s, who was hidden at %s.", c, other, t.Where(other.Place())).Public()
			t.Cue(event.Cue{Motion: event.Say, Who: other.Name, Label: "Revealed"})
		}
	}
}

// Eludes reports whether someone is invisible to an onlooker.
func (t *Table) Eludes(c, onlooker *Counter) bool {
	return c.Is(Invisible) && c.Opposes(onlooker) && !t.System.Senses(onlooker)
}

// CheckWindows refuses a shot through a window that cannot break.
func (t *Table) CheckWindows(c *Counter, aim Aim) error {
	for _, i := range t.Board.Windows(t.Sightline(c, aim)) {
		if t.Board.Section(i).Unbreakable {
			return refuse.Blocked("%s is in the way, and cannot be broken.", words.Capital(t.WallName(i)))
		}
	}
	return nil
}

// ShootThrough breaks the windows on the line of a ranged attack.
func (t *Table) ShootThrough(c *Counter, aim Aim) {
	if windows := t.Board.Windows(t.Sightline(c, aim)); len(windows) > 0 {
		t.Note(event.Wall, c, "The shot breaks %s.", t.WallName(windows[0])).Public()
		t.Because("A ranged attack through a window breaks it and goes on.")
		t.Cue(event.Cue{Motion: event.Burst, Sections: windows, Path: []grid.Cell{c.At, aim.At.Cell}})
		t.Break(windows)
	}
}
