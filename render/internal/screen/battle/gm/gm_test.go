package gm

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/scenario"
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

func TestABotsOrdersAreOnASheetOnlyForTheGM(t *testing.T) {
	for _, tableView := range []bool{false, true} {
		w, u := shelltest.Seated(t)
		s := paneltest.Alley(t)
		s.SetTableView(tableView)
		New(w, s, Links{}).OpenSheet("Ram")
		if u.Sees("Cannon:"); u.Shows("As a bot:") == tableView {
			t.Errorf("with the table view %v, the sheet reads: %s", tableView, u.Reads())
		}
	}
}

func TestAnImportedVillainsSheetStaysShutInTheTableView(t *testing.T) {
	for side, shown := range map[string]bool{"heroes": true, "villains": false} {
		w, u := shelltest.Seated(t)
		s := paneltest.Alley(t)
		s.SetTableView(true)
		sheet := scenario.NewTable().With("name", scenario.NewWord("Vex")).With("side", scenario.NewWord(side))
		New(w, s, Links{}).Receive(maps.Imported{Kind: maps.Character, Node: sheet})
		if _, joined := s.Table().Character("Vex"); !joined || u.Shows("Characteristics:") != shown {
			t.Errorf("one of the %s has joined: %v. The screen reads: %s", side, joined, u.Reads())
		}
	}
}

func TestACharactersMenuLeadsToTheirMatchupsButNotInTheTableView(t *testing.T) {
	for tableView, want := range map[bool]string{false: "Ram → Post", true: "That would show the GM’s secrets."} {
		w, u := shelltest.Seated(t)
		s := paneltest.Alley(t)
		s.SetTableView(tableView)
		paneltest.PointAt(s, "Post")
		New(w, s, Links{Counter: func(name string) paint.Counter { return paint.Counters(s.Table())[name] }}).OpenHere(ui.Box{})
		u.Sees("Attack Post with Cannon")
		u.Click("Matchups…")
		if u.Sees(want); u.Shows("Post against each enemy") == tableView {
			t.Errorf("with the table view %v, the screen reads: %s", tableView, u.Reads())
		}
	}
}
