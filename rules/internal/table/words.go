package table

import (
	"fmt"
	"regexp"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/words"
)

// Length writes a distance in the rule set's unit.
func (t *Table) Length(cells int) string { return t.System.Unit().Length(cells) }

// Where words a place: "F5", or up a building "F5 (on the roof)" or "F5 (2″ up)".
func (t *Table) Where(p board.Place) string {
	if p.Altitude == 0 || !t.Board.Storeyed() {
		return p.Cell.String()
	}
	if floor := t.FloorName(p); floor != "" {
		return fmt.Sprintf("%s (on %s)", p.Cell, floor)
	}
	return fmt.Sprintf("%s (%s up)", p.Cell, t.Length(p.Altitude))
}

// FloorName names what a place in a building stands on: "the roof", "the ground". It is empty in the air, on a floor
// that has no name of its own, and on a map without floors. Storeys are not counted, as fog may hide some.
func (t *Table) FloorName(p board.Place) string {
	if p.Altitude == 0 && len(t.Board.Storeys()) > 0 {
		return "the ground"
	}
	if floor := t.Board.StandingFloor(p); floor >= 0 && named(t.Board.Section(floor).Wall) {
		return t.WallName(floor)
	}
	return ""
}

func named(wall *board.Wall) bool {
	_, given := wall.Source.Get("name")
	return given && !Numbered.MatchString(wall.Name)
}

// Up words an altitude after a cell or a step, if it is above the ground.
func (t *Table) Up(altitude int) string {
	if altitude == 0 {
		return ""
	}
	return ", " + t.Length(altitude) + " up"
}

// Numbered is a name that only tells walls apart, as an import gives them.
var Numbered = regexp.MustCompile(`(?i)^(wall|door|window|object|floor) \d+$`)

// WallName names a section in a sentence: "the brick wall", "the van".
func (t *Table) WallName(section int) string {
	wall := t.Board.Section(section)
	if named(wall.Wall) {
		name := strings.TrimPrefix(strings.TrimPrefix(wall.Name, "The "), "the ")
		// "Back fence" has its capital only for being first; "Pier Nine" and "W" mean theirs.
		if lower := strings.ToLower(name); len(name) > 2 && words.Capital(lower) == name {
			name = lower
		}
		return "the " + name
	}
	if wall.Floor && wall.Kind == board.Window {
		return "the skylight"
	}
	if _, stated := wall.Source.Get("material"); !stated {
		return "the " + wall.Kind
	}
	if strings.HasSuffix(wall.Material, "door") {
		return "the " + wall.Material
	}
	return strings.Join(strings.Fields("the "+wall.Material+" "+wall.Kind), " ")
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
