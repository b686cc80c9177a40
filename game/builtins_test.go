package game_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/view"
)

func TestBuiltInsOpenCleanly(t *testing.T) {
	all := maps.BuiltIns()
	if len(all) < 9 || all[0].Name != "loading-dock" {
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

func playRecorded(t *testing.T, name string) *game.Game {
	t.Helper()
	script, err := maps.ReadFile("testdata/" + name + ".txt")
	testbed.Must(t, err)
	g := openSeeded(t, name, 1)
	testbed.Must(t, g.Play(script))
	return g
}

func TestBuiltInsCanBePlayedToAWin(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) {
			g := playRecorded(t, builtIn.Name)
			if g.Battle().Table().Winner == "" {
				t.Errorf("nobody has won: %s", stateOf(g))
			}
			if g.Seek(g.Length() - 1); g.Battle().Table().Winner != "" {
				t.Error("the battle was won before the last command")
			}
		})
	}
}

func TestRecordedBattlesUseTheirScenes(t *testing.T) {
	for name, deeds := range map[string][]string{
		"loading-dock":      {"bursts through"},
		"loading-dock-inch": {"bursts through"},
		"sky-race":          {"Turn Mode"},
		"stampede":          {"charges", "overruns", "slam"},
		"bank-job": {
			"Escrow picks up Teller", "− 2 hostage", "opens the front doors", "breaks the west window", "Robber . is knocked out",
			"switches Iron form on", "sets skill levels", "Nock lends",
		},
		"burning-tower": {
			"The fire spreads", "clears the smoke", "clears the fire", "Hole on 9 cells", "Ice bridge bridges 3 cells",
			"picks up Clerk", "picks up Cook", "picks up Director", "Victory for heroes",
		},
		"high-rise": {
			"breaks the skylight", "bursts through the charred second floor", "Steeplejack swings", "third floor drops away",
			"picks up Porter", "picks up Architect", "picks up Pianist", "Victory for heroes",
		},
		"street-corner":   {"bursts through the brick wall", "Ballast falls", "throws the number 42 bus", "Getaway van"},
		"orbital-station": {"pushes off", "drifts", "The cupola blows out", "a pull of", "Oxygen gone is now due", "oxygen is gone", "want of air"},
		"sunken-city":     {"Cowrie loses 1 END for want of air", "from the trench", "is swept", "to notice Hagfish", `Discharge(?s:.{1,900})\b9d6`, "picks up Surveyor"},
		"opera-house":     {"Descant attacks Tacet with High C", "The crowd is caught", "Sound floods back", "throws the piano"},
	} {
		log := playRecorded(t, name).Log(true)
		for _, deed := range deeds {
			if !regexp.MustCompile(deed).MatchString(log) {
				t.Errorf("%s: the log has no %q", name, deed)
			}
		}
	}
}

func TestScenesShelterTheirVillains(t *testing.T) {
	for _, c := range []struct{ name, script, refusal string }{
		{"opera-house", "end Understudy\nattack Descant Tacet with=\"High C\"", "Silence stops High C"},
		{"sunken-city", "gm place Elver J3\ngm phase Elver\nattack Elver Hagfish with=Arc", "murk"},
		{"burning-tower", "move Hoarfrost I8", "no way"},
	} {
		if err := openSeeded(t, c.name, 1).Play(c.script); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: want %q, got %v", c.name, c.refusal, err)
		}
	}
}

func TestTheObviousFirstAttackBreaksAWall(t *testing.T) {
	const seeds = 200
	for _, name := range []string{"loading-dock", "loading-dock-inch"} {
		broke := 0
		for seed := range int64(seeds) {
			g := openSeeded(t, name, seed)
			testbed.Must(t, g.Play(sunlance))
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

func TestBothScreensShowTheSameEmblemsInTheBuiltIns(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		g := opened(t, builtIn.Name, "")
		whole := g.Battle()
		for _, seen := range whole.SeenBy(rules.Players(whole.GMSides()...)).Table().Characters {
			if who, _ := whole.Table().Character(seen.Name); who.Emblem != seen.Emblem {
				t.Errorf("in %s, %s has a %s for the GM and a %s for the players", builtIn.Name, who.Name, who.Emblem, seen.Emblem)
			}
		}
	}
}
