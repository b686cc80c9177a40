package game_test

import (
	"slices"
	"testing"

	"knockback/maps"
	"knockback/rules/view"
)

func TestBuiltInsOpenCleanly(t *testing.T) {
	all := maps.BuiltIns()
	if len(all) < 3 || all[0].Name != "loading-dock" {
		t.Fatalf("the built-ins are %v", all)
	}
	for _, builtIn := range all {
		battle := openSeeded(t, builtIn.Name, 1).Battle()
		if warnings := battle.Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
		if table := battle.Table(); table.Name != builtIn.Title || builtIn.Summary == "" || table.Briefing == "" || table.Winner != "" {
			t.Errorf("%+v: name %q, briefing %q, winner %q", builtIn, table.Name, table.Briefing, table.Winner)
		}
		written, _ := maps.Load(builtIn.Name)
		if _, seeded := written.Get("seed"); seeded {
			t.Errorf("%s would roll the same dice every time", builtIn.Name)
		}
	}
}

func TestBuiltInsCanBePlayedToAWin(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) {
			script, err := maps.ReadFile("testdata/" + builtIn.Name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			g := openSeeded(t, builtIn.Name, 1)
			mustPlay(t, g, script)
			if g.Battle().Table().Winner == "" {
				t.Errorf("nobody has won: %s", stateOf(g))
			}
			if g.Seek(g.Length() - 1); g.Battle().Table().Winner != "" {
				t.Error("the battle was won before the last command")
			}
		})
	}
}

func TestTheObviousFirstAttackBreaksAWall(t *testing.T) {
	const seeds = 200
	for _, name := range []string{"loading-dock", "loading-dock-inch"} {
		broke := 0
		for seed := range int64(seeds) {
			g := openSeeded(t, name, seed)
			mustPlay(t, g, sunlance)
			if slices.ContainsFunc(g.Battle().Table().Map.Sections, func(s view.Section) bool { return s.Broken }) {
				broke++
			}
		}
		t.Logf("%s: %d of %d", name, broke, seeds)
		if broke < seeds*3/4 {
			t.Errorf("%s: a wall broke with only %d of %d seeds", name, broke, seeds)
		}
	}
}
