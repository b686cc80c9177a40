// Package door opens and closes doors.
package door

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/touch"
	"knockback/rules/internal/words"
)

func isDoor(t *table.Table, section int) bool {
	state := t.Board.State(section)
	return t.Board.Section(section).Kind == board.Door && !state.Broken && !state.Gone
}

// on finds the door that a command would open or close.
func on(t *table.Table, step []grid.Cell, altitude int, open bool) ([]int, error) {
	doors := t.Board.Met(step[0], step[1], func(i int) bool {
		return isDoor(t, i) && t.Board.Section(i).Fills(altitude)
	})
	if len(doors) == 0 {
		return nil, refuse.Cannot("There is no door between %s and %s%s.", step[0], step[1], t.Up(altitude))
	}
	if !slices.ContainsFunc(doors, func(i int) bool { return t.Board.State(i).Open != open }) {
		state := words.Either(open, "open", "shut")
		return nil, refuse.Cannot("%s is already %s.", words.Capital(t.WallName(doors[0])), state)
	}
	return doors, nil
}

// Use carries out open or close, once spend has taken the time for it.
func Use(t *table.Table, c *table.Counter, cmd *syntax.Command, spend func() error) error {
	open := cmd.Usage.Verb == "open"
	altitude := parse.Storey(t, c, cmd.Args[1], func(i int) bool { return isDoor(t, i) })
	doors, err := on(t, cmd.Args[1].Cells, altitude, open)
	if err == nil && !open {
		err = checkDoorway(t, whole(t, doors))
	}
	if err != nil {
		return err
	}
	if err := spend(); err != nil {
		return err
	}
	var far error
	within := func(i int) bool {
		return t.Board.AnyPlace(c.Footprint(), func(p board.Place) bool { return touch.Section(t, p, i, altitude) })
	}
	if c.Aboard() || !slices.ContainsFunc(doors, within) {
		far = refuse.OutOfReach("%s must be next to %s to %s it.", c.Name, t.WallName(doors[0]), cmd.Usage.Verb)
	}
	if err := t.Unless(far); err != nil {
		return err
	}
	rebuild.Sections(t, whole(t, doors), func(_ int, state *board.State) { state.Open = open })
	t.Note(event.Door, c, "%s %ss %s.", c, cmd.Usage.Verb, t.WallName(doors[0])).Public()
	return nil
}

// checkDoorway refuses to shut a door through a large body or a vehicle.
func checkDoorway(t *table.Table, doors []int) error {
	shut := t.Board.WithStates(doors, func(_ int, state *board.State) { state.Open = false })
	for _, c := range t.Counters {
		if c.Shape != nil && c.Rides == 0 && t.Board.Fits(c.Footprint()) && !shut.Fits(c.Footprint()) {
			return refuse.Blocked("%s is in the way of %s.", words.Either(c.Hidden, "Something", c.Name), t.WallName(doors[0]))
		}
	}
	return nil
}

// whole widens some sections of a door to the rest of it, if it is drawn as one line no wider than a double door.
func whole(t *table.Table, sections []int) []int {
	const widest = 2
	wall := t.Board.Section(sections[0]).Wall
	if _, drawn := wall.Source.Get("points"); drawn && len(wall.Pieces) <= widest {
		sections = slices.Clip(sections)
		for i := max(0, sections[0]-widest); i < min(sections[0]+widest, t.Board.SectionCount()); i++ {
			if t.Board.Section(i).Wall == wall {
				sections = append(sections, i)
			}
		}
	}
	return sections
}

// CheckNear refuses someone who has no door to open, or to close, within arm's length.
func CheckNear(t *table.Table, c *table.Counter, open bool) error {
	altitude := 0
	if t.Board.Storeyed() {
		altitude = c.Altitude
	}
	for cell := range t.Board.Cells(c.Footprint()) {
		for _, h := range t.Board.Grid.Headings() {
			if _, err := on(t, []grid.Cell{cell, t.Board.Grid.Step(cell, h)}, altitude, open); err == nil {
				return nil
			}
		}
	}
	return refuse.OutOfReach("There is no %s door next to %s.", words.Either(open, "shut", "open"), c.Name)
}
