package site

import (
	"errors"
	"maps"
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Shift moves a building by some cells, with all that is in it; or else puts a copy there, with nobody in it.
type Shift struct {
	*Building
	By   geometry.Corner
	Copy bool
}

// Arrival lists the cells that it would cover.
func (s Shift) Arrival() []grid.Cell { return s.moved(s.Cells) }

func (s Shift) moved(cells []grid.Cell) []grid.Cell {
	moved := make([]grid.Cell, len(cells))
	for i, c := range cells {
		moved[i] = s.By.From(c)
	}
	return moved
}

// Check says what is in the way, if anything is.
func (s Shift) Check() error {
	arrival := geometry.SetOf(s.Arrival())
	for c := range arrival {
		if s.roofs[c] > 0 && !s.Holds(c) || s.Copy && s.Holds(c) {
			return errors.New("There is a building there already.")
		}
	}
	for _, section := range s.from.Table.Map.Sections {
		if section.Floor || !sight.Standing(section) {
			continue
		}
		sides, inside := geometry.Sides(s.from.Table.Map.Grid, section), 0
		for _, c := range sides {
			if arrival[c] {
				inside++
			}
		}
		if (inside == len(sides) || section.Block && inside > 0) && s.stays(section) {
			return errors.New("There is a wall or a prop in the way. Move it, or erase it, first.")
		}
	}
	return nil
}

// stays reports whether a section is left where it is.
func (s Shift) stays(section view.Section) bool {
	return s.Copy || !s.owns(section) || s.shares(section)
}

// Written is the scenario after it.
func (s Shift) Written() scenario.Node {
	written := s.from.Scene.Written()
	for _, shift := range []func(scenario.Node) scenario.Node{
		s.walls, s.floors, s.terrain, s.stairs, s.objects, s.characters, s.marks,
	} {
		written = shift(written)
	}
	return written
}

// list shifts the tables under a key. Part gives what is left of one after a move, and what arrives; or nothing,
// if the building has no part of it.
func (s Shift) list(
	written scenario.Node, key string, part func(i int, table scenario.Node) (left, arriving []scenario.Node),
) scenario.Node {
	var staying, arrived []scenario.Node
	for i, table := range node.Items(written, key) {
		left, arriving := part(i, table)
		if s.Copy || len(arriving) == 0 {
			left = []scenario.Node{table}
		}
		staying, arrived = append(staying, left...), append(arrived, arriving...)
	}
	return node.WithItems(written, key, append(staying, arrived...))
}

// walls leaves a neighbour those that it shares, and builds none where one stands already.
func (s Shift) walls(written scenario.Node) scenario.Node {
	laid, lattice := s.from.Scene.Layout(), geometry.LatticeOf(s.from.Table.Map.Grid)
	var left []view.Section
	var staying, arrived []scenario.Node
	for i, wall := range laid.Tables {
		kept := slices.DeleteFunc(slices.Clone(laid.Walls[i]), func(one view.Section) bool { return !s.stays(one) })
		if len(kept) == len(laid.Walls[i]) {
			staying = append(staying, wall)
		} else {
			staying = append(staying, spell.Reshaped(wall, kept)...)
		}
		left = append(left, kept...)
	}
	for i, wall := range laid.Tables {
		own := slices.DeleteFunc(slices.Clone(laid.Walls[i]), func(one view.Section) bool { return !s.owns(one) })
		if len(own) > 0 {
			needed := geometry.Unbuilt(lattice.Moved(own, s.By), geometry.Spanning(left, own[0].Base, own[0].Height))
			arrived = append(arrived, spell.Reshaped(wall, needed)...)
		}
	}
	return node.WithItems(written, "wall", append(staying, arrived...))
}

// cells is list's part for a table that covers some cells.
func (s Shift) cells(table scenario.Node, cells []grid.Cell) (left, arriving []scenario.Node) {
	table = table.Without("except")
	if others := slices.DeleteFunc(slices.Clone(cells), s.Holds); len(others) > 0 {
		left = append(left, spell.WithCells(table, others))
	}
	if own := slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !s.Holds(c) }); len(own) > 0 {
		arriving = append(arriving, spell.WithCells(table, s.moved(own)))
	}
	return left, arriving
}

func (s Shift) floors(written scenario.Node) scenario.Node {
	cells, altitudes := map[int][]grid.Cell{}, map[int]int{}
	for at, floor := range s.from.Scene.Layout().Floors {
		cells[floor], altitudes[floor] = append(cells[floor], at.Cell), at.Altitude
	}
	return s.list(written, "floor", func(i int, floor scenario.Node) (left, arriving []scenario.Node) {
		left, arriving = s.cells(floor, cells[i])
		for _, picture := range s.from.Table.Map.FloorPictures {
			if len(arriving) > 0 && picture.Altitude == altitudes[i] && picture.Name == node.Text(floor, "image") {
				arriving[0] = arriving[0].With("image_at", s.spot(picture.At)).With("image_size", spell.Point(picture.Size))
			}
		}
		return left, arriving
	})
}

func (s Shift) spot(p grid.Inches) scenario.Node {
	return spell.Point(geometry.LatticeOf(s.from.Table.Map.Grid).Beside(p, s.By))
}

// terrain leaves the ground that only runs under the building.
func (s Shift) terrain(written scenario.Node) scenario.Node {
	return s.list(written, "terrain", func(i int, table scenario.Node) (left, arriving []scenario.Node) {
		patch := s.from.Scene.Layout().Terrain[i]
		left, arriving = s.cells(table, patch.Cells)
		if patch.Altitude == 0 && len(left) > 0 {
			return nil, nil
		}
		return left, arriving
	})
}

func (s Shift) stairs(written scenario.Node) scenario.Node {
	var all []view.Stairs
	for _, flight := range s.from.Table.Map.Stairs {
		foot, head := geometry.FootAndHead(flight)
		if s.Copy || !s.Holds(foot.Cell) && !s.Holds(head.Cell) {
			all = append(all, flight)
		}
		// Stairs between it and a neighbour lead nowhere once it has gone.
		if s.Holds(head.Cell) && (s.Holds(foot.Cell) || foot.Altitude == 0) {
			flight.From.Cell, flight.To.Cell = s.By.From(flight.From.Cell), s.By.From(flight.To.Cell)
			all = append(all, flight)
		}
	}
	return spell.WithStairs(written, all)
}

// placed gives an object's or a character's table with its new cell, if it is in the building.
func (s Shift) placed(table scenario.Node) (scenario.Node, bool) {
	c, err := grid.ParseCell(node.Text(table, "at"))
	if err != nil || !s.Holds(c) {
		return table, false
	}
	return table.With("at", scenario.NewWord(s.By.From(c).String())), true
}

func (s Shift) objects(written scenario.Node) scenario.Node {
	names := scene.NamesIn(written)
	return s.list(written, "object", func(_ int, object scenario.Node) (_, arriving []scenario.Node) {
		object, own := s.placed(object)
		if !own {
			return nil, nil
		}
		if s.Copy {
			object = object.With("name", scenario.NewWord(names.Claim(node.Name(object))))
		}
		return nil, []scenario.Node{object}
	})
}

func (s Shift) characters(written scenario.Node) scenario.Node {
	if s.Copy {
		return written
	}
	cast := node.Items(written, "character")
	for i := range cast {
		cast[i], _ = s.placed(cast[i])
	}
	return node.WithItems(written, "character", cast)
}

// marks takes the lines and labels that are wholly within it.
func (s Shift) marks(written scenario.Node) scenario.Node {
	m, outside := s.from.Table.Map, func(p grid.Inches) bool { return !s.Holds(s.from.Table.Map.Grid.CellAt(p)) }
	marks := map[string][]view.Mark{}
	for _, mark := range m.Marks {
		key := "label"
		if mark.Text == "" {
			key = "pen"
		}
		marks[key] = append(marks[key], mark)
	}
	for _, key := range slices.Sorted(maps.Keys(marks)) {
		written = s.list(written, key, func(i int, table scenario.Node) (_, arriving []scenario.Node) {
			if slices.ContainsFunc(marks[key][i].Points, outside) {
				return nil, nil
			}
			var spots []scenario.Node
			for _, p := range marks[key][i].Points {
				spots = append(spots, s.spot(p))
			}
			if key == "label" {
				return nil, []scenario.Node{table.With("at", spots[0])}
			}
			return nil, []scenario.Node{node.WithItems(table, "points", spots)}
		})
	}
	return written
}
