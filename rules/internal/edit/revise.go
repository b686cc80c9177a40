package edit

import (
	"fmt"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/scenario"
)

// Revise moves the battle onto an edited copy of its scenario. Whatever the
// copy has as it was written down carries on as it is.
func Revise(t *table.Table, edited scenario.Node, ruleSets []*table.RuleSet) error {
	fresh, _, err := setup.Read(edited, ruleSets)
	if err != nil {
		return err
	}
	if fresh.RuleSet != t.RuleSet {
		return scenario.Problems{{Cause: "a battle cannot change its rules; start it afresh"}}
	}
	w := writer{t, fresh.Board.Grid}
	old, cast := t.Board, w.characters()
	// Whether a trigger was written down depends on the old board, so the story goes first.
	scene := reviseStory(t, fresh, w)
	reviseBoard(t, fresh, edited, !scene.SharesGround(t.Scene))
	if t.Board.SectionCount() > board.MostSections {
		return scenario.Problems{{Cause: fmt.Sprintf("the map is at its limit of %d sections", board.MostSections)}}
	}
	revisePlaces(t, fresh, old, cast)
	t.Marks = revisedMarks(t.Marks, fresh.Marks)
	if form.Spelling(scene.Source) != form.Spelling(t.Scene.Source) || scene.Grid != t.Scene.Grid {
		t.Scene = scene
	}
	t.GM(nil, "the scene is changed.")
	return nil
}

// revisePlaces moves those whom the edit has moved, or left with no room.
// The cast is everyone as they were written down.
func revisePlaces(t, fresh *table.Table, old *board.Board, cast []scenario.Node) {
	regridded := old.Grid != t.Board.Grid
	var lifted []*table.Counter
	for i, c := range t.Counters {
		moved := fresh.Named(c.Name)
		if moved == nil {
			if regridded {
				c.At, lifted = nearestOn(fresh.Scene.Grid, t.Scene.Grid, c.At), append(lifted, c)
			}
			continue
		}
		if regridded || !form.SameAt(cast[i], *moved.Source, "facing") {
			c.Facing, lifted = moved.Facing, append(lifted, c)
			c.Straighten()
		}
		placed := !form.SameAt(cast[i], *moved.Source, "at", "altitude", "aboard")
		if placed {
			c.GetOff()
		}
		if vehicle := fresh.VehicleOf(moved); placed && vehicle != nil && t.Named(vehicle.Name) != nil {
			t.Embark(c, t.Named(vehicle.Name))
		}
		if placed || regridded {
			c.At, c.Altitude, lifted = moved.At, moved.Altitude, append(lifted, c)
		}
	}
	// They have all left their old places by now, so nobody stands in the way of another's new one.
	for _, c := range lifted {
		if c.Rides == 0 && (t.Occupant(c.Footprint(), c) != nil || !t.Board.OnMap(c.Footprint())) {
			space.Put(t, c, c.Place())
		}
	}
	for _, c := range t.Counters {
		// Whoever was inside a block already is left there.
		if c.Rides == 0 && !t.Board.Fits(c.Footprint()) &&
			(old.Grid.Hex != t.Board.Grid.Hex || old.Fits(c.Footprint())) {
			space.Put(t, c, c.Place())
		}
	}
	t.CarryAlong()
	// Being moved by an edit sets off no trigger.
	t.Entered, t.Due = nil, nil
}
