package table

import (
	"fmt"
	"math"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// farthestPoint keeps a wall's coordinates where resolv's arithmetic is exact.
const farthestPoint = 2000

func (t *Table) readWalls(tables []*form.Form) {
	var walls []*board.Wall
	room := board.MostSections - t.Board.SectionCount()
	for _, keys := range tables {
		wall := t.readWall(keys, t.Board.WallCount()+len(walls)+1, room)
		if room -= len(wall.Pieces); room < 0 {
			keys.Fault("name", "this wall takes the map over the limit of %d sections", board.MostSections)
			return
		}
		walls = append(walls, wall)
	}
	t.Board = t.Board.WithWalls(walls...)
}

// readWall stops cutting pieces once there are more than room.
func (t *Table) readWall(keys *form.Form, number, room int) *board.Wall {
	wall := &board.Wall{
		Name:        keys.Name("name", fmt.Sprint("wall ", number)),
		Kind:        keys.Choice("kind", board.Solid, board.Solid, board.Door, board.Window),
		Color:       keys.Color("color"),
		Height:      keys.Cells("height", 0),
		Unbreakable: keys.Bool("unbreakable", false),
		Source:      keys.Node,
	}
	wall.Open = keys.Bool("open", false) && wall.Kind == board.Door
	keys.OnlyIf(wall.Kind == board.Door, "open")
	t.System.ReadWall(wall, keys)
	if !keys.Has("between") && !keys.Has("points") && !keys.Has("cells") {
		keys.Fault("between", `it needs between, points or cells to say where it is, like between = [["F8", "F9"]]`)
	}
	wall.Pieces = append(t.readBetween(keys), t.readPoints(keys, room)...)
	seen := map[grid.Cell]bool{}
	for c := range t.readRegion(keys, "cells").All() {
		if !seen[c] && len(wall.Pieces) <= room {
			seen[c], wall.Pieces = true, append(wall.Pieces, board.Piece{Block: true, Cell: c})
		}
	}
	keys.Close()
	return wall
}

// pairs reads a list of pairs. One pair alone may leave out the outer brackets,
// and a pair may be one text with a slash.
func pairs(keys *form.Form, key, example string) [][2]scenario.Node {
	items := keys.List(key)
	if len(items) == 2 && items[0].Kind != scenario.List && !strings.Contains(items[0].Text, "/") {
		items = []scenario.Node{scenario.NewList(items...)}
	}
	var list [][2]scenario.Node
	for _, item := range items {
		first, second, slashed := strings.Cut(item.Text, "/")
		switch {
		case slashed:
			a, b := item, item
			a.Text, b.Text = first, second
			list = append(list, [2]scenario.Node{a, b})
		case item.Kind == scenario.List && len(item.Items) == 2:
			list = append(list, [2]scenario.Node(item.Items))
		default:
			keys.FaultAt(item, "%s must be a list of pairs, like %s", key, example)
		}
	}
	return list
}

func (t *Table) readBetween(keys *form.Form) (pieces []board.Piece) {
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

func (t *Table) readPoints(keys *form.Form, room int) (pieces []board.Piece) {
	points := pairs(keys, "points", "[[2, 3], [8, 3]]")
	if len(points) == 1 {
		keys.Fault("points", "points needs at least two, like [[2, 3], [8, 3]]")
	}
	var last grid.Inches
	for i, pair := range points {
		x, okX := form.Number(pair[0].Text)
		y, okY := form.Number(pair[1].Text)
		if !okX || !okY || max(math.Abs(x), math.Abs(y)) > farthestPoint {
			keys.FaultAt(pair[0], "[%s, %s] is not a point: give two numbers of inches, up to %d", pair[0].Text, pair[1].Text, farthestPoint)
			return nil
		}
		if i > 0 && len(pieces) <= room {
			pieces = append(pieces, board.Cut(t.Board.Grid, last, grid.Inches{X: x, Y: y})...)
		}
		last = grid.Inches{X: x, Y: y}
	}
	for _, piece := range pieces {
		if c, spoilt := piece.Spoils(t.Board.Grid); spoilt {
			keys.Warn("points", "it runs through the centre of %s, which makes that cell all but unusable; move it a little", c)
			break
		}
	}
	return pieces
}

// readRegion reads cells and rectangles, or "all".
func (t *Table) readRegion(keys *form.Form, key string) board.Region {
	return t.regionOf(keys, key, keys.List(key))
}

func (t *Table) regionOf(keys *form.Form, key string, items []scenario.Node) board.Region {
	g := t.Board.Grid
	var region board.Region
	for _, item := range items {
		for text := range strings.SplitSeq(item.Text, ",") {
			if strings.EqualFold(strings.TrimSpace(text), "all") {
				return t.everywhere()
			}
			first, last, two := strings.Cut(text, ":")
			a, ok := keys.CellIn(item, first, g)
			b := a
			if ok && two {
				b, ok = keys.CellIn(item, last, g)
			}
			if ok {
				region = append(region, board.Spanning(a, b))
			}
		}
	}
	if region.Count() > 4*longestSide*longestSide {
		keys.Fault(key, "its rectangles overlap so much that they are over the limit of %d cells", 4*longestSide*longestSide)
		return nil
	}
	return region
}

func (t *Table) everywhere() board.Region {
	return board.Region{{To: t.Board.Grid.Cell(t.Board.Grid.Count() - 1)}}
}

func (t *Table) readTerrain(tables []*form.Form) {
	var patches []*board.Patch
	for _, keys := range tables {
		patches = append(patches, t.readPatch(keys))
	}
	t.Board = t.Board.WithPatches(patches)
}

// usualDepth is that of a pit which states none.
const usualDepth = 2

func (t *Table) readPatch(keys *form.Form) *board.Patch {
	keys.Need("cells", `["A1:C4", "D2"]`)
	patch := &board.Patch{
		Kind:   board.KindNamed(keys.Choice("kind", "", board.KindNames...)),
		Label:  keys.Name("label", ""),
		Look:   keys.Choice("look", "", view.Looks()...),
		Color:  keys.Color("color"),
		Cells:  t.readRegion(keys, "cells"),
		Source: keys.Node.Without("cells"),
	}
	patch.Traits = t.readTraits(keys, patch.Kind)
	keys.OnlyIf(patch.Kind == board.Pit, "depth")
	if depth := keys.Cells("depth", usualDepth); patch.Kind == board.Pit {
		patch.Depth = depth
	}
	if len(keys.Node.Items) == 1 && keys.Has("cells") {
		keys.Need("kind", `"water"`)
	}
	keys.Close()
	return patch
}

// PatchOf makes terrain from keys that are known to be sound.
func (t *Table) PatchOf(keys scenario.Node, cells board.Region) *board.Patch {
	patch := t.readPatch(new(form.Report).Open(keys, ""))
	patch.Cells = cells
	return patch
}

// ReadDice reads a key such as dice = "8d6". A missing one is no dice.
func ReadDice(keys *form.Form, key string) dice.Dice {
	d, err := dice.Parse(keys.Text(key, "0"))
	if err != nil {
		keys.Fault(key, "%v", err)
	}
	return d
}
