package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func sequelOf(t *testing.T, g *game.Game, scene *game.Game, rest game.Rest) (*game.Game, []string) {
	t.Helper()
	plan := g.UsualSequel("heroes", scene.Battle().Table())
	plan.Rest = rest
	next, notes, err := g.Onward(scene.Portable(0), plan)()
	testbed.Must(t, err)
	return next, notes
}

func TestHeroesGoOnWoundedOrRested(t *testing.T) {
	g := started(t, testbed.Scenario(t), "gm set Ace stun=7 body=4 end=11")
	dock := opened(t, "loading-dock", "")
	for rest, want := range map[game.Rest][]int{
		game.NoRest: {7, 4, 11}, game.Breather: {30, 4, 90}, game.WeeksRest: {30, 9, 90}, game.FullyHealed: {30, 10, 90},
	} {
		next, _ := sequelOf(t, g, dock, rest)
		if got := gaugesOf(next, "Ace"); !slices.Equal(got, want) || next.CanUndo() {
			t.Errorf("after rest %d, Ace has %v, not %v", rest, got, want)
		}
		// A scene that is kept, and then used by others, has the wounds only for those who bore them.
		if got := gaugesOf(started(t, next.Portable(0).Node), "Ace"); !slices.Equal(got, want) {
			t.Errorf("after rest %d and being kept, Ace has %v", rest, got)
		}
		again, _ := sequelOf(t, started(t, testbed.Scenario(t)), next, game.NoRest)
		if got := gaugesOf(again, "Ace"); !slices.Equal(got, []int{30, 10, 90}) {
			t.Errorf("old wounds leave a fresh Ace with %v", got)
		}
	}
}

func TestHeroesFitEveryBuiltInOfTheirGame(t *testing.T) {
	for _, from := range []string{"loading-dock", "opera-house", "stampede"} {
		g := opened(t, from, "")
		var party []string
		for _, who := range g.Battle().Table().Characters {
			if who.Side == "heroes" {
				party = append(party, who.Name)
			}
		}
		_, err := g.Do("gm set " + rules.Quote(party[0]) + " " + g.Battle().Table().Characters[0].Gauges[0].Key + "=3")
		testbed.Must(t, err)
		for _, builtIn := range maps.BuiltIns() {
			scene := opened(t, builtIn.Name, "")
			if !slices.Contains(rules.Editions(g.Battle().RuleSet()), scene.Battle().RuleSet()) {
				continue
			}
			next, _ := sequelOf(t, g, scene, game.NoRest)
			table, was := next.Battle().Table(), scene.Battle().Table()
			leader, _ := table.Character(party[0])
			theirs := func(who view.Character) bool { return who.Side == leader.Side }
			others := func(t *view.Table) int { return len(slices.DeleteFunc(slices.Clone(t.Characters), theirs)) }
			if len(table.Characters)-others(table) != len(party) || others(table) != others(was) ||
				leader.Gauges[0].Value != 3 || table.Winner != "" || table.Rules != g.Battle().Table().Rules {
				t.Errorf("%s in %s: %d of %d characters are theirs, the leader has %v, and %q has won",
					from, builtIn.Name, len(table.Characters)-others(table), len(table.Characters), leader.Gauges, table.Winner)
			}
		}
	}
}

func TestThePartyTakesThePartsOfThoseWhoMakeWay(t *testing.T) {
	g := started(t, testbed.Scenario(t), "gm add Cole A1", "gm condition Cole +dead", "gm set Bolt stun=-5")
	scene := started(t, testbed.Load(t, `rules = "hero6"
map = {columns = 9, rows = 9}
character = [
  {name = "Kite", at = "C3", flight = 20, flying = true, altitude = 3},
  {name = "Wren", at = "D4", flight = 20, flying = true, altitude = 3},
  {name = "Spare", at = "E5"},
  {name = "ace", side = "villains", at = "H8"},
]
goal = [{side = "villains", kind = "defeat", who = ["Kite", "Spare"]}]`))
	next, notes := sequelOf(t, g, scene, game.NoRest)
	var got []string
	for _, who := range next.Battle().Table().Characters {
		got = append(got, who.Name+" "+who.At.String()+strings.Repeat("^", who.Altitude))
	}
	if want := []string{"Ace C3^^^", "Bolt D4", "ace 2 H8"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	bolt, _ := next.Battle().Table().Character("Bolt")
	goals := strings.Join(next.Battle().Table().Goals, " ")
	if !bolt.Out() || !strings.Contains(goals, "Ace") || notes[0] != "Cole is dead, and stays behind." {
		t.Errorf("Bolt is %v; the goals are %q, and the notes %q", bolt.Conditions, goals, notes)
	}
}

func TestAPortraitGoesAlongWithoutTakingAnothersPlace(t *testing.T) {
	const scene = "rules = 'hero5'\nmap = {columns = 9, rows = 9}\n[[character]]\nat = 'A1'\nportrait = 'face.png'\n"
	g, next := started(t, testbed.Load(t, scene+"name = 'Ann'")), started(t, testbed.Load(t, scene+"name = 'Bob'\nside = 'villains'"))
	g.AddPicture("face.png", []byte("Ann"))
	next.AddPicture("face.png", []byte("Bob"))
	next, _ = sequelOf(t, g, next, game.FullyHealed)
	for _, who := range next.Battle().Table().Characters {
		if got := string(next.Picture(who.Portrait)); got != who.Name || len(next.Battle().Table().Sides) != 2 {
			t.Errorf("%s has the face of %q", who.Name, got)
		}
	}
}

func TestGiantsAndVehiclesGoOnToASceneWithStoreys(t *testing.T) {
	corner := opened(t, "street-corner", "")
	tower := opened(t, "high-rise", "")
	plan := corner.UsualSequel("villains", tower.Battle().Table())
	plan.Replaces = "heroes"
	next, _, err := corner.Onward(tower.Portable(0), plan)()
	testbed.Must(t, err)
	for name, altitude := range map[string]int{"Foreclosure": 8, "Getaway van": 0, "Wheelman": 8} {
		if who, found := next.Battle().Table().Character(name); !found || who.Altitude != altitude {
			t.Errorf("%s is at %s@%d", name, who.At, who.Altitude)
		}
	}

	plan = tower.UsualSequel("heroes", corner.Battle().Table())
	plan.Replaces = "villains"
	next, _, err = tower.Onward(corner.Portable(0), plan)()
	testbed.Must(t, err)
	if van, _ := next.Battle().Table().Character("Getaway van"); !van.Vehicle {
		t.Error("the van has gone with its side")
	}
}

func TestASceneOfAnotherEditionSaysWhichRulesItIsPlayedBy(t *testing.T) {
	g := started(t, testbed.Scenario(t))
	_, notes := sequelOf(t, g, started(t, testbed.Scenario(t).With("rules", scenario.NewWord("hero5"))), game.FullyHealed)
	if want := "written for HERO 5e, and will be played by the rules of Champions 1e"; len(notes) != 1 || !strings.Contains(notes[0], want) {
		t.Errorf("the notes are %q", notes)
	}
}
