package game_test

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"knockback/game"
	"knockback/game/internal/disk"
	"knockback/game/internal/testbed"
)

// A faultyDisk fails to write while it has a fault. An append gets half way first.
type faultyDisk struct {
	disk.System
	fault error
	// slowPictures holds pictures up until it is closed.
	slowPictures chan struct{}
	// pictureFault and flushFault are for those writes alone.
	pictureFault, flushFault error
}

func useFaultyDisk(t *testing.T) *faultyDisk {
	d := &faultyDisk{}
	game.UseDisk(t, d)
	return d
}

func (d *faultyDisk) Replace(path string, data []byte) error {
	if d.fault != nil {
		return d.fault
	}
	return d.System.Replace(path, data)
}

func (d *faultyDisk) Begin(path string, data []byte) error {
	picture := filepath.Base(filepath.Dir(path)) == "pictures"
	if picture && d.slowPictures != nil {
		<-d.slowPictures
	}
	if picture && d.pictureFault != nil {
		return d.pictureFault
	}
	if d.fault != nil {
		return d.fault
	}
	return d.System.Begin(path, data)
}

func (d *faultyDisk) Flush(path string) error { return cmp.Or(d.flushFault, d.System.Flush(path)) }

func (d *faultyDisk) Append(path string, data []byte) error {
	if d.fault != nil {
		_ = d.System.Append(path, data[:len(data)/2])
		return d.fault
	}
	return d.System.Append(path, data)
}

func TestAFullDiskOrReadOnlyFolderKeepsTheGameAndTheOldFile(t *testing.T) {
	for cause, fault := range map[string]error{"the disk is full": syscall.ENOSPC, "read-only": fs.ErrPermission} {
		d, g, folder := useFaultyDisk(t), inAlley(t, ""), t.TempDir()
		kept := autosaved(t, g, folder, "gm place Ram A1")
		path := savedAs(t, g)
		before := testbed.Read(t, path)

		d.fault = &fs.PathError{Op: "write", Path: "x", Err: fault}
		testbed.Must(t, g.Play("gm place Ram A2\ngm place Ram A3"))
		_, autosaveErr := g.Kept()
		_, copyErr := game.KeepOld(path)
		for _, err := range []error{autosaveErr, copyErr, g.Saving()(path), game.Settings{}.Keep(filepath.Join(folder, "settings.toml"))} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
		if testbed.Read(t, path) != before || opened(t, kept, "").Length() != 1 || g.Length() != 3 {
			t.Error("something was lost")
		}

		d.fault = nil
		if autosaved(t, g, folder, "gm place Ram A4"); everything(t, opened(t, kept, "")) != everything(t, g) {
			t.Error("the autosave did not catch up")
		}
	}
}

func TestCommandsDoNotWaitForAPicture(t *testing.T) {
	d, g := useFaultyDisk(t), inAlley(t, "")
	d.slowPictures = make(chan struct{})
	picture := bytes.Repeat([]byte("mat"), 1000)
	g.AddPicture("mat.png", picture)
	g.Autosave(t.TempDir())
	testbed.Must(t, g.Play("gm place Ram A1\ngm place Ram A2"))
	kept, _ := g.Kept()
	if opened(t, kept, "").Length() != 2 {
		t.Error("the commands are not on disk")
	}
	close(d.slowPictures)
	g.Settle()

	// A battle that is continued has its picture from its first command on.
	d.slowPictures = make(chan struct{})
	defer close(d.slowPictures)
	continued := opened(t, kept, "")
	continued.Autosave(filepath.Dir(kept))
	testbed.Must(t, continued.Play("undo"))
	if kept, _ = continued.Kept(); !bytes.Equal(opened(t, kept, "").Picture("mat.png"), picture) {
		t.Error("the picture is lost")
	}
}

func TestATornAutosaveGivesBackAllThatIsWhole(t *testing.T) {
	g, folder := inAlley(t, ""), t.TempDir()
	var ends []int
	var whole string
	for _, line := range []string{"attack Ram Post", "gm place Ram A1", "gm place Ram A2"} {
		whole = testbed.Read(t, autosaved(t, g, folder, line))
		ends = append(ends, strings.LastIndex(whole, "mark "))
	}
	for cut := ends[0]; cut < len(whole); cut += 7 {
		want := 0
		for want < len(ends) && ends[want] <= cut {
			want++
		}
		torn := opened(t, testbed.File(t, "torn.autosave", whole[:cut]+"\x00\x00\x00"), "")
		if torn.Position() != want || len(torn.Remarks()) != 1 {
			t.Fatalf("cut at %d: %d commands, want %d; remarks %q", cut, torn.Position(), want, torn.Remarks())
		}
	}
}

func TestTwoWindowsKeepTheirOwnAutosaves(t *testing.T) {
	folder, one := t.TempDir(), inAlley(t, "")
	first := autosaved(t, one, folder, "gm place Ram A1")
	other := opened(t, first, "")
	second := autosaved(t, other, folder, "gm place Ram B1")
	autosaved(t, one, folder, "gm place Ram A2")
	if everything(t, opened(t, first, "")) != everything(t, one) || everything(t, opened(t, second, "")) != everything(t, other) {
		t.Error("one window wrote over the other")
	}
	testbed.Must(t, os.Remove(first))
	if autosaved(t, one, folder, "gm place Ram A3"); opened(t, first, "").Length() != 3 {
		t.Error("an autosave that was cleared away is not written afresh")
	}
}

func TestAnAutosaveThatHasMovedOnIsNotReplaced(t *testing.T) {
	folder, one := t.TempDir(), inAlley(t, "")
	first := autosaved(t, one, folder, "gm place Ram A1")
	other := opened(t, first, "")
	autosaved(t, one, folder, "gm place Ram A2")
	autosaved(t, other, folder, "gm place Ram B1")
	if everything(t, opened(t, first, "")) != everything(t, one) {
		t.Error("the first window's command is lost")
	}
}

const sittings = 20

func TestTwentySittingsOfABattleLeaveOneAutosave(t *testing.T) {
	for _, bySave := range []bool{false, true} {
		folder, g := t.TempDir(), inAlley(t, "")
		g.AddPicture("mat.png", []byte("mat"))
		other := autosaved(t, inAlley(t, ""), folder, "gm place Ram B1")
		kept := autosaved(t, g, folder, "gm place Ram A1")
		for range sittings {
			if bySave {
				kept = savedAs(t, g)
			}
			g = opened(t, kept, "")
			kept = autosaved(t, g, folder, "gm seed 5")
		}
		if all := game.Autosaves(folder); len(all) != 2 || !disk.Exists(disk.System{}, other) {
			t.Errorf("by a save: %v; the autosaves are %v", bySave, all)
		}
		if last := opened(t, kept, ""); last.Length() != sittings+1 || string(last.Picture("mat.png")) != "mat" {
			t.Errorf("%d commands are kept, and the picture %q", last.Length(), last.Picture("mat.png"))
		}
	}
}

func TestAnAutosaveFromElsewhereBringsItsPictures(t *testing.T) {
	g := inAlley(t, "")
	g.AddPicture("mat.png", []byte("mat"))
	first := autosaved(t, g, t.TempDir(), "gm place Ram A1")
	second := autosaved(t, opened(t, first, ""), t.TempDir(), "gm place Ram A2")
	if string(opened(t, second, "").Picture("mat.png")) != "mat" || !disk.Exists(disk.System{}, first) {
		t.Error("the picture or the first file is lost")
	}
}

func TestABattleIsContinuedInTheEditorOnlyIfItWasLeftThere(t *testing.T) {
	folder, g := t.TempDir(), inAlley(t, "")
	g.Autosave(folder)
	g.SetEditing(true)
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		t.Error("a look at the editor is autosaved")
	}
	kept := autosaved(t, g, folder, "gm place Ram A1")
	if opened(t, savedAs(t, g), "").Editing() || (game.Autosaved{Path: kept}).Describe() != "Alley · in the editor" {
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

func TestGoingBackOrOverToAnotherLineIsAutosaved(t *testing.T) {
	g := inAlley(t, "")
	kept := autosaved(t, g, t.TempDir(), "gm place Ram A1\nundo\ngm place Ram A2")
	for _, step := range []func(){func() { g.Seek(0) }, g.Abandoned()[0].Resume} {
		if step(); everything(t, opened(t, kept, "")) != everything(t, g) {
			t.Errorf("the autosave has not followed play to command %d", g.Position())
		}
	}
}

func TestAContinuedAutosaveStaysUntilTheDriveHasTheNewOne(t *testing.T) {
	d, folder := useFaultyDisk(t), t.TempDir()
	first := autosaved(t, inAlley(t, ""), folder, "gm place Ram A1")
	d.flushFault = syscall.EIO
	if autosaved(t, opened(t, first, ""), folder, "gm place Ram A2"); !disk.Exists(d, first) {
		t.Error("a power cut would now leave neither")
	}
}

func TestContinuingOneOfTwoLikeBattlesLeavesTheOther(t *testing.T) {
	folder := t.TempDir()
	first := autosaved(t, inAlley(t, ""), folder, "gm place Ram A1")
	twin := filepath.Join(folder, "twin.autosave")
	testbed.Write(t, twin, testbed.Read(t, first))
	autosaved(t, opened(t, first, ""), folder, "gm place Ram A2")
	if disk.Exists(disk.System{}, first) || !disk.Exists(disk.System{}, twin) {
		t.Errorf("the autosaves are %v", game.Autosaves(folder))
	}
}

func TestAPictureThatCouldNotBeKeptIsTriedAgain(t *testing.T) {
	d, g, folder := useFaultyDisk(t), inAlley(t, ""), t.TempDir()
	d.pictureFault = syscall.ENOSPC
	g.AddPicture("mat.png", []byte("mat"))
	g.Autosave(folder)
	testbed.Must(t, g.Play("gm place Ram A1"))
	g.Settle()
	if _, err := g.Kept(); err == nil {
		t.Error("nothing is said of the picture")
	}
	d.pictureFault = nil
	if kept := autosaved(t, g, folder, "gm place Ram A2"); string(opened(t, kept, "").Picture("mat.png")) != "mat" {
		t.Error("the picture is lost")
	}
}

func TestAnAutosaveWhosePictureIsDamagedOpensAndSaysSo(t *testing.T) {
	g, folder := inAlley(t, ""), t.TempDir()
	g.AddPicture("mat.png", []byte("mat"))
	kept := autosaved(t, g, folder, "gm place Ram A1")
	pictures, _ := filepath.Glob(filepath.Join(folder, "pictures", "*"))
	testbed.Write(t, pictures[0], "ma")
	g = opened(t, kept, "")
	if said := strings.Join(g.Remarks(), " "); g.Length() != 1 || g.Picture("mat.png") != nil || !strings.Contains(said, "mat.png is missing") {
		t.Errorf("it has %d commands and the picture %q, and says %q", g.Length(), g.Picture("mat.png"), said)
	}
}

func BenchmarkACommandAutosavedWithA20MBPicture(b *testing.B) {
	folder, g := b.TempDir(), inAlley(b, "")
	g.AddPicture("mat.png", make([]byte, 20<<20))
	g.Autosave(folder)
	for n := 0; b.Loop(); n++ {
		testbed.Must(b, g.Play("gm knockback Post 1 toward="+[]string{"N", "S"}[n%2]))
	}
}

func TestAnAutosaveRemembersTheSaveWhileThatIsThere(t *testing.T) {
	g, err := game.Open("loading-dock", nil)
	testbed.Must(t, err)
	g.Autosave(t.TempDir())
	if s := game.NewSitting(g); !s.Do("end Halcyon") {
		t.Fatal(s.Notice())
	}
	saved := filepath.Join(t.TempDir(), "friday"+game.SaveExtension)
	testbed.Must(t, g.Saving()(saved))
	g.SetSavePath(saved)
	g.Settle()
	kept, _ := g.Kept()
	for _, want := range []string{saved, ""} {
		continued, err := game.Open(kept, nil)
		if testbed.Must(t, err); continued.SavePath() != want {
			t.Errorf("it would be saved as %q, not %q", continued.SavePath(), want)
		}
		_ = os.Remove(saved)
	}
}
