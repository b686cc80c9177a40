package tool

import (
	"regexp"
	"slices"
	"strings"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/site"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// What a drag with the building tool does.
const jobKey, raising, moving, copying = "job", "build", "move", "copy"

var jobField = view.Field{
	Key: jobKey, Holds: view.OneOf, Choices: []string{raising, moving, copying}, Usual: raising, Label: "Drag to",
}

func (t *buildingTool) shifting() bool {
	return t.setting(jobKey) == moving || t.setting(jobKey) == copying
}

func (t *buildingTool) hint() string {
	switch t.setting(jobKey) {
	case moving:
		return "Drag a building to move all its storeys, with everyone and everything in them."
	case copying:
		return "Drag a building to where its copy is to stand. The copy has its props, but nobody in it."
	}
	return Building.Help()
}

// planShift moves or copies the building that was pressed.
func (t *buildingTool) planShift(trail geometry.Trail) plan {
	if pressed := t.grid().CellAt(trail[0]); !t.held.On(t.here.Site) || !t.held.Holds(pressed) {
		var found bool
		if t.held, found = t.here.Site.BuildingAt(pressed); !found {
			return plan{carry: refusing("There is no building there. Press on a cell that has a floor or a roof.")}
		}
	}
	shift := site.Shift{Building: &t.held, By: t.offset(trail), Copy: t.setting(jobKey) == copying}
	sketch := Sketch{Cells: shift.Arrival(), Label: phrase.Capital(t.setting(jobKey)) + " the building"}
	if shift.By == (geometry.Corner{}) {
		return plan{Sketch: sketch, carry: refusing("Hold the button down on the building, and drag it to its new place.")}
	}
	if err := shift.Check(); err != nil {
		sketch.Erasing, sketch.Label = true, "No room"
		return plan{Sketch: sketch, carry: refusing(err.Error())}
	}
	return plan{Sketch: sketch, carry: func() error {
		written := shift.Written()
		err := t.scene.Revise(written)
		if err == nil && !shift.Copy && namesCells(written) {
			t.scene.Notice = "The story keeps the cells that it had. Check them under Story and goals."
		}
		return err
	}}
}

// offset is how far a drag takes the building, short of the map's edge.
func (t *buildingTool) offset(trail geometry.Trail) geometry.Corner {
	g, least, most := t.grid(), t.held.Least, t.held.Most
	from, to := trail.Ends()
	// On hexes, only every other column has the same shape.
	stride := 1
	if g.Hex {
		stride = 2
	}
	strides := geometry.NearestWhole((to.X - from.X) / geometry.LatticeOf(g).Across / float64(stride))
	return geometry.Corner{
		Column: stride * max(-least.Column/stride, min(strides, (g.Columns-1-most.Column)/stride)),
		Row:    max(-least.Row, min(geometry.NearestWhole(to.Y-from.Y), g.Rows-1-most.Row)),
	}
}

// someCell finds a cell in a command: F8, F8:G9@2 or F8/F9.
var someCell = regexp.MustCompile(`(?i)[ =][a-z]{1,2}\d+\b`)

// namesCells reports whether a goal, a timer or a trigger is about certain cells.
func namesCells(written scenario.Node) bool {
	story := slices.Concat(node.Items(written, "goal"), node.Items(written, "timer"), node.Items(written, "trigger"))
	return slices.ContainsFunc(story, func(table scenario.Node) bool {
		return len(node.Items(table, "cells")) > 0 || strings.HasPrefix(scenario.Fold(node.Text(table, "when")), "enter") ||
			slices.ContainsFunc(node.Texts(node.Items(table, "do")), someCell.MatchString)
	})
}
