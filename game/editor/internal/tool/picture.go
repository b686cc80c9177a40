package tool

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const apartKey, usualApart = "apart", 5

var apartField = view.Field{
	Key: apartKey, Holds: view.Number, Usual: strconv.Itoa(usualApart),
	Label: "Cells apart", Help: "Between your two clicks. The more, the better the fit.",
}

// A pictureTool lays a picture under the grid, and lines it up.
type pictureTool struct {
	*settings
	// mark is the first of the two clicks that do that.
	mark *grid.Inches
}

func newPictureTool(b *bench) *pictureTool {
	return &pictureTool{settings: &settings{b, Picture, node.TableOf(apartKey, apartField.Usual)}}
}

func (t *pictureTool) options() []form.Entry {
	if t.here.Picture().Name == "" {
		return nil
	}
	return []form.Entry{t.option(apartField)}
}

// lay fits a picture into the map, keeping its shape.
func (t *pictureTool) lay(imported maps.Imported) error {
	name := t.scene.Keep(imported)
	pixels, err := maps.MeasurePicture(t.scene.Game().Picture(name))
	if err != nil || pixels.X == 0 || pixels.Y == 0 {
		return errors.New("That file has no picture to lay under the grid.")
	}
	room := t.grid().Size()
	scale := min(room.X/float64(pixels.X), room.Y/float64(pixels.Y))
	size := grid.Inches{X: float64(pixels.X) * scale, Y: float64(pixels.Y) * scale}
	return t.place(t.grid(), name, grid.Inches{}, size)
}

func (t *pictureTool) place(g grid.Grid, name string, at, size grid.Inches) error {
	return t.repicture(g, func(table scenario.Node) scenario.Node {
		return table.With("image", scenario.NewWord(name)).
			With("image_at", spell.Point(at)).With("image_size", spell.Point(size))
	})
}

// repicture changes the tables that hold the picture in view: the map's or, upstairs, those of the floors.
func (t *pictureTool) repicture(g grid.Grid, change func(scenario.Node) scenario.Node) error {
	written := t.scene.Written()
	if mat, _ := written.Get("map"); t.here.Altitude == 0 {
		return t.scene.Revise(t.scene.Regridded(g, change(mat)))
	}
	if t.here.Unfloored() {
		return errors.New(needsFloor)
	}
	floors, changed := node.Items(written, "floor"), map[int]bool{}
	for at, i := range t.scene.Layout().Floors {
		if at.Altitude == t.here.Altitude && !changed[i] && node.Text(floors[i], "kind") != "window" {
			floors[i], changed[i] = change(floors[i]), true
		}
	}
	return t.scene.Revise(node.WithItems(written, "floor", floors))
}

// remove takes the picture from under the grid.
func (t *pictureTool) remove() error {
	return t.repicture(t.grid(), func(table scenario.Node) scenario.Node {
		return table.Without("image").Without("image_at").Without("image_size")
	})
}

func (t *pictureTool) hint() string {
	if t.here.Picture().Name == "" {
		return t.tool.Help()
	}
	spot := "a corner of one of the picture’s own squares"
	if t.grid().Hex {
		spot = "the middle of one of the picture’s own cells"
	}
	if t.mark == nil {
		return "To line the picture up, click " + spot + "."
	}
	return "Now click " + spot + ", " + phrase.Plural(t.apart(), "cell") + " away in a straight line."
}

func (t *pictureTool) apart() int {
	if n := node.Whole(t.setting(apartKey)); n > 0 {
		return n
	}
	return usualApart
}

func (t *pictureTool) plan(trail geometry.Trail) plan {
	_, to := trail.Ends()
	switch {
	case t.here.Picture().Name == "":
		return plan{carry: refusing("Choose a picture first, or drop one on the window.")}
	case t.mark == nil:
		return plan{Sketch: Sketch{Dots: []grid.Inches{to}}, carry: func() error {
			t.mark = &to
			return nil
		}}
	}
	from := *t.mark
	sketch := Sketch{Dots: []grid.Inches{from, to}, Label: phrase.Plural(t.apart(), "cell") + " apart"}
	return plan{Sketch: sketch, carry: func() error {
		t.mark = nil
		return t.lineUp(from, to)
	}}
}

// lineUp scales the picture so that two spots on it are the stated cells apart,
// and slides it so that the first is on the grid. The map grows to hold it.
func (t *pictureTool) lineUp(first, second grid.Inches) error {
	g, picture := t.grid(), t.here.Picture()
	span, target := geometry.Distance(first, second), g.Centre(g.CellAt(first))
	if !g.Hex {
		span = max(math.Abs(first.X-second.X), math.Abs(first.Y-second.Y))
		target = grid.Inches{X: math.Round(first.X), Y: math.Round(first.Y)}
	}
	scale := float64(t.apart()) / span
	size := grid.Inches{X: picture.Size.X * scale, Y: picture.Size.Y * scale}
	if max(size.X, size.Y) > geometry.LongestSide {
		return fmt.Errorf("Those two clicks are so close that the picture would be over %d cells across. "+
			"Try again, further apart.", geometry.LongestSide)
	}
	at := grid.Inches{X: target.X - (first.X-picture.At.X)*scale, Y: target.Y - (first.Y-picture.At.Y)*scale}
	across := geometry.LatticeOf(g).Across
	if table := t.scene.Table(); len(table.Map.Sections)+len(table.Map.Terrain)+len(table.Characters) == 0 {
		// With nothing else to stay in step with, the picture goes to the corner and the map takes its size.
		period := across
		if g.Hex {
			period *= 2
		}
		at.X, at.Y = math.Remainder(at.X, period), math.Remainder(at.Y, 1)
		g.Columns, g.Rows = 1, 1
	}
	g.Columns = min(max(g.Columns, geometry.NearestWhole((at.X+size.X)/across)), geometry.LongestSide)
	g.Rows = min(max(g.Rows, geometry.NearestWhole(at.Y+size.Y)), geometry.LongestSide)
	return t.place(g, picture.Name, at, size)
}
