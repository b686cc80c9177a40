package sight

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/words"
)

// CheckWindows refuses a shot through a window that cannot break.
func CheckWindows(t *table.Table, c *table.Counter, aim table.Aim) error {
	for _, i := range t.Board.Windows(Line(t, c, aim)) {
		if t.Board.Section(i).Unbreakable {
			return refuse.Blocked("%s is in the way, and cannot be broken.", words.Capital(t.WallName(i)))
		}
	}
	return nil
}

// ShootThrough breaks the windows on the line of a ranged attack.
func ShootThrough(t *table.Table, c *table.Counter, aim table.Aim) {
	if windows := t.Board.Windows(Line(t, c, aim)); len(windows) > 0 {
		t.Note(event.Wall, c, "The shot breaks %s.", t.WallName(windows[0])).Public()
		t.Because("A ranged attack through a window breaks it and goes on.")
		t.Cue(event.Cue{Motion: event.Burst, Sections: windows, Path: []grid.Cell{c.At, aim.At.Cell}})
		rebuild.Break(t, windows)
	}
}
