package table

import (
	"cmp"
	"reflect"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/words"
)

// Rebuild moves on to a board on which some sections have changed. What lay on those that no longer stand vanishes
// or drops, and whoever they held up is Undermined.
func (t *Table) Rebuild(sections []int, change func(section int, state *board.State)) {
	var held []*Counter
	for _, c := range t.Counters {
		if c.Altitude > 0 && c.Rides == 0 && t.HeldUp(c) {
			held = append(held, c)
		}
	}
	old := t.Board
	t.Board = old.WithStates(sections, change)
	for _, c := range held {
		if !t.HeldUp(c) && !slices.Contains(t.Undermined, c) {
			t.Undermined = append(t.Undermined, c)
		}
	}
	if old.Storeyed() {
		t.sweepAway(sections)
		t.dropObjects(old)
	}
}

// sweepAway takes the terrain off those of some sections that are floors, and no longer stand.
func (t *Table) sweepAway(sections []int) {
	var holes []board.Place
	for _, i := range sections {
		if section := t.Board.Section(i); section.Floor && !t.Board.State(i).Stands() {
			holes = append(holes, board.Place{Cell: section.Cell, Altitude: section.Base})
		}
	}
	t.Board = t.Board.WithoutTerrainAt(holes, func(p *board.Patch) bool { return !p.Rises() })
}

// dropObjects brings down, unharmed, those that an older board held up and this one does not.
func (t *Table) dropObjects(old *board.Board) {
	for _, i := range old.Objects() {
		body := t.RoomOf(i)
		if body.Altitude > 0 && t.Board.State(i).Stands() && old.Supports(body) && !t.Board.Supports(body) {
			t.lift(i)
			landed := t.Board.Section(t.setDown(i, body.Place))
			t.Note(event.Dropped, nil, "%s drops to %s.",
				words.Capital(t.WallName(i)), t.Where(board.Place{Cell: landed.Cell, Altitude: landed.Base})).Public()
			t.Cue(CueOf(event.Thud, "", t.RoomOf(t.Board.SectionCount()-1).Place))
		}
	}
}

// DropUndermined lets those fall who have lost their floor or their hold, the lowest first.
func (t *Table) DropUndermined() {
	for len(t.Undermined) > 0 {
		c := slices.MinFunc(t.Undermined, func(a, b *Counter) int { return cmp.Or(a.Altitude-b.Altitude, ByPlace(a, b)) })
		t.Undermined = slices.DeleteFunc(t.Undermined, func(other *Counter) bool { return other == c })
		if !c.Removed && !t.HeldUp(c) {
			t.System.Undermine(c)
		}
	}
}

// MakeRoom moves aside anyone whom a new section runs through.
func (t *Table) MakeRoom() {
	for _, c := range t.Counters {
		if c.Rides == 0 && !t.Board.Fits(c.Footprint()) {
			t.shift(c)
		}
	}
}

// shift moves someone to the nearest room. If that leaves them nothing to stand on, they fall.
func (t *Table) shift(c *Counter) {
	held := t.HeldUp(c)
	t.Put(c, c.Place())
	if t.CarryAlong(); held && !t.HeldUp(c) {
		t.Undermined = append(t.Undermined, c)
	}
}

// Supposing is the table as it would be with some sections broken, for a forecast. It shares the counters.
func (t *Table) Supposing(broken []int) *Table {
	if len(broken) == 0 || !t.Board.Storeyed() {
		return t
	}
	supposed := &Table{State: t.State}
	supposed.Quiet = true
	supposed.Rebuild(broken, breakIt)
	return supposed
}

func breakIt(_ int, state *board.State) { state.Broken = true }

// Reshape gives a character the room that their sheet now says. One who no longer fits is moved aside.
func (t *Table) Reshape(c *Counter, shape *board.Shape, clings bool) {
	if reflect.DeepEqual(shape, c.Shape) && clings == c.Clings {
		return
	}
	held := t.HeldUp(c)
	if !reflect.DeepEqual(shape, c.Shape) {
		c.Shape = shape
	}
	if c.Clings = clings; c.Rides > 0 {
		return
	}
	if !t.Free(c.Place(), c) {
		t.shift(c)
	}
	if held && !t.HeldUp(c) {
		t.Undermined = append(t.Undermined, c)
	}
}

// CheckRoom refuses a character a shape that would not fit where they are.
func (t *Table) CheckRoom(c *Counter, shape *board.Shape) error {
	if shape == nil || reflect.DeepEqual(shape, c.Shape) {
		return nil
	}
	body := board.Footprint{Place: c.Place(), Shape: shape}
	const noRoom = "%s has no room to grow: %s."
	switch other := t.Occupant(body, c); {
	case c.Aboard():
		return refuse.Blocked(noRoom, c.Name, "they are inside "+t.VehicleOf(c).Name)
	case !t.Board.OnMap(body):
		return refuse.Blocked(noRoom, c.Name, "the map ends too near")
	case other != nil && c.Rides == 0 && !other.Hidden:
		return refuse.Blocked(noRoom, c.Name, other.Name+" is in the way")
	case !t.Board.Fits(body):
		return refuse.Blocked(noRoom, c.Name, t.WallName(t.Board.Piercing(body)[0])+" is in the way")
	case other != nil && c.Rides == 0:
		return refuse.Blocked(noRoom, c.Name, "something is in the way")
	}
	return nil
}
