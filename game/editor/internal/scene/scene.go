// Package scene is the document that the editor works on: a game, read as a scenario and changed a step at a time.
// Undo is the game's own, so a scene must expect to find another battle whenever it looks.
package scene

import (
	"knockback/game"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Scene is a game under the GM's hands.
type Scene struct {
	// Notice is why the last input came to nothing, or what it cost besides.
	Notice string

	game   *game.Game
	battle *rules.Battle
	table  *view.Table
	// These are worked out when they are first asked for, since a window asks in every frame.
	laid     *Layout
	underway *bool
}

// Of begins to edit a game.
func Of(g *game.Game) *Scene { return &Scene{game: g} }

// Game is the one being edited.
func (s *Scene) Game() *game.Game { return s.game }

// Battle is the game's, as it now stands.
func (s *Scene) Battle() *rules.Battle { return s.game.Battle() }

// Table shows the battle. It is the same one until that changes.
func (s *Scene) Table() *view.Table {
	if battle := s.Battle(); battle != s.battle {
		before := s.table
		s.battle, s.table, s.underway = battle, battle.Table(), nil
		if before == nil || before.Map != s.table.Map {
			s.laid = nil
		}
	}
	return s.table
}

// Grid is the map's.
func (s *Scene) Grid() grid.Grid { return s.Table().Map.Grid }

// Written is the battle written down, on its own grid.
func (s *Scene) Written() scenario.Node { return s.writtenOn(s.Grid()) }

// writtenOn lays it out on another.
func (s *Scene) writtenOn(g grid.Grid) scenario.Node { return s.Battle().Scenario(g) }

// Regridded is the scenario on another grid, with those keys for its map. A picture stays where it is.
func (s *Scene) Regridded(g grid.Grid, mat scenario.Node) scenario.Node {
	written := s.writtenOn(g)
	sized, _ := written.Get("map")
	for _, key := range []string{"grid", "columns", "rows"} {
		value, _ := sized.Get(key)
		mat = mat.With(key, value)
	}
	if node.Text(mat, "image") != "" && len(node.Items(mat, "image_size")) == 0 {
		mat = mat.With("image_size", spell.Point(s.Table().Map.Picture.Size))
	}
	floors := node.Items(written, "floor")
	for i, floor := range floors {
		if node.Text(floor, "image") != "" && len(node.Items(floor, "image_size")) == 0 && g != s.Grid() {
			floors[i] = floor.With("image_size", spell.Point(s.Grid().Size()))
		}
	}
	return node.WithItems(written, "floor", floors).With("map", mat)
}

// Keep adds an import's picture to the game, and gives its name there; or nothing, if it has none.
func (s *Scene) Keep(imported maps.Imported) string {
	for name, data := range imported.Pictures {
		return s.game.AddPicture(name, data)
	}
	return ""
}
