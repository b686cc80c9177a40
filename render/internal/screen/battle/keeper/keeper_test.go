package keeper

import (
	"os"
	"strings"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheScenarioIsFollowedThroughAMistake(t *testing.T) {
	w, path := shelltest.Window(t), paneltest.AlleyFile(t)
	s := game.NewSitting(paneltest.Open(t, path))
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

func TestOnlyTheFirstSaveAsksWhere(t *testing.T) {
	w, s := shelltest.Window(t), paneltest.Alley(t)
	w.Settings.Folder = t.TempDir()
	k, u := New(w, s), uitest.At(t, w)
	k.Save()
	u.Click("Save")
	u.Until("it is saved", func() bool { return k.savePath != "" })
	paneltest.Do(t, s, "gm place Ram A1")
	k.Save()
	w.Chores.Wait()
	if saved := paneltest.Open(t, k.savePath); saved.Length() != 1 || w.Covered() {
		t.Errorf("the save has %d commands, and a dialog is open: %v", saved.Length(), w.Covered())
	}
}
