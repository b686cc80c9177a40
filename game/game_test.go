package game_test

import (
	"errors"
	"path/filepath"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/rules"
)

const sunlance = "attack Halcyon Ballast with=Sunlance"

func TestRealDiceAreOwedBeforeAnythingHappens(t *testing.T) {
	g := openSeeded(t, "loading-dock", 1)
	_, err := g.Do(sunlance, "heroes")
	if owed, ok := errors.AsType[*rules.Owed](err); !ok || owed.Name != "hit" || g.Length() != 0 {
		t.Errorf("got %v, and %d commands", err, g.Length())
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
	testbed.Write(t, path, seeded)
	own := func(name string) int64 {
		g := opened(t, name, "")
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
