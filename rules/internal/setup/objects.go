package setup

import (
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

const mostObjects = 2000

// readObjects makes each object a wall of one block, with a mass. Picking it up takes that
// section away, and putting it down adds a new one.
func readObjects(t *table.Table, tables []*form.Form) {
	var objects []*board.Wall
	names := map[string]bool{}
	for _, keys := range tables {
		object := readObject(t, keys)
		if name := strings.ToLower(object.Name); names[name] {
			keys.Fault("name", "there is already an object called %s", object.Name)
		} else {
			names[name] = true
		}
		objects = append(objects, object)
	}
	if len(objects) > 0 {
		t.Board = t.Board.WithWalls(objects...)
	}
}

func readObject(t *table.Table, keys *form.Form) *board.Wall {
	keys.Need("name", `"Van"`)
	object := &board.Wall{
		Name:     keys.Name("name", "object"),
		Kind:     board.Solid,
		Color:    keys.Color("color"),
		Height:   keys.Cells("height", 1),
		Mass:     keys.Int("mass", 100, 1, 1_000_000_000),
		Walkable: keys.Bool("walkable", false),
		Source:   keys.Node,
	}
	piece := board.Piece{Block: true, Behind: table.ReadLength(keys, 1) - 1}
	facing := readFacing(t, keys)
	if piece.Behind > 0 {
		piece.Facing = facing
	}
	keys.OnlyIf(piece.Behind > 0, "facing")
	t.System.ReadWall(object, keys)
	readLook(keys, object.Name)
	at, onMap := readAt(t, keys)
	piece.Cell, object.Base = at.Cell, at.Altitude
	if body := (board.Footprint{Place: at, Shape: piece.Shape(1)}); onMap && !t.Board.OnMap(body) {
		keys.Fault("length", "from %s, facing %s, its far end is off the map", at.Cell, piece.Facing)
		piece.Behind = 0
	}
	object.Pieces = []board.Piece{piece}
	keys.Close()
	return object
}

func readFacing(t *table.Table, keys *form.Form) (facing grid.Heading) {
	var headings []string
	for _, h := range t.Board.Grid.Headings() {
		headings = append(headings, h.String())
	}
	if facing.UnmarshalText([]byte(keys.Choice("facing", "S", headings...))) != nil {
		return grid.S
	}
	return facing
}

// readAt reads where something is: at, with its altitude after an @ or under a key of its own.
func readAt(t *table.Table, keys *form.Form) (p board.Place, onMap bool) {
	p.Altitude = keys.Cells("altitude", 0)
	if !keys.Need("at", `"F5"`) {
		return p, false
	}
	text := keys.Text("at", "")
	at, _ := keys.Get("at")
	cell, altitude, onMap := keys.PlaceIn(at, text, t.Board.Grid)
	p.Cell = cell
	if altitude == form.Bare {
		return p, onMap
	}
	if keys.Has("altitude") && altitude != p.Altitude {
		keys.Fault("altitude", "altitude is %d, but at says %d; give it once", p.Altitude, altitude)
	}
	return board.Place{Cell: cell, Altitude: altitude}, onMap
}
