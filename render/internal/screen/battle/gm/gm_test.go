package gm

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestRealDiceAreTickedWithoutLosingOtherScenesSides(t *testing.T) {
	w := shelltest.Window(t)
	w.Settings.RealDice = []string{"pirates"}
	New(w, paneltest.Alley(t), Links{}).OpenDice(ui.Box{})
	uitest.At(t, w).Click("Villains")
	kept, err := game.LoadSettings(game.SettingsPath())
	if err != nil || !slices.Equal(kept.RealDice, []string{"pirates", "villains"}) {
		t.Errorf("the settings have %q: %v", kept.RealDice, err)
	}
}

func TestTheTableViewKeepsSecretSheetsShut(t *testing.T) {
	w, s := shelltest.Window(t), paneltest.Alley(t)
	s.SetTableView(true)
	m, u := New(w, s, Links{}), uitest.At(t, w)
	m.OpenSheet("Post")
	u.Sees("That would show the GM’s secrets.")
	u.SeesNo("Cancel")
	m.OpenSheet("Ram")
	u.Sees("Cancel")
}

func TestTheMenuOfACharacterLeadsToTheirMatchups(t *testing.T) {
	w, s := shelltest.Window(t), paneltest.Alley(t)
	paneltest.PointAt(s, "Post")
	New(w, s, Links{Counter: func(name string) paint.Counter { return paint.Counters(s.Table())[name] }}).OpenHere(ui.Box{})
	u := uitest.At(t, w)
	u.Sees("Attack Post with Cannon")
	u.Click("Matchups…")
	u.Sees("Post against each enemy", "Ram → Post")
}
