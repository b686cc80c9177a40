package editor

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"knockback/game/internal/phrase"
	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// lay fits a picture into the map, keeping its shape.
func (e *Editor) lay(imported maps.Imported) error {
	name := e.Keep(imported)
	pixels, err := maps.MeasurePicture(e.game.Picture(name))
	if err != nil || pixels.X == 0 || pixels.Y == 0 {
		return errors.New("That file has no picture to lay under the grid.")
	}
	room := e.grid().Size()
	scale := min(room.X/float64(pixels.X), room.Y/float64(pixels.Y))
	e.Use(Picture)
	size := grid.Inches{X: float64(pixels.X) * scale, Y: float64(pixels.Y) * scale}
	return e.placePicture(e.grid(), name, grid.Inches{}, size)
}

// Picture is the one on the storey in view, if it has a Name.
func (e *Editor) Picture() view.Picture {
	m := e.Table().Map
	if e.storey == 0 {
		return m.Picture
	}
	for _, picture := range slices.Backward(m.FloorPictures) {
		if picture.Altitude == e.storey {
			return picture.Picture
		}
	}
	return view.Picture{}
}

func (e *Editor) placePicture(g grid.Grid, name string, at, size grid.Inches) error {
	return e.repicture(g, func(table scenario.Node) scenario.Node {
		return table.With("image", scenario.NewWord(name)).With("image_at", point(at)).With("image_size", point(size))
	})
}

// repicture changes the tables that hold the picture in view: the map's or, upstairs, those of the floors.
func (e *Editor) repicture(g grid.Grid, change func(scenario.Node) scenario.Node) error {
	written := e.scenario()
	if mat, _ := written.Get("map"); e.storey == 0 {
		return e.revise(e.regridded(g, change(mat)))
	}
	if e.unfloored() {
		return errors.New(needsFloor)
	}
	floors, changed := items(written, "floor"), map[int]bool{}
	for at, i := range e.layout().floors {
		if at.Altitude == e.storey && !changed[i] && text(floors[i], "kind") != "window" {
			floors[i], changed[i] = change(floors[i]), true
		}
	}
	return e.revise(withItems(written, "floor", floors))
}

// RemovePicture takes the picture from under the grid.
func (e *Editor) RemovePicture() error {
	return e.repicture(e.grid(), func(table scenario.Node) scenario.Node {
		return table.Without("image").Without("image_at").Without("image_size")
	})
}

// Hint says what to do next.
func (e *Editor) Hint() string {
	if e.Table(); e.unfloored() && !slices.Contains([]Tool{Floor, Room, Building}, e.tool) {
		return "This storey has no floor yet. Drag one out with Floor, Room or Building."
	}
	if e.tool != Picture || e.Picture().Name == "" {
		return e.tool.Help()
	}
	spot := "a corner of one of the picture’s own squares"
	if e.grid().Hex {
		spot = "the middle of one of the picture’s own cells"
	}
	if e.mark == nil {
		return "To line the picture up, click " + spot + "."
	}
	return "Now click " + spot + ", " + phrase.Plural(e.apart(), "cell") + " away in a straight line."
}

func (e *Editor) apart() int {
	if n := whole(text(e.keys[Picture], apartKey)); n > 0 {
		return n
	}
	return 5
}

func (e *Editor) planPicture(trail []grid.Inches) plan {
	_, to := ends(trail)
	switch {
	case e.Picture().Name == "":
		return plan{carry: refusing("Choose a picture first, or drop one on the window.")}
	case e.mark == nil:
		return plan{Sketch: Sketch{Dots: []grid.Inches{to}}, carry: func() error {
			e.mark = &to
			return nil
		}}
	}
	from := *e.mark
	sketch := Sketch{Dots: []grid.Inches{from, to}, Label: phrase.Plural(e.apart(), "cell") + " apart"}
	return plan{Sketch: sketch, carry: func() error {
		e.mark = nil
		return e.lineUp(from, to)
	}}
}

// lineUp scales the picture so that two spots on it are the stated cells apart,
// and slides it so that the first is on the grid. The map grows to hold it.
func (e *Editor) lineUp(first, second grid.Inches) error {
	g, picture := e.grid(), e.Picture()
	span, target := distance(first, second), g.Centre(g.CellAt(first))
	if !g.Hex {
		span = max(math.Abs(first.X-second.X), math.Abs(first.Y-second.Y))
		target = grid.Inches{X: math.Round(first.X), Y: math.Round(first.Y)}
	}
	scale := float64(e.apart()) / span
	size := grid.Inches{X: picture.Size.X * scale, Y: picture.Size.Y * scale}
	if max(size.X, size.Y) > longestSide {
		return fmt.Errorf("Those two clicks are so close that the picture would be over %d cells across. "+
			"Try again, further apart.", longestSide)
	}
	at := grid.Inches{X: target.X - (first.X-picture.At.X)*scale, Y: target.Y - (first.Y-picture.At.Y)*scale}
	across := latticeOf(g).across
	if len(e.table.Map.Sections)+len(e.table.Map.Terrain)+len(e.table.Characters) == 0 {
		// With nothing else to stay in step with, the picture goes to the corner and the map takes its size.
		period := map[bool]float64{true: 2 * across, false: 1}[g.Hex]
		at.X, at.Y = math.Remainder(at.X, period), math.Remainder(at.Y, 1)
		g.Columns, g.Rows = 1, 1
	}
	g.Columns = min(max(g.Columns, nearestWhole((at.X+size.X)/across)), longestSide)
	g.Rows = min(max(g.Rows, nearestWhole(at.Y+size.Y)), longestSide)
	return e.placePicture(g, picture.Name, at, size)
}
