package rules

import (
	"strings"
	"testing"

	"knockback/rules/scenario"
)

func TestWallsThatDifferOnlyInPointsAreEachReadWhole(t *testing.T) {
	row := func(keys scenario.Node) (file scenario.Node) {
		var walls []scenario.Node
		for x := range 3 {
			point := func(x int) scenario.Node { return scenario.NewList(scenario.NewNumber(x), scenario.NewNumber(0)) }
			walls = append(walls, keys.With("points", scenario.NewList(point(x), point(x+1))))
		}
		size := scenario.NewTable().With("grid", scenario.NewWord("inch")).
			With("columns", scenario.NewNumber(5)).With("rows", scenario.NewNumber(5))
		return scenario.NewTable().With("rules", scenario.NewWord("hero5")).With("map", size).With("wall", scenario.NewList(walls...))
	}
	with := func(key, value string) scenario.Node { return scenario.NewTable().With(key, scenario.NewWord(value)) }

	sections := played(t, row(with("material", "brick"))).Table().Map.Sections
	if second := sections[1]; second.Wall != "wall 2" || second.Material != "brick" || second.From.X != 1 {
		t.Errorf("the second wall is %+v", second)
	}
	for key, value := range map[string]string{"cells": "C3", "between": "C3/C4"} {
		if got := len(played(t, row(with(key, value))).Table().Map.Sections); got != 6 {
			t.Errorf("with %s there are %d sections, not 6", key, got)
		}
	}
	if _, err := Open(row(with("heigth", "2"))); err == nil || strings.Count(err.Error(), "unknown key") != 3 {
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
	b := do(t, do(t, duel(t), "gm wall name=Taxi cells=E4:E5,H4:H5"), "gm wall break E4/E5")
	if got := b.Table().Collateral; got != "Collateral: 1 object wrecked" {
		t.Errorf("the tally is %q", got)
	}
	if state := string(b.State()); !strings.Contains(state, `"collateral":{"people":0,"sections":2,"objects":0}`) {
		t.Errorf("the state is %s", state)
	}
}
