package path

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// largeMap has a flyer in the middle of 200 × 200 hexes, with 2,000 sections and 50 enemies.
func largeMap() *Mover {
	g, random := grid.Grid{Hex: true, Columns: 200, Rows: 200}, rand.New(rand.NewPCG(1, 1))
	m := &Mover{From: grid.Cell{Column: 100, Row: 100}, Footing: Airborne, Steering: turnMode}
	m.Board = randomScenery(random, g, 2000).on(g)
	for range 50 {
		m.Barred = append(m.Barred, board.Place{Cell: g.Cell(random.IntN(g.Count()))}.Footprint())
	}
	return m
}

func BenchmarkFlyersReach(b *testing.B) {
	m := largeMap()
	for _, rate := range []int{30, 60} {
		b.Run(strconv.Itoa(rate), func(b *testing.B) {
			for b.Loop() {
				m.Search(nil, rate).Release()
			}
		})
		b.Run(strconv.Itoa(rate)+"-baseline", func(b *testing.B) {
			for b.Loop() {
				fullState(m, rate)
			}
		})
	}
}

func BenchmarkSealedRoom(b *testing.B) {
	m, inside := largeMap(), grid.Cell{Column: 110, Row: 100}
	ring := &board.Wall{}
	for _, c := range m.Board.Grid.Within(inside, 3) {
		if m.Board.Grid.Distance(c, inside) == 3 {
			ring.Pieces = append(ring.Pieces, board.Piece{Block: true, Cell: c})
		}
	}
	m.Board = m.Board.WithWalls(ring)
	for name, steering := range map[string]Steering{"runner": {}, "flyer": turnMode} {
		m.Steering = steering
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				m.Search(nil, 15, inside).Release()
			}
		})
		b.Run(name+"-reach", func(b *testing.B) {
			for b.Loop() {
				m.Search(nil, 15).Release()
			}
		})
	}
}
