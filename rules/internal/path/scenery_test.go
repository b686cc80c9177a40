package path

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/seeded"
)

// scenery is the pieces of a full wall and of a low, hard one, and some terrain.
type scenery struct {
	walls   [2][]board.Piece
	patches []*board.Patch
}

func (s scenery) on(g grid.Grid) *board.Board {
	full, low := &board.Wall{Pieces: s.walls[0]}, &board.Wall{Pieces: s.walls[1], Height: 2, Hardness: 3}
	return board.New(g).WithWalls(full, low).WithPatches(s.patches)
}

func randomScenery(random *rand.Rand, g grid.Grid, sections int) (s scenery) {
	for range sections {
		c, wall := g.Cell(random.IntN(g.Count())), random.IntN(2)
		piece, shared := board.Between(g, c, g.Step(c, g.Headings()[random.IntN(len(g.Headings()))]))
		if !shared {
			piece = board.Piece{Block: true, Cell: c}
		}
		s.walls[wall] = append(s.walls[wall], piece)
	}
	for _, kind := range []board.Kind{board.Rubble, board.Rubble, board.Water, board.Pit, board.Fire} {
		from := g.Cell(random.IntN(g.Count()))
		to := grid.Cell{
			Column: min(g.Columns-1, from.Column+random.IntN(5)),
			Row:    min(g.Rows-1, from.Row+random.IntN(5)),
		}
		s.patches = append(s.patches, &board.Patch{Kind: kind, Cells: board.Region{{From: from, To: to}}})
	}
	return s
}

func anyBoard(t *rapid.T) *board.Board {
	g := grid.Grid{
		Hex:     rapid.Bool().Draw(t, "hex"),
		Columns: 5 + seeded.Below(t, "columns over 5", 9),
		Rows:    5 + seeded.Below(t, "rows over 5", 9),
	}
	s := randomScenery(seeded.Dice(t, "scenery"), g, seeded.Below(t, "sections", g.Count()/2))
	s.walls[0] = seeded.Some(t, "full wall", s.walls[0])
	s.walls[1] = seeded.Some(t, "low wall", s.walls[1])
	s.patches = seeded.Some(t, "terrain", s.patches)
	return s.on(g)
}

// anyBuilding puts floors, stairs and upper walls over a random board.
func anyBuilding(t *rapid.T) *board.Board {
	b, random := anyBoard(t), seeded.Dice(t, "building")
	g := b.Grid
	var stairs []board.Stairs
	for _, altitude := range []int{2, 3, 4} {
		floor := &board.Wall{Base: altitude}
		for cell := range (board.Region{board.Spanning(g.Cell(random.IntN(g.Count())), g.Cell(random.IntN(g.Count())))}).All() {
			floor.Pieces = append(floor.Pieces, board.Piece{Floor: true, Cell: cell})
			if foot := g.Step(cell, g.Headings()[random.IntN(6)]); g.Contains(foot) && random.IntN(5) == 0 {
				stairs = append(stairs, board.Stairs{From: board.Place{Cell: foot, Altitude: random.IntN(2) * (altitude - 1)}, To: board.Place{Cell: cell, Altitude: altitude}})
			}
		}
		upper := randomScenery(random, g, 8)
		b = b.WithWalls(floor, &board.Wall{Pieces: upper.walls[0], Base: altitude, Height: 1, Walkable: true})
	}
	return b.WithStairs(stairs)
}
