package form

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/rules/view"
)

func TestEveryDistanceShowsItsUnit(t *testing.T) {
	for ruleSet, unit := range map[string]string{"hero6": " m", "hero5": "″", "faserip": "″"} {
		sc := furnished(t, ruleSet)
		groups := slices.Concat(Map(sc).Groups(), Character(sc, "Pat").Sheet().Page().Groups)
		for _, what := range []string{"wall", "object", "terrain"} {
			groups = append(groups, formsOf(sc)[what]().Groups()...)
		}
		for _, box := range entriesIn(groups) {
			if box.Holds == view.Distance && leadingNumber.MatchString(box.Shown()) && !strings.HasSuffix(box.Shown(), unit) {
				t.Errorf("%s: %s shows %q", ruleSet, box.Label, box.Shown())
			}
		}
	}
}

func TestInHero6ANumberTypedForADistanceIsMetres(t *testing.T) {
	sc := furnished(t, "hero6")
	f := formsOf(sc)["terrain"]()
	entry(t, f.Groups(), "Depth").Step(1)
	entry(t, f.Groups(), "Current").Set("6")
	entry(t, f.Groups(), "Flows towards").Choose("N")
	if depth, push := node.Text(f.table, "depth"), node.Text(f.table, "push"); depth != "6m" || push != "3N" {
		t.Errorf("the depth is %q and the current %q", depth, push)
	}
	testbed.Must(t, f.Accept())
	d := desk{Character(sc, "Pat").Sheet(), t}
	d.entry("Running").Set("15")
	if written, shown := node.Text(d.form.table, "running"), d.entry("Running").Value; written != "15" || shown != "15 m" {
		t.Errorf("running is written %q and shown %q", written, shown)
	}
}
