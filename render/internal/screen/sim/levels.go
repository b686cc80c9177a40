package sim

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/sim"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

const ownLevels = "as on their sheets"

// levelOf is empty for a side that is left to its sheets.
func (s *Screen) levelOf(side string) string {
	if i := slices.IndexFunc(s.plan.Levels, func(l sim.Level) bool { return l.Side == side }); i >= 0 {
		return s.plan.Levels[i].Level
	}
	return ""
}

func (s *Screen) levelsInWords() string {
	var parts []string
	for _, l := range s.plan.Levels {
		parts = append(parts, l.Level+" "+l.Side)
	}
	return cmp.Or(strings.Join(parts, ", "), ownLevels)
}

func (s *Screen) setLevel(side, level string) {
	s.change(func(p *sim.Plan) {
		p.Levels = slices.DeleteFunc(slices.Clone(p.Levels), func(l sim.Level) bool { return l.Side == side })
		if level != "" {
			p.Levels = append(p.Levels, sim.Level{Side: side, Level: level})
		}
	})
}

func (s *Screen) askWhoseLevel(beside ui.Box) {
	items := []ui.Item{{Label: "HOW WELL THEY PLAY"}}
	for _, side := range s.sides() {
		level := s.levelOf(side)
		own := ui.Item{Label: ui.Capital(ownLevels), Ticked: level == "", Take: func() { s.setLevel(side, "") }}
		levels := append(panel.LevelItems(side, level, func(level string) { s.setLevel(side, level) }), own)
		ask := func() { s.window.OpenMenu(ui.Menu{Beside: beside, Items: levels}) }
		items = append(items, ui.Item{Label: ui.Capital(side) + "  ›", Detail: ui.Capital(level), Take: ask})
	}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

// sides are those that fight from the start.
func (s *Screen) sides() []string {
	r := s.result()
	return slices.DeleteFunc(slices.Clone(r.Sides), func(side string) bool { return !slices.Contains(r.Opening.Sides, side) })
}
