package editor

import (
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// The shapes of cell, as a GM would call them. A scenario may say the same.
const (
	hexes   = "hexes"
	squares = "squares"
)

// longestSide is the most cells across or down that the rules allow.
const longestSide = 500

// Map gives the form for the map's size and shape of cell.
func (e *Editor) Map() *Form {
	mat, _ := e.scenario().Get("map")
	shape := squares
	if e.grid().Hex {
		shape = hexes
	}
	f := e.newForm("Map", mat.With("grid", scenario.NewWord(shape)), func(mat scenario.Node) (rules.Step, error) {
		g := gridOf(mat)
		if min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > longestSide {
			return e.game.Battle().Revise(e.scenario().With("map", mat)) // for the rules to say what is wrong
		}
		return e.game.Battle().Revise(e.regridded(g, mat))
	}, "map")
	f.hidden = []string{"image", "image_at", "image_size"}
	f.adjust = keepingWidth
	return f
}

func gridOf(mat scenario.Node) grid.Grid {
	return grid.Grid{
		Hex:     text(mat, "grid") == hexes,
		Columns: whole(text(mat, "columns")),
		Rows:    whole(text(mat, "rows")),
	}
}

// keepingWidth follows a change of shape. Hexes are narrower, so it takes more columns to cover the same ground.
func keepingWidth(before, mat scenario.Node) scenario.Node {
	g := gridOf(mat)
	if text(mat, "grid") == text(before, "grid") || g.Columns <= 0 {
		return mat
	}
	width := float64(g.Columns) * latticeOf(grid.Grid{Hex: !g.Hex}).across
	columns := nearestWhole(width / latticeOf(g).across)
	return mat.With("columns", scenario.NewNumber(min(columns, longestSide)))
}

// regridded is the scenario on another grid, with those keys for its map. A picture stays where it is.
func (e *Editor) regridded(g grid.Grid, mat scenario.Node) scenario.Node {
	written := e.scenarioOn(g)
	sized, _ := written.Get("map")
	for _, key := range []string{"grid", "columns", "rows"} {
		value, _ := sized.Get(key)
		mat = mat.With(key, value)
	}
	if text(mat, "image") != "" && len(items(mat, "image_size")) == 0 {
		mat = mat.With("image_size", point(e.Table().Map.Picture.Size))
	}
	floors := items(written, "floor")
	for i, floor := range floors {
		if text(floor, "image") != "" && len(items(floor, "image_size")) == 0 && g != e.grid() {
			floors[i] = floor.With("image_size", point(e.grid().Size()))
		}
	}
	return withItems(written, "floor", floors).With("map", mat)
}
