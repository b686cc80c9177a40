package game_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"knockback/game"
	"knockback/rules"
)

const sunlance = "attack Halcyon Ballast with=Sunlance"

func openSeeded(t *testing.T, name string, seed int64) *game.Game {
	t.Helper()
	g, err := game.Open(name, &seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustPlay(t *testing.T, g *game.Game, script string) {
	t.Helper()
	if err := g.Play(script); err != nil {
		t.Fatal(err)
	}
}

func stateOf(g *game.Game) string { return string(g.Battle().State()) }

func TestUndoAndRedoRestoreExactly(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	before := stateOf(g)
	mustPlay(t, g, sunlance)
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
	mustPlay(t, g, "end Halcyon\nundo")
	for line, code := range map[string]string{"undo": "cannot", "redo 2": "syntax", "end Ballast": "not-your-phase"} {
		_, err := g.Do(line)
		if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || refusal.Code != code || !g.CanRedo() {
			t.Errorf("%s: got %v, want %s; can redo: %t", line, err, code, g.CanRedo())
		}
	}
}

func TestRealDiceAreOwedBeforeAnythingHappens(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	_, err := g.Do(sunlance, "heroes")
	if owed, ok := errors.AsType[*rules.Owed](err); !ok || owed.Name != "hit" || g.Length() != 0 {
		t.Errorf("got %v, and %d commands", err, g.Length())
	}
}

func TestANewCommandReplacesTheFuture(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	mustPlay(t, g, "end Halcyon\nend Marlinspike\nend Stevedore")
	earlier := g.Steps()
	if g.Seek(-5); len(g.Steps()) != 1 {
		t.Errorf("%d steps at the opening", len(g.Steps()))
	}
	if g.Seek(99); len(g.Steps()) != 4 {
		t.Errorf("%d steps at the end", len(g.Steps()))
	}
	g.Seek(1)
	mustPlay(t, g, "recover Marlinspike")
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

func TestAScriptStopsAtItsFirstRefusal(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	err := g.Play("# opening\nend Halcyon\n\nend Halcyon\nend Marlinspike")
	if stop, ok := errors.AsType[*game.Stop](err); !ok || stop.Line != 4 || stop.Code != "not-your-phase" || g.Length() != 1 {
		t.Errorf("got %v after %d commands", err, g.Length())
	}
}

func TestWhereTheSeedComesFrom(t *testing.T) {
	path := filepath.Join(t.TempDir(), "seeded.toml")
	const seeded = `SEED = "7"
		rules = "champions1"
		map = {grid = "hex", columns = 3, rows = 3}
		character = [{name = "Ember", at = "A1"}]`
	if err := os.WriteFile(path, []byte(seeded), 0o600); err != nil {
		t.Fatal(err)
	}
	own := func(name string) int64 {
		g, err := game.Open(name, nil)
		if err != nil {
			t.Fatal(err)
		}
		return g.Seed()
	}
	if got := own(path); got != 7 {
		t.Errorf("the file's seed became %d", got)
	}
	if got := openSeeded(t, path, 0).Seed(); got != 0 {
		t.Errorf("a given seed of 0 became %d", got)
	}
	if a, b, c := own("loading-dock"), own("loading-dock"), own("loading-dock"); a == b && b == c {
		t.Errorf("three fresh seeds were all %d", a)
	}
}
