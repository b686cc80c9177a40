package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"knockback/game/editor"
	"knockback/game/internal/testbed"
	"knockback/rules"
)

func TestAnAbandonedLineStaysWithinReach(t *testing.T) {
	g := opened(t, savedAs(t, inAlley(t, "gm place Ram A1\ngm place Ram A2\ngm place Ram A3\nundo\nundo\ngm place Ram B2")), "")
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
	if _, err := inAlley(t, "").Again(); err == nil {
		t.Error("there was no roll to try again")
	}
	g, results := inAlley(t, "attack Ram Post hit=3 modifier=9\ngm place Ram A1"), map[string]bool{}
	for range 10 {
		line, err := g.Again()
		if testbed.Must(t, err); line != "attack Ram Post modifier=9" {
			t.Fatalf("the command is %q", line)
		}
		testbed.Must(t, g.Play(line))
		_, rolled, _ := strings.Cut(g.Log(true), "> attack")
		results[rolled] = true
	}
	if len(results) < 5 || g.Position() != 2 || len(g.Abandoned()) != 10 {
		t.Errorf("%d results, %d commands, %d abandoned lines", len(results), g.Position(), len(g.Abandoned()))
	}
}

func TestAgainForgetsEveryKindOfTypedRoll(t *testing.T) {
	for _, name := range strings.Fields("hit block acrobatics roll damage impact multiplier knockback burn scatter check rounds agility initiative") {
		line, err := inAlley(t, "attack Ram Post "+name+"=auto modifier=9").Again()
		if testbed.Must(t, err); line != "attack Ram Post modifier=9" {
			t.Errorf("with %s typed, the command is %q", name, line)
		}
	}
}

func TestUndoAndRedoRestoreExactly(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	before := stateOf(g)
	testbed.Must(t, g.Play(sunlance))
	after := stateOf(g)
	if before == after {
		t.Fatal("the attack changed nothing")
	}
	for _, step := range []struct {
		line, state      string
		canUndo, canRedo bool
	}{
		{"Undo # oops", before, false, true},
		{"  # only a comment", before, false, true},
		{"", before, false, true},
		{"redo", after, true, false},
		{"undo", before, false, true},
		{sunlance, after, true, false}, // The same dice fall again.
	} {
		if _, err := g.Do(step.line); err != nil {
			t.Fatal(err)
		}
		if stateOf(g) != step.state || g.CanUndo() != step.canUndo || g.CanRedo() != step.canRedo {
			t.Errorf("after %q: undo %t, redo %t, state %s", step.line, g.CanUndo(), g.CanRedo(), stateOf(g))
		}
	}
}

func TestARefusalKeepsWhatWasUndone(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	testbed.Must(t, g.Play("end Halcyon\nundo"))
	for line, code := range map[string]string{"undo": "cannot", "redo 2": "syntax", "end Ballast": "not-your-phase"} {
		_, err := g.Do(line)
		if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || refusal.Code != code || !g.CanRedo() {
			t.Errorf("%s: got %v, want %s; can redo: %t", line, err, code, g.CanRedo())
		}
	}
}

func TestANewCommandReplacesTheFuture(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	testbed.Must(t, g.Play("end Halcyon\nend Marlinspike\nend Stevedore"))
	earlier := g.Steps()
	if g.Seek(-5); len(g.Steps()) != 1 {
		t.Errorf("%d steps at the opening", len(g.Steps()))
	}
	if g.Seek(99); len(g.Steps()) != 4 {
		t.Errorf("%d steps at the end", len(g.Steps()))
	}
	g.Seek(1)
	testbed.Must(t, g.Play("recover Marlinspike"))
	commands := func(steps []rules.Step) (lines []string) {
		for _, step := range steps {
			lines = append(lines, step.Command)
		}
		return lines
	}
	if got := commands(g.Steps()); g.Length() != 2 || !slices.Equal(got, []string{"", "end Halcyon", "recover Marlinspike"}) {
		t.Errorf("length %d, commands %q", g.Length(), got)
	}
	if got := commands(earlier); got[2] != "end Marlinspike" {
		t.Errorf("steps handed out earlier became %q", got)
	}
}

func TestAgainDoesNotReachIntoAnEarlierBattle(t *testing.T) {
	g := inAlley(t, "attack Ram Post")
	testbed.Must(t, editor.New(g).Afresh())
	if line, err := g.Again(); err == nil || g.LastRoll() != "" || g.Position() != 2 {
		t.Errorf("it goes back to %q", line)
	}
}
