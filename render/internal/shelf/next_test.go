package shelf

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/rules/scenario"
)

func TestAVillainWhoSetsOutWithHeroesStaysAVillain(t *testing.T) {
	kept := func(name, side string) maps.Imported {
		sheet := scenario.Node{Kind: scenario.Table}.With("name", scenario.NewWord(name))
		return maps.Imported{Kind: maps.Character, Rules: "hero6", Node: sheet.With("side", scenario.NewWord(side))}
	}
	for _, c := range []struct {
		ticked []maps.Imported
		want   []string
	}{
		{[]maps.Imported{kept("Vex", "villains"), kept("Ann", "blue")}, []string{"Ann heroes", "Vex villains"}},
		{[]maps.Imported{kept("Vex", "villains")}, []string{"Vex villains"}},
	} {
		w, u := shelltest.Seated(t)
		var got []string
		SetOut(w, c.ticked, func(next *game.Game, _ bool) {
			for _, who := range next.Battle().Table().Characters {
				got = append(got, who.Name+" "+who.Side)
			}
		})
		u.Click("An empty map")
		u.Click("Begin")
		if !slices.Equal(got, c.want) {
			t.Errorf("%q arrive, not %q", got, c.want)
		}
	}
}

func TestABuiltInSceneHasItsSummaryAmongTheNextScenes(t *testing.T) {
	w, u := shelltest.Seated(t)
	NextScene(w, Journey{From: paneltest.Open(t, "loading-dock"), Sides: []string{"heroes"}})
	u.UntilSees("High-rise")
	u.Sees("Knock a villain down")
}

func TestTheTableViewNamesNoHiddenSideOfTheNextScene(t *testing.T) {
	const burrow = `rules = "hero5"
map = {columns = 9, rows = 9}
character = [{name = "Ann", at = "A1"}, {name = "Digger", at = "C3", side = "moles", hidden = true}]`
	for _, tableView := range []bool{false, true} {
		w, u := shelltest.Seated(t)
		w.Settings.TableView = tableView
		askArrival(w, Journey{From: paneltest.Alley(t).Game(), Sides: []string{"heroes"}}, paneltest.Scene(t, burrow).Game())
		if u.UntilSees("Nobody"); u.Shows("Moles") == tableView {
			t.Errorf("with the table view %v, the screen reads: %s", tableView, u.Reads())
		}
	}
}
