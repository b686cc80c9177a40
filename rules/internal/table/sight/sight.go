// Package sight says what a character can see, and what a shot goes through.
package sight

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// EndOf is what is aimed at, as the far end of a line of sight.
func EndOf(t *table.Table, aim table.Aim) board.End {
	return board.End{Footprint: t.RoomAimed(aim), Leans: aim.Target != table.Nobody}
}

func eyeOf(c *table.Counter) board.End { return board.End{Footprint: c.Footprint(), Leans: true} }

// sightOf gives what a character sees by: their eyes, or another sense.
func sightOf(t *table.Table, c *table.Counter) func(eye, spot board.Place) bool {
	if t.Board.Has(board.Blinding) && t.System.Senses(c) {
		return t.Board.Senses
	}
	return t.Board.Sees
}

// Sees reports whether what is aimed at is in a character's sight, or within another sense of theirs.
func Sees(t *table.Table, c *table.Counter, aim table.Aim) bool {
	if t.Board.Has(board.Blinding) {
		return t.Board.InSight(eyeOf(c), EndOf(t, aim), sightOf(t, c))
	}
	return t.Board.InSight(eyeOf(c), EndOf(t, aim), t.Board.Sees) // This way nothing is allocated.
}

// Walled reports whether sections stop every line of sight from a character to what is aimed at.
func Walled(t *table.Table, c *table.Counter, aim table.Aim) bool {
	return !t.Board.InSight(eyeOf(c), EndOf(t, aim), func(eye, spot board.Place) bool { return !t.Board.Walled(eye, spot) })
}

// Line gives the two ends of the clearest line from a character to what is aimed at.
func Line(t *table.Table, c *table.Counter, aim table.Aim) (eye, spot board.Place) {
	if t.Board.Plain(eyeOf(c), EndOf(t, aim)) {
		return c.Place(), aim.At
	}
	return t.Board.Clearest(eyeOf(c), EndOf(t, aim), sightOf(t, c))
}

// Check refuses an attack on something unseen. Of a wall, either side will do.
func Check(t *table.Table, c *table.Counter, aim table.Aim) error { return t.Unless(check(t, c, aim)) }

func check(t *table.Table, c *table.Counter, aim table.Aim) error {
	switch {
	case Sees(t, c, aim), aim.Step != nil && Sees(t, c, table.Spot(aim.Far())):
		return nil
	case Walled(t, c, aim):
		obstacle, _ := t.Board.Screen(c.Place(), aim.At)
		return refuse.NoSight("%s cannot see %s past %s.", c.Name, t.NameOf(aim), t.WallName(obstacle.Toughest))
	}
	return refuse.NoSight("%s cannot see as far as %s through the smoke or murk.", c.Name, t.NameOf(aim))
}

// Eludes reports whether someone is invisible to an onlooker.
func Eludes(t *table.Table, c, onlooker *table.Counter) bool {
	return c.Is(table.Invisible) && c.Opposes(onlooker) && !t.System.Senses(onlooker)
}

// Spy reveals the hidden enemies whom a searcher could see, and of whom noticed is true.
func Spy(t *table.Table, c *table.Counter, noticed func(*table.Counter) bool) {
	for _, other := range t.Counters {
		if other.Hidden && c.Opposes(other) && Sees(t, c, table.AimOn(other)) && noticed(other) {
			other.Hidden = false
			t.Note(event.Condition, c, "%s spots %s, who was hidden at %s.", c, other, t.Where(other.Place())).Public()
			t.Cue(event.Cue{Motion: event.Say, Who: other.Name, Label: "Revealed"})
		}
	}
}
