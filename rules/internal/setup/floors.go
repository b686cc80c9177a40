package setup

import (
	"fmt"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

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
		room -= len(floor.Pieces)
		if room < 0 {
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
		if wall.Height > 0 {
			continue
		}
		if over := lowestFloorOver(t.Board, wall); over != board.Unlimited {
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
