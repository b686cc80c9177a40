package editor

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/game/editor/internal/storey"
	"knockback/rules"
	"knockback/rules/grid"
)

func TestAnyWorkAmongStoreysLeavesASceneThatOpens(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		e := blank(t, rapid.SampledFrom(rules.RuleSets()).Draw(rt, "rules"), rapid.Bool().Draw(rt, "hexes"))
		e.drag(Building, e.at(1, 1), e.at(6, 5))
		spot := rapid.Custom(func(rt *rapid.T) grid.Inches {
			return e.at(float64(rapid.IntRange(0, 16).Draw(rt, "column"))/2, float64(rapid.IntRange(0, 12).Draw(rt, "row"))/2)
		})
		for range 20 {
			e.SetStorey(storey.Height * rapid.IntRange(0, 4).Draw(rt, "storey"))
			e.Use(rapid.SampledFrom(Tools()).Draw(rt, "tool"))
			for _, entry := range e.Options()[0].Entries {
				if slices.Contains([]string{"Lay", "Build", "Drag to", "Character"}, entry.Label) {
					entry.Set(rapid.SampledFrom(entry.Choices).Draw(rt, entry.Label))
				}
			}
			if f := e.drag(e.Tool(), rapid.SliceOfN(spot, 1, 2).Draw(rt, "trail")...); f != nil {
				f.Groups()
			}
			if rapid.Bool().Draw(rt, "turn") {
				e.Turn()
			}
			if _, err := rules.Open(e.scene.Written()); err != nil || e.Underway() {
				rt.Fatalf("the scene is under way, or does not open: %v", err)
			}
		}
	})
}
