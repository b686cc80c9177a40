package rules

import (
	"fmt"
	"strings"
	"testing"

	"knockback/rules/scenario"
)

func TestAMistypedGridIsOfferedTheShapeThatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{"square.": "square", "sqaures": "square", "inchs": "inch", "hexagon": "hex"} {
		_, err := Open(keys("rules=hero5").With("map", keys("grid=%s columns=9 rows=9", typed)))
		if !strings.Contains(fmt.Sprint(err), "the nearest is "+want) {
			t.Errorf("%s gives %v", typed, err)
		}
	}
}

func TestWallsThatDifferOnlyInPointsAreEachReadWhole(t *testing.T) {
	point := func(x int) scenario.Node { return scenario.NewList(scenario.NewNumber(x), scenario.NewNumber(0)) }
	row := func(shared string) scenario.Node {
		file := stage("hero5", "grid=inch columns=5 rows=5")
		for x := range 3 {
			file = added(file, "wall", keys("%s", shared).With("points", scenario.NewList(point(x), point(x+1))))
		}
		return file
	}
	sections := played(t, row("material=brick")).Table().Map.Sections
	if second := sections[1]; second.Wall != "wall 2" || second.Material != "brick" || second.From.X != 1 {
		t.Errorf("the second wall is %+v", second)
	}
	for _, shared := range []string{"cells=C3", "between=C3/C4"} {
		if got := len(played(t, row(shared)).Table().Map.Sections); got != 6 {
			t.Errorf("with %s there are %d sections, not 6", shared, got)
		}
	}
	if _, err := Open(row("heigth=2")); err == nil || strings.Count(err.Error(), "unknown key") != 3 {
		t.Errorf("each wall should be faulted: %v", err)
	}
}

func TestALabelMayStandAtAPlace(t *testing.T) {
	marks := do(t, duel(t), "gm label text=Vault at=F5@2").Table().Map.Marks
	if len(marks) != 1 || marks[0].Altitude != 2 {
		t.Errorf("the marks are %+v", marks)
	}
}

func TestAWallThatLooksLikeATaxiIsWreckedAsOne(t *testing.T) {
	b := do(t, duel(t), "gm wall name=Taxi cells=E4:E5,H4:H5", "gm wall break E4/E5")
	if got := b.Table().Collateral; got != "Collateral: 1 object wrecked" {
		t.Errorf("the tally is %q", got)
	}
	if state := string(b.State()); !strings.Contains(state, `"collateral":{"people":0,"sections":2,"objects":0}`) {
		t.Errorf("the state is %s", state)
	}
}
