package tool

import (
	"errors"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// planChange changes or moves a block that is no wall's, being something to pick up and throw.
func (t propTool) planChange(s view.Section, trail geometry.Trail) plan {
	moved := s
	moved.Cell = trail.Carries(t.grid(), s.Cell)
	label := phrase.Capital(s.Wall) + " · " + s.Summary
	p := plan{Sketch: Sketch{Cells: moved.Cells(t.grid()), Label: label}}
	if moved.Cell == s.Cell {
		p.open = func() *form.Form {
			index := scene.ObjectIndex(node.Items(t.scene.Written(), "object"), s)
			return form.Built(t.scene, phrase.Capital(s.Wall), "object", index)
		}
	} else {
		p.carry = func() error { return t.move(s, moved) }
	}
	return p
}

func (t propTool) move(s, moved view.Section) error {
	if why := t.obstacle(moved, s.Wall); why != "" && s.Behind > 0 {
		return errors.New(why)
	}
	written := t.scene.Written()
	objects := node.Items(written, "object")
	i := scene.ObjectIndex(objects, s)
	if i < 0 {
		return errors.New("That is no part of the scenario, and cannot be moved.")
	}
	objects[i] = objects[i].With("at", scenario.NewWord(moved.Cell.String()))
	if s.Behind > 0 {
		objects[i] = objects[i].With(facingKey, scenario.NewWord(moved.Facing.String()))
	}
	if t.here.Storeyed() {
		objects[i] = spell.Raised(objects[i], altitudeKey, t.here.RestingOn(moved.Cells(t.grid())))
	}
	return t.scene.Revise(node.WithItems(written, "object", objects))
}

// longOneAt finds a standing prop of several cells under a spot.
func (t propTool) longOneAt(p grid.Inches) (view.Section, bool) {
	i, found := geometry.SectionAt(t.here.Map, p, 0)
	if !found {
		return view.Section{}, false
	}
	s := t.here.Map.Sections[i]
	return s, s.Behind > 0 && sight.Standing(s)
}

// turn goes round to the next way in which there is room.
func (t propTool) turn(s view.Section) (err error) {
	for turns := 1; turns < len(t.grid().Headings()); turns++ {
		if err = t.move(s, geometry.Pivoted(t.grid(), s, t.grid().Turn(s.Facing, turns))); err == nil {
			break
		}
	}
	return err
}
