package setup

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/scenery"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// farthestPoint keeps a wall's coordinates where resolv's arithmetic is exact.
const farthestPoint = 2000

// ReadWalls adds a wall to the board for each table, or none if they would take it over its limit.
func ReadWalls(t *table.Table, tables []*form.Form) { readWalls(t, slices.Values(tables)) }

func readWalls(t *table.Table, tables iter.Seq[*form.Form]) {
	var walls []*board.Wall
	// model is the wall before, if it lies along points alone and nothing was amiss with it.
	var model *board.Wall
	room := board.MostSections - t.Board.SectionCount()
	for keys := range tables {
		name, remarks := "wall "+strconv.Itoa(t.Board.WallCount()+len(walls)+1), keys.Remarks()
		var wall *board.Wall
		if model != nil && keys.Passing() && differInPoints(model.Source, keys.Node) {
			wall = copyWall(t, model, keys, name, room)
		} else {
			wall = readWall(t, keys, name, room)
		}
		room -= len(wall.Pieces)
		if room < 0 {
			keys.Fault("name", "this wall takes the map over the limit of %d sections", board.MostSections)
			return
		}
		walls, model = append(walls, wall), nil
		if keys.Remarks() == remarks && !keys.Has("cells") && !keys.Has("between") {
			model = wall
		}
	}
	t.Board = t.Board.WithWalls(walls...)
}

// differInPoints reports whether two tables have points, and the same single values beside them.
func differInPoints(a, b scenario.Node) (drawn bool) {
	return slices.EqualFunc(a.Items, b.Items, func(x, y scenario.Node) bool {
		if x.Key == "points" && y.Key == "points" {
			drawn = true
			return true
		}
		return x.Key == y.Key && x.Kind == y.Kind && x.Text == y.Text && len(x.Items)+len(y.Items) == 0
	}) && drawn
}

// copyWall reads only the points. An imported map may have a hundred thousand walls that differ in nothing else.
func copyWall(t *table.Table, model *board.Wall, keys *form.Form, name string, room int) *board.Wall {
	wall := *model
	wall.Source, wall.Pieces = keys.Node, readPoints(t, keys, room)
	if !keys.Has("name") {
		wall.Name = name
	}
	return &wall
}

// readWall stops cutting pieces once there are more than room.
func readWall(t *table.Table, keys *form.Form, name string, room int) *board.Wall {
	wall := &board.Wall{
		Name:        keys.Name("name", name),
		Kind:        keys.Choice("kind", board.Solid, board.Solid, board.Door, board.Window),
		Color:       keys.Color("color"),
		Base:        keys.Cells("base", 0),
		Height:      keys.Cells("height", 0),
		Walkable:    keys.Bool("walkable", false),
		Unbreakable: keys.Bool("unbreakable", false),
		Source:      keys.Node,
	}
	wall.Open = keys.Bool("open", false) && wall.Kind == board.Door
	keys.OnlyIf(wall.Kind == board.Door, "open")
	t.System.ReadWall(wall, keys)
	readLook(keys, wall.Name)
	keys.OnlyIf(keys.Has("cells"), "look", "walkable")
	if wall.Walkable && (wall.Height == 0 || !keys.Has("cells")) {
		keys.Warn("walkable", "only blocks with a height have a top to walk on; give it cells and a height")
	}
	if !keys.Has("between") && !keys.Has("points") && !keys.Has("cells") {
		keys.Fault("between", `it needs between, points or cells to say where it is, like between = [["F8", "F9"]]`)
	}
	wall.Pieces = append(readBetween(t, keys), readPoints(t, keys, room)...)
	seen := map[grid.Cell]bool{}
	for c := range ReadRegion(t, keys, "cells").All() {
		if !seen[c] && len(wall.Pieces) <= room {
			seen[c], wall.Pieces = true, append(wall.Pieces, board.Piece{Block: true, Cell: c})
		}
	}
	keys.Close()
	return wall
}

// readLook only checks the key. A look is worked out from the table as it was written, so older saves get theirs too.
func readLook(keys *form.Form, name string) {
	keys.Choice("look", cmp.Or(scenery.Guess(name), scenery.Plain), looks...)
}

var looks = scenery.Looks()

// pairs reads a list of pairs. One pair alone may leave out the outer brackets,
// and a pair may be one text with a slash.
func pairs(keys *form.Form, key, example string) []*[2]scenario.Node {
	items := keys.List(key)
	if len(items) == 2 && items[0].Kind != scenario.List && !strings.Contains(items[0].Text, "/") {
		items = []scenario.Node{scenario.NewList(items...)}
	}
	list := make([]*[2]scenario.Node, 0, len(items))
	for _, item := range items {
		first, second, slashed := strings.Cut(item.Text, "/")
		switch {
		case slashed:
			a, b := item, item
			a.Text, b.Text = first, second
			list = append(list, &[2]scenario.Node{a, b})
		case item.Kind == scenario.List && len(item.Items) == 2:
			list = append(list, (*[2]scenario.Node)(item.Items))
		default:
			keys.FaultAt(item, "%s must be a list of pairs, like %s", key, example)
		}
	}
	return list
}

func readBetween(t *table.Table, keys *form.Form) (pieces []board.Piece) {
	for _, pair := range pairs(keys, "between", `[["F8", "F9"], ["G8", "G9"]]`) {
		a, okA := keys.CellIn(pair[0], pair[0].Text, t.Board.Grid)
		b, okB := keys.CellIn(pair[1], pair[1].Text, t.Board.Grid)
		if piece, shared := board.Between(t.Board.Grid, a, b); shared && okA && okB {
			pieces = append(pieces, piece)
		} else if okA && okB {
			keys.FaultAt(pair[0], "%s and %s do not share an edge", a, b)
		}
	}
	return pieces
}

func readPoints(t *table.Table, keys *form.Form, room int) (pieces []board.Piece) {
	points := ReadSpots(keys, "points")
	if len(points) == 1 {
		keys.Fault("points", "points needs at least two, like [[2, 3], [8, 3]]")
	}
	for i := 1; i < len(points) && len(pieces) <= room; i++ {
		pieces = append(pieces, board.Cut(t.Board.Grid, points[i-1], points[i])...)
	}
	if len(pieces) > room {
		return pieces
	}
	for _, piece := range pieces {
		if c, spoilt := piece.Spoils(t.Board.Grid); spoilt {
			const warning = "it runs through the centre of %s, which makes that cell all but unusable; move it a little"
			keys.Warn("points", warning, c)
			break
		}
	}
	return pieces
}
