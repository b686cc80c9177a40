package table

import (
	"knockback/rules/grid"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// LongestSide is the most cells that a map has along one side.
const LongestSide = 500

// A Scene is what does not change during a battle.
type Scene struct {
	Name     string    `json:"name"`
	Summary  string    `json:"summary,omitempty"`
	Briefing string    `json:"briefing,omitempty"`
	Rules    string    `json:"rules"`
	Grid     grid.Grid `json:"grid"`
	Ceiling  int       `json:"ceiling"`
	// Area and Ground are for systems that count areas and let a diver hit the ground.
	Area   int    `json:"area,omitempty"`
	Ground string `json:"ground,omitempty"`
	// DrawsTies settles ties in the order of play by lot, not by file order.
	DrawsTies bool `json:"draws_ties,omitempty"`
	// Fog says that the battle begins with fog. Players names the players' sides, if the scenario does.
	Fog     bool     `json:"fog,omitempty"`
	Players []string `json:"players,omitempty"`
	// Image names the picture under the grid.
	Image     string      `json:"image,omitempty"`
	ImageAt   grid.Inches `json:"image_at"`
	ImageSize grid.Inches `json:"image_size"`
	// Source is the scenario as written, without its walls, terrain and characters.
	Source scenario.Node `json:"source"`
}

// SharesGround reports whether a battle can go from one scene to the other on the same board and system.
func (s *Scene) SharesGround(other *Scene) bool {
	return s.Grid == other.Grid && s.Rules == other.Rules && form.SameAt(s.Source, other.Source, "house_rules")
}
