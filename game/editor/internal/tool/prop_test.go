package tool

import (
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/grid"
)

func TestEveryPropIsOneClickInEveryRuleSet(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		g, err := game.New(node.TableOf("rules", ruleSet).With("map", node.TableOf("columns", "20", "rows", "14")), nil)
		testbed.Must(t, err)
		sc := scene.Of(g)
		b := NewBox(sc)
		b.Use(Prop)
		for i, s := range stocks {
			b.props.set(node.TableOf(lookKey, s.look))
			b.Point(sc.Grid().Centre(grid.Cell{Column: i % 20, Row: 3 + i/20*6}), true)
			b.Press()
			b.Release()
			built := sc.Table().Map.Sections
			got := built[len(built)-1]
			if got.Look != s.look || got.Mass != s.mass || got.Height != s.height || got.Behind+1 != max(1, lengths[s.look]) {
				t.Errorf("in %s, a %s came out as %+v: %s", ruleSet, s.look, got, sc.Notice)
			}
		}
	}
}
