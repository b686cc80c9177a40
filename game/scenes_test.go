package game_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/source"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/scenario"
)

// opened is a scenario or a save after a script.
func opened(t testing.TB, path string, script string) *game.Game {
	t.Helper()
	g, err := game.Open(path, nil)
	testbed.Must(t, err)
	testbed.Must(t, g.Play(script))
	t.Cleanup(g.Settle)
	return g
}

func openSeeded(t testing.TB, name string, seed int64) *game.Game {
	t.Helper()
	g, err := game.Open(name, &seed)
	testbed.Must(t, err)
	return g
}

func started(t *testing.T, written scenario.Node, lines ...string) *game.Game {
	t.Helper()
	g, err := game.New(written, nil)
	testbed.Must(t, err)
	for _, line := range lines {
		_, err := g.Do(line)
		testbed.Must(t, err)
	}
	return g
}

func savedAs(t testing.TB, g *game.Game) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "battle"+game.SaveExtension)
	testbed.Must(t, g.Saving()(path))
	return path
}

func autosaved(t testing.TB, g *game.Game, folder, script string) (path string) {
	t.Helper()
	g.Autosave(folder)
	testbed.Must(t, g.Play(script))
	g.Settle()
	path, err := g.Kept()
	testbed.Must(t, err)
	return path
}

func stateOf(g *game.Game) string { return string(g.Battle().State()) }

// everything writes down all that a game knows, on every line of play.
func everything(t testing.TB, g *game.Game) string {
	t.Helper()
	all := []any{g.Contents().Timeline.Mark(), g.Seed(), g.Contents().Pictures, g.Log(true), g.Battle().Table(), source.Written(g.Battle())}
	for n := range g.Contents().Timeline.Count() {
		step, parent := g.Contents().Timeline.Step(n)
		all = append(all, parent, step, step.Battle.State())
	}
	data, err := json.Marshal(all)
	testbed.Must(t, err)
	var plain any // to put keys in one order
	testbed.Must(t, json.Unmarshal(data, &plain))
	return fmt.Sprint(plain)
}

// alley has Ram acting first, next to Post, who has a wooden wall one cell behind.
const alley = `name = "Alley"
rules = "champions1"
seed = 3
[map]
columns = 12
rows = 12
[[wall]]
material = "wood"
between = [["F6", "F7"]]
[[character]]
name = "Ram"
at = "F4"
str = 60
dex = 30
[[character]]
name = "Post"
side = "villains"
at = "F5"
`

func inAlley(t testing.TB, script string) *game.Game {
	t.Helper()
	return opened(t, testbed.File(t, "alley.toml", alley), script)
}

// ring is a FASERIP bout in which Fist, who acts first, stands between two villains.
const ring = `
format = 1
rules = "faserip"
map = {grid = "hex", columns = 12, rows = 14}
character = [
  {name = "Fist", at = "F6", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
  {name = "Lug", side = "villains", at = "F7", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
  {name = "Mug", side = "villains", at = "F5", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
]
`

// worksText is a small scenario with something of everything in it: storeys, a giant, powers, orders, fog and marks.
func worksText(t testing.TB, ruleSet string) string {
	if ruleSet == "faserip" {
		return testbed.Read(t, "testdata/works-faserip.toml")
	}
	return strings.Replace(testbed.Read(t, "testdata/works.toml"), "hero5", ruleSet, 1)
}

// worksFiles writes that scenario under each rule set.
func worksFiles(t testing.TB) (paths []string) {
	for _, ruleSet := range rules.RuleSets() {
		paths = append(paths, testbed.File(t, ruleSet+".toml", worksText(t, ruleSet)))
	}
	return paths
}

// works opens each of them, with Al to act.
func works(t testing.TB) (games []*game.Game) {
	for _, path := range worksFiles(t) {
		games = append(games, opened(t, path, "gm phase Al"))
	}
	return games
}

// duels has a small battle under each rule set, in which Al may act and stands next to Bo.
func duels(f *testing.F) (games []*game.Game) {
	for _, ruleSet := range rules.RuleSets() {
		mat := scenario.NewTable().With("columns", scenario.NewNumber(9)).With("rows", scenario.NewNumber(9))
		g, err := game.New(scenario.NewTable().With("rules", scenario.NewWord(ruleSet)).With("seed", scenario.NewNumber(1)).With("map", mat), nil)
		for _, line := range []string{
			"gm add Al C3 side=heroes flight=6", "gm add Bo C4 side=villains", "gm add Cy B3 side=heroes",
			"gm wall between=C6/C7 material=glass", "gm wall between=C2/C3 kind=door material=wood", "gm phase Al",
		} {
			if err == nil {
				_, err = g.Do(line)
			}
		}
		if err != nil {
			f.Fatal(ruleSet, ": ", err)
		}
		games = append(games, g)
	}
	return games
}

func gaugesOf(g *game.Game, name string) (values []int) {
	who, _ := g.Battle().Table().Character(name)
	for _, gauge := range who.Gauges {
		values = append(values, gauge.Value)
	}
	return values
}
