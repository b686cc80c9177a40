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

func (t *Table) isDoor(section int) bool {
	state := t.Board.State(section)
	return t.Board.Section(section).Kind == board.Door && !state.Broken && !state.Gone
}

// doorOn finds the door that a command would open or close.
func (t *Table) doorOn(step []grid.Cell, altitude int, open bool) ([]int, error) {
	doors := t.Board.Met(step[0], step[1], func(i int) bool { return t.isDoor(i) && t.Board.Section(i).Fills(altitude) })
	if len(doors) == 0 {
		return nil, refuse.Cannot("There is no door between %s and %s%s.", step[0], step[1], t.up(altitude))
	}
	if !slices.ContainsFunc(doors, func(i int) bool { return t.Board.State(i).Open != open }) {
		state := map[bool]string{true: "open", false: "shut"}[open]
		return nil, refuse.Cannot("%s is already %s.", words.Capital(t.WallName(doors[0])), state)
	}
	return doors, nil
}

// UseDoor carries out open or close, once spend has taken the time for it.
func (t *Table) UseDoor(c *Counter, cmd *syntax.Command, spend func() error) error {
	open := cmd.Usage.Verb == "open"
	altitude := t.storeyOf(c, cmd.Args[1], t.isDoor)
	doors, err := t.doorOn(cmd.Args[1].Cells, altitude, open)
	if err != nil {
		return err
	}
	if err := spend(); err != nil {
		return err
	}
	var far error
	within := func(i int) bool {
		return t.Board.AnyPlace(c.Footprint(), func(p board.Place) bool { return t.touches(p, i, altitude) })
	}
	if c.Aboard() || !slices.ContainsFunc(doors, within) {
		far = refuse.OutOfReach("%s must be next to %s to %s it.", c.Name, t.WallName(doors[0]), cmd.Usage.Verb)
	}
	if err := t.Unless(far); err != nil {
		return err
	}
	t.Rebuild(t.wholeDoor(doors), func(_ int, state *board.State) { state.Open = open })
	t.Note(event.Door, c, "%s %ss %s.", c, cmd.Usage.Verb, t.WallName(doors[0])).Public()
	return nil
}

// wholeDoor widens some sections of a door to the rest of it, if it is drawn as one line no wider than a double door.
func (t *Table) wholeDoor(sections []int) []int {
	const widest = 2
	wall := t.Board.Section(sections[0]).Wall
	if _, drawn := wall.Source.Get("points"); drawn && len(wall.Pieces) <= widest {
		for i := max(0, sections[0]-widest); i < min(sections[0]+widest, t.Board.SectionCount()); i++ {
			if t.Board.Section(i).Wall == wall {
				sections = append(sections, i)
			}
		}
	}
	return sections
}

// CheckDoorNear refuses someone who has no door to open, or to close, within arm's length.
func (t *Table) CheckDoorNear(c *Counter, open bool) error {
	altitude := 0
	if t.Board.Storeyed() {
		altitude = c.Altitude
	}
	for cell := range t.Board.Cells(c.Footprint()) {
		for _, h := range t.Board.Grid.Headings() {
			if _, err := t.doorOn([]grid.Cell{cell, t.Board.Grid.Step(cell, h)}, altitude, open); err == nil {
				return nil
			}
		}
	}
	state := map[bool]string{true: "shut", false: "open"}[open]
	return refuse.OutOfReach("There is no %s door next to %s.", state, c.Name)
}
