package keeper

import (
	"os"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheScenarioIsFollowedThroughAMistake(t *testing.T) {
	w, path := shelltest.Window(t), paneltest.AlleyFile(t)
	s := paneltest.Sit(t, path)
	k, u := New(w, s), uitest.At(t, w)
	k.Begin()
	defer k.End()
	alley, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rewrite := func(old, text string) {
		if err := game.WriteFile(path, []byte(strings.ReplaceAll(string(alley), old, text))); err != nil {
			t.Fatal(err)
		}
		u.Until("the change is noticed", func() bool { return k.edited })
	}
	rewrite("seed = 1", "colour of = ")
	k.Tend(false)
	u.SeesNo("alley.toml")
	k.Tend(true)
	u.Sees("alley.toml was not reloaded")

	rewrite(`"Post"`, `"Pillar"`)
	k.Tend(true)
	if _, renamed := s.Table().Character("Pillar"); !renamed || w.Covered() {
		t.Errorf("Post is renamed: %v, and the complaint is still there: %v", renamed, w.Covered())
	}
}

func TestAnAutosaveThatFailsIsToldOnce(t *testing.T) {
	w, u := shelltest.Seated(t)
	xdg.DataHome = paneltest.File(t, "no folder", "")
	s := paneltest.Alley(t)
	k := New(w, s)
	k.Begin()
	defer k.End()
	paneltest.Do(t, s, "gm place Ram A1")
	u.Until("the trouble is known", func() bool {
		k.Tend(true)
		return k.Trouble() != ""
	})
	u.Sees("The battle is not being autosaved")
	u.Click("Play on")
	k.Tend(true)
	u.SeesNo("autosaved")
}
