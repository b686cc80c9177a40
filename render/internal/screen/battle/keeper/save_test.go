package keeper

import (
	"path/filepath"
	"testing"
	"time"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestOnlyTheFirstSaveAsksWhere(t *testing.T) {
	w, s := shelltest.Window(t), paneltest.Alley(t)
	w.Settings.Folder = t.TempDir()
	k, u := New(w, s), uitest.At(t, w)
	k.Save()
	u.Click("Save")
	u.Until("it is saved", func() bool { return k.sitting.Game().SavePath() != "" })
	paneltest.Do(t, s, "gm place Ram A1")
	k.Save()
	w.Chores.Wait()
	if saved := paneltest.Open(t, k.sitting.Game().SavePath()); saved.Length() != 1 || w.Covered() {
		t.Errorf("the save has %d commands, and a dialog is open: %v", saved.Length(), w.Covered())
	}
}

func TestASaveKeepsAnotherLineOfPlayThatItWouldWriteOver(t *testing.T) {
	w, u := shelltest.Seated(t)
	path := filepath.Join(t.TempDir(), "friday"+game.SaveExtension)
	for _, cell := range []string{"A1", "B2"} { // As two windows would, which have opened one save.
		s := paneltest.Alley(t)
		paneltest.Do(t, s, "gm place Ram "+cell)
		k := New(w, s)
		k.sitting.Game().SetSavePath(path)
		k.Save()
		w.Chores.Wait()
	}
	u.UntilSees("Saved as")
	for name, want := range map[string]string{"friday": "B2", "friday (old)": "A1"} {
		saved := paneltest.Open(t, filepath.Join(filepath.Dir(path), name+game.SaveExtension))
		if ram, _ := saved.Battle().Table().Character("Ram"); ram.At.String() != want {
			t.Errorf("in %s, Ram is at %s", name, ram.At)
		}
	}
	u.Sees("friday (old)")
}

func TestASaveThatFailsSaysSoAndOffersAnotherPlace(t *testing.T) {
	w, u := shelltest.Seated(t)
	k := New(w, paneltest.Alley(t))
	k.sitting.Game().SetSavePath(filepath.Join(paneltest.File(t, "no folder", ""), "friday"+game.SaveExtension))
	k.Save()
	w.Chores.Wait()
	u.Wait(time.Second)
	u.Sees("The battle was not saved")
	u.Click("Save somewhere else…")
	u.Sees("Save the battle")
}
