package setup

import (
	"fmt"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const mostStairs = 2000

// ReadFloors adds a floor to the board for each table, or none if they would take it over its limit.
func ReadFloors(t *table.Table, tables []*form.Form) {
	var floors []*board.Wall
	room, number := board.MostSections-t.Board.SectionCount(), 0
	for _, wall := range t.Board.Walls() {
		if wall.IsFloor() {
			number++
		}
	}
	for _, keys := range tables {
		floor := readFloor(t, keys, number+len(floors)+1)
		if room -= len(floor.Pieces); room < 0 {
			keys.Fault("cells", "this floor takes the map over the limit of %d sections", board.MostSections)
			return
		}
		floors = append(floors, floor)
	}
	if len(floors) > 0 {
		t.Board = t.Board.WithWalls(floors...)
	}
}

func readFloor(t *table.Table, keys *form.Form, number int) *board.Wall {
	keys.Need("altitude", "2")
	keys.Need("cells", `["C3:H8"]`)
	floor := &board.Wall{
		Name:        keys.Name("name", fmt.Sprint("floor ", number)),
		Kind:        keys.Choice("kind", board.Deck, board.Deck, board.Window),
		Base:        keys.Cells("altitude", 2),
		Color:       keys.Color("color"),
		Unbreakable: keys.Bool("unbreakable", false),
		Material:    "concrete",
		Source:      keys.Node,
	}
	if floor.Base < 1 {
		keys.Wrong("altitude", "1 or more, as the ground is there already")
		floor.Base = 1
	}
	t.System.ReadWall(floor, keys)
	keys.Choice("look", "", view.Looks()...)
	if picture := readPicture(keys, t.Board.Grid); picture.Name != "" {
		floor.Picture = &picture
	}
	cells, holes := ReadRegion(t, keys, "cells"), map[grid.Cell]bool{}
	for hole := range ReadRegion(t, keys, "except").All() {
		holes[hole] = true
	}
	for _, cell := range cells.Cells() {
		if !holes[cell] {
			floor.Pieces = append(floor.Pieces, board.Piece{Floor: true, Cell: cell})
		}
	}
	if len(floor.Pieces) == 0 && (len(cells) > 0 || keys.Has("cells") && len(keys.List("cells")) == 0) {
		keys.Fault("cells", "that leaves the floor no cells")
	}
	keys.Close()
	return floor
}

// warnOfPiercing points out walls that go on up through a floor, as they do unless they have a height.
func warnOfPiercing(t *table.Table, file *form.Form, walls int) {
	for i, wall := range t.Board.Walls() {
		if i >= walls || len(t.Board.Storeys()) == 0 {
			return
		}
		if over := lowestFloorOver(t.Board, wall); wall.Height == 0 && over != board.Unlimited {
			const warning = "it has no height, so it goes on up through the floor at altitude %d; height = %d would end it there"
			file.Nth("wall", i+1, wall.Source).Warn("height", warning, over, over-wall.Base)
		}
	}
}

func lowestFloorOver(b *board.Board, wall *board.Wall) int {
	over := board.Unlimited
	for _, piece := range wall.Pieces {
		for _, cell := range piece.Sides(b.Grid) {
			over = min(over, b.FloorOver(board.Place{Cell: cell, Altitude: wall.Base}))
		}
	}
	return over
}

func readStairs(t *table.Table, tables []*form.Form) {
	var all []board.Stairs
	for _, keys := range tables {
		end := func(key, example string) (board.Place, bool) {
			text := keys.Text(key, "")
			if !keys.Need(key, example) {
				return board.Place{}, false
			}
			at, _ := keys.Get(key)
			cell, altitude, onMap := keys.PlaceIn(at, text, t.Board.Grid)
			return board.Place{Cell: cell, Altitude: max(0, altitude)}, onMap
		}
		from, begins := end("from", `"D4@0"`)
		to, ends := end("to", `"D5@2"`)
		if stairs := (board.Stairs{From: from, To: to}); begins && ends && checkStairs(t, keys, stairs) {
			all = append(all, stairs)
		}
		keys.Close()
	}
	t.Board = t.Board.WithStairs(all)
}

func checkStairs(t *table.Table, keys *form.Form, s board.Stairs) bool {
	switch steps, _ := t.Board.Grid.Steps(s.From.Cell, s.To.Cell); {
	case steps > 1:
		keys.Fault("to", "%s is not next to %s; stairs end in a neighbouring cell, or for a ladder in the same one",
			s.To.Cell, s.From.Cell)
		return false
	case s.From.Altitude == s.To.Altitude:
		keys.Fault("to", "both ends are at altitude %d; write the other's after an @, like %s@%d",
			s.To.Altitude, s.To.Cell, s.To.Altitude+2)
		return false
	}
	for key, end := range map[string]board.Place{"from": s.From, "to": s.To} {
		if t.Board.Aloft(end) && (key == "to" || !t.Board.Aloft(s.To)) {
			keys.Warn(key, "there is no floor at %s, so nobody can use these stairs", grid.Place(end))
		}
	}
	return true
}

// readZone reads rectangles, each of which may have an altitude.
func readZone(g grid.Grid, keys *form.Form, key string, items []scenario.Node) (zone board.Zone) {
	for _, item := range items {
		for text := range strings.SplitSeq(item.Text, ",") {
			cells, altitude, err := form.CutAltitude(text)
			if err != nil {
				keys.FaultAt(item, "%v", err)
			}
			item.Text = cells
			for _, box := range regionOf(g, keys, key, []scenario.Node{item}) {
				zone = append(zone, board.Room{Rectangle: box, Altitude: max(0, altitude), Level: altitude != form.Bare})
			}
		}
	}
	if tooLarge(keys, key, zone.Region()) {
		return nil
	}
	return zone
}
