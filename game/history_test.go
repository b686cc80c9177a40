package game

import (
	"strings"
	"testing"
)

func TestAnAbandonedLineStaysWithinReach(t *testing.T) {
	g := opened(t, savedAs(t, inYard(t, "gm place Ram A1\ngm place Ram A2\ngm place Ram A3\nundo\nundo\ngm place Ram B2")), "")
	lines := g.Abandoned()
	if len(lines) != 1 || lines[0].Shared != 1 || lines[0].Own != 2 || lines[0].First.Command != "gm place Ram A2" {
		t.Fatalf("the abandoned lines are %+v", lines)
	}
	lines[0].Resume()
	if lines = g.Abandoned(); g.Position() != 3 || len(lines) != 1 || lines[0].First.Command != "gm place Ram B2" {
		t.Errorf("after %d commands, the abandoned lines are %+v", g.Position(), lines)
	}
}

func TestAgainRollsTheSameCommandWithNewDice(t *testing.T) {
	if _, err := inYard(t, "").Again(); err == nil {
		t.Error("there was no roll to try again")
	}
	g, results := inYard(t, "attack Ram Post hit=3 modifier=9\ngm place Ram A1"), map[string]bool{}
	for range 10 {
		line, err := g.Again()
		if must(t, err); line != "attack Ram Post modifier=9" {
			t.Fatalf("the command is %q", line)
		}
		must(t, g.Play(line))
		_, rolled, _ := strings.Cut(g.Log(true), "> attack")
		results[rolled] = true
	}
	if len(results) < 5 || g.Position() != 2 || len(g.Abandoned()) != 10 {
		t.Errorf("%d results, %d commands, %d abandoned lines", len(results), g.Position(), len(g.Abandoned()))
	}
}

func TestAgainForgetsEveryKindOfTypedRoll(t *testing.T) {
	for _, name := range strings.Fields("hit block acrobatics roll damage impact multiplier knockback burn scatter check rounds agility initiative") {
		line, err := inYard(t, "attack Ram Post "+name+"=auto modifier=9").Again()
		if must(t, err); line != "attack Ram Post modifier=9" {
			t.Errorf("with %s typed, the command is %q", name, line)
		}
	}
}
