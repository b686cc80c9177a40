package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
)

const sittings = 20

func TestTwentySittingsOfABattleLeaveOneAutosave(t *testing.T) {
	for _, bySave := range []bool{false, true} {
		folder, g := t.TempDir(), inYard(t, "")
		g.AddPicture("mat.png", []byte("mat"))
		other := autosaved(t, inYard(t, ""), folder, "gm place Ram B1")
		kept := autosaved(t, g, folder, "gm place Ram A1")
		for range sittings {
			if bySave {
				kept = savedAs(t, g)
			}
			g = opened(t, kept, "")
			kept = autosaved(t, g, folder, "gm seed 5")
		}
		if all := Autosaves(folder); len(all) != 2 || !disk.Exists(storage, other) {
			t.Errorf("by a save: %v; the autosaves are %v", bySave, all)
		}
		if last := opened(t, kept, ""); last.Length() != sittings+1 || string(last.Picture("mat.png")) != "mat" {
			t.Errorf("%d commands are kept, and the picture %q", last.Length(), last.Picture("mat.png"))
		}
	}
}

func TestAnAutosaveThatHasMovedOnIsNotReplaced(t *testing.T) {
	folder, one := t.TempDir(), inYard(t, "")
	first := autosaved(t, one, folder, "gm place Ram A1")
	other := opened(t, first, "")
	autosaved(t, one, folder, "gm place Ram A2")
	autosaved(t, other, folder, "gm place Ram B1")
	if everything(t, opened(t, first, "")) != everything(t, one) {
		t.Error("the first window's command is lost")
	}
}

func TestAnAutosaveFromElsewhereBringsItsPictures(t *testing.T) {
	g := inYard(t, "")
	g.AddPicture("mat.png", []byte("mat"))
	first := autosaved(t, g, t.TempDir(), "gm place Ram A1")
	second := autosaved(t, opened(t, first, ""), t.TempDir(), "gm place Ram A2")
	if string(opened(t, second, "").Picture("mat.png")) != "mat" || !disk.Exists(storage, first) {
		t.Error("the picture or the first file is lost")
	}
}

// asReleased writes an autosave again as the first release did, with no standing.
func asReleased(t *testing.T, path string) Autosaved {
	file, err := save.ReadFile(storage, path)
	must(t, err)
	records := slices.DeleteFunc(file.Records, func(r save.Record) bool { return r.Kind == save.Standing })
	return Autosaved{Path: fileWith(t, "old.autosave", string(save.Append(save.Begin(save.Autosave), records...)))}
}

func TestAnAutosaveIsDescribedAsItNowStands(t *testing.T) {
	folder, g := t.TempDir(), inYard(t, "")
	for _, c := range []struct{ script, want string }{
		{"end Ram\nend Post", "Yard · Turn 2 · Segment 3"},
		{"undo", "Yard · Turn 1 · Segment 12"},
		{"redo", "Yard · Turn 2 · Segment 3"},
	} {
		path := autosaved(t, g, folder, c.script)
		for _, a := range []Autosaved{{Path: path}, asReleased(t, path)} {
			if got := a.Describe(); got != c.want {
				t.Errorf("after %q, %s is %q, want %q", c.script, filepath.Base(a.Path), got, c.want)
			}
		}
	}
	if got := (Autosaved{Path: fileWith(t, "a.autosave", "hello")}).Describe(); got != "Cannot be opened" {
		t.Errorf("a stray file is %q", got)
	}
}

// A meteredDisk counts the bytes that are read.
type meteredDisk struct {
	disk.System
	read int
}

func (d *meteredDisk) Read(path string, limit int64) ([]byte, error) {
	data, err := d.System.Read(path, limit)
	d.read += len(data)
	return data, err
}

func (d *meteredDisk) ReadEnd(path string, limit int64) ([]byte, error) {
	data, err := d.System.ReadEnd(path, limit)
	d.read += len(data)
	return data, err
}

func TestListingALongBattleReadsOnlyItsEnds(t *testing.T) {
	g := inYard(t, "")
	g.AddPicture("mat.png", []byte("mat"))
	long := "gm seed 5 # " + strings.Repeat("x", 50<<10) + "\n"
	path := autosaved(t, g, t.TempDir(), strings.Repeat(long, 11))
	cases := map[string]Autosaved{"Yard · Turn 1 · Segment 12": {Path: path}, "Yard": asReleased(t, path)}
	t.Cleanup(func() { storage = disk.System{} })
	for want, a := range cases {
		d := &meteredDisk{}
		storage = d
		if got := a.Describe(); got != want || a.Preview() != nil || d.read > 32<<10 {
			t.Errorf("got %q for %d bytes read, want %q", got, d.read, want)
		}
	}
}

func TestABattleIsContinuedInTheEditorOnlyIfItWasLeftThere(t *testing.T) {
	folder, g := t.TempDir(), inYard(t, "")
	g.Autosave(folder)
	g.SetEditing(true)
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		t.Error("a look at the editor is autosaved")
	}
	kept := autosaved(t, g, folder, "gm place Ram A1")
	if opened(t, savedAs(t, g), "").Editing() || (Autosaved{Path: kept}).Describe() != "Yard · in the editor" {
		t.Error("it is the autosave that remembers the editor, and not a save")
	}
	for _, editing := range []bool{false, true, false} {
		g = opened(t, kept, "")
		if g.Editing() == editing {
			t.Fatalf("editing is %v", editing)
		}
		g.Autosave(folder)
		g.SetEditing(editing)
		kept = autosaved(t, g, folder, "")
	}
}

func TestAWonBattleIsListedAsWon(t *testing.T) {
	path := autosaved(t, inYard(t, ""), t.TempDir(), "gm condition Ram +unconscious")
	if row := (Autosaved{Path: path}).Describe(); !strings.Contains(row, "won by") {
		t.Errorf("the row is %q", row)
	}
}
