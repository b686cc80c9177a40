package form

import (
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// The shapes of cell, as a GM would call them. A scenario may say the same.
const (
	hexes   = "hexes"
	squares = "squares"
)

// Map gives the form for the map's size and shape of cell.
func Map(sc *scene.Scene) *Form {
	mat, _ := sc.Written().Get("map")
	shape := squares
	if sc.Grid().Hex {
		shape = hexes
	}
	f := newForm(sc, "Map", mat.With("grid", scenario.NewWord(shape)), func(mat scenario.Node) (rules.Step, error) {
		g := gridOf(mat)
		if min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > geometry.LongestSide {
			return sc.Battle().Revise(sc.Written().With("map", mat)) // for the rules to say what is wrong
		}
		return sc.Battle().Revise(sc.Regridded(g, mat))
	}, "map")
	f.hidden = []string{"image", "image_at", "image_size"}
	f.adjust = keepingWidth
	return f
}

func gridOf(mat scenario.Node) grid.Grid {
	return grid.Grid{
		Hex:     node.Text(mat, "grid") == hexes,
		Columns: node.Whole(node.Text(mat, "columns")),
		Rows:    node.Whole(node.Text(mat, "rows")),
	}
}

// keepingWidth follows a change of shape. Hexes are narrower, so it takes more columns to cover the same ground.
func keepingWidth(before, mat scenario.Node) scenario.Node {
	g := gridOf(mat)
	if node.Text(mat, "grid") == node.Text(before, "grid") || g.Columns <= 0 {
		return mat
	}
	width := float64(g.Columns) * geometry.LatticeOf(grid.Grid{Hex: !g.Hex}).Across
	columns := geometry.NearestWhole(width / geometry.LatticeOf(g).Across)
	return mat.With("columns", scenario.NewNumber(min(columns, geometry.LongestSide)))
}
