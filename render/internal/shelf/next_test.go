package shelf

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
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
		w := shelltest.Window(t)
		u := uitest.At(t, w)
		var got []string
		SetOut(w, c.ticked, func(next *game.Game, _ bool) {
			for _, who := range next.Battle().Table().Characters {
				got = append(got, who.Name+" "+who.Side)
			}
		})
		u.Look()
		u.Click("An empty map")
		u.Click("Begin")
		if !slices.Equal(got, c.want) {
			t.Errorf("%q arrive, not %q", got, c.want)
		}
	}
}

func TestTheHighRiseHasItsSummaryAmongTheNextScenes(t *testing.T) {
	w := shelltest.Window(t)
	u := uitest.At(t, w)
	NextScene(w, Journey{From: openDock(t), Sides: []string{"heroes"}})
	u.Look()
	u.Until("the scenes are listed", func() bool { return strings.Contains(u.Reads(), "High-rise") })
	u.Sees("Knock a villain down")
}
