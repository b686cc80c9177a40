package tool

import (
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/grid"
)

func TestEveryPropIsOneClickInEveryRuleSet(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		g, err := game.New(node.TableOf("rules", ruleSet).With("map", node.TableOf("columns", "20", "rows", "14")), nil)
		if err != nil {
			t.Fatal(err)
		}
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

func TestATimerThatBreaksAFloorIsAboutCells(t *testing.T) {
	for line, want := range map[string]bool{"gm floor break J5:L7@6": true, "gm reveal Ballast": false} {
		if got := namesCells(node.TableOf().With("timer", node.TableOf("do", line))); got != want {
			t.Errorf("%q: got %v", line, got)
		}
	}
}
