package game

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"knockback/game/internal/disk"
)

// A faultyDisk fails to write while it has a fault. An append gets half way first.
type faultyDisk struct {
	disk.System
	fault error
	// slowPictures holds pictures up until it is closed.
	slowPictures chan struct{}
}

func useFaultyDisk(t *testing.T) *faultyDisk {
	d := &faultyDisk{}
	storage = d
	t.Cleanup(func() { storage = disk.System{} })
	return d
}

func (d *faultyDisk) Replace(path string, data []byte) error {
	if d.fault != nil {
		return d.fault
	}
	return d.System.Replace(path, data)
}

func (d *faultyDisk) Begin(path string, data []byte) error {
	if d.slowPictures != nil && filepath.Base(filepath.Dir(path)) == "pictures" {
		<-d.slowPictures
	}
	if d.fault != nil {
		return d.fault
	}
	return d.System.Begin(path, data)
}

func (d *faultyDisk) Append(path string, data []byte) error {
	if d.fault != nil {
		_ = d.System.Append(path, data[:len(data)/2])
		return d.fault
	}
	return d.System.Append(path, data)
}

func autosaved(t testing.TB, g *Game, folder, script string) (path string) {
	t.Helper()
	g.Autosave(folder)
	must(t, g.Play(script))
	g.Settle()
	path, err := g.Kept()
	must(t, err)
	return path
}

func TestAFullDiskOrReadOnlyFolderKeepsTheGameAndTheOldFile(t *testing.T) {
	for cause, fault := range map[string]error{"the disk is full": syscall.ENOSPC, "read-only": fs.ErrPermission} {
		d, g, folder := useFaultyDisk(t), inYard(t, ""), t.TempDir()
		kept := autosaved(t, g, folder, "gm place Ram A1")
		path := savedAs(t, g)
		before := contentOf(t, path)

		d.fault = &fs.PathError{Op: "write", Path: "x", Err: fault}
		must(t, g.Play("gm place Ram A2\ngm place Ram A3"))
		_, autosaveErr := g.Kept()
		_, copyErr := KeepOld(path)
		for _, err := range []error{autosaveErr, copyErr, g.Saving()(path), Settings{}.Keep(filepath.Join(folder, "settings.toml"))} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
		if contentOf(t, path) != before || opened(t, kept, "").Length() != 1 || g.Length() != 3 {
			t.Error("something was lost")
		}

		d.fault = nil
		if autosaved(t, g, folder, "gm place Ram A4"); everything(t, opened(t, kept, "")) != everything(t, g) {
			t.Error("the autosave did not catch up")
		}
	}
}

func TestCommandsDoNotWaitForAPicture(t *testing.T) {
	d, g := useFaultyDisk(t), inYard(t, "")
	d.slowPictures = make(chan struct{})
	picture := bytes.Repeat([]byte("mat"), 1000)
	g.AddPicture("mat.png", picture)
	g.Autosave(t.TempDir())
	must(t, g.Play("gm place Ram A1\ngm place Ram A2"))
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
	must(t, continued.Play("undo"))
	if kept, _ = continued.Kept(); !bytes.Equal(opened(t, kept, "").Picture("mat.png"), picture) {
		t.Error("the picture is lost")
	}
}

func TestATornAutosaveGivesBackAllThatIsWhole(t *testing.T) {
	g, folder := inYard(t, ""), t.TempDir()
	var ends []int
	var whole string
	for _, line := range []string{"attack Ram Post", "gm place Ram A1", "gm place Ram A2"} {
		whole = contentOf(t, autosaved(t, g, folder, line))
		ends = append(ends, strings.LastIndex(whole, "mark "))
	}
	for cut := ends[0]; cut < len(whole); cut += 7 {
		want := 0
		for want < len(ends) && ends[want] <= cut {
			want++
		}
		torn := opened(t, fileWith(t, "torn.autosave", whole[:cut]+"\x00\x00\x00"), "")
		if torn.Position() != want || len(torn.Remarks()) != 1 {
			t.Fatalf("cut at %d: %d commands, want %d; remarks %q", cut, torn.Position(), want, torn.Remarks())
		}
	}
}

func TestTwoWindowsKeepTheirOwnAutosaves(t *testing.T) {
	folder, one := t.TempDir(), inYard(t, "")
	first := autosaved(t, one, folder, "gm place Ram A1")
	other := opened(t, first, "")
	second := autosaved(t, other, folder, "gm place Ram B1")
	autosaved(t, one, folder, "gm place Ram A2")
	if everything(t, opened(t, first, "")) != everything(t, one) || everything(t, opened(t, second, "")) != everything(t, other) {
		t.Error("one window wrote over the other")
	}
	must(t, os.Remove(first))
	if autosaved(t, one, folder, "gm place Ram A3"); opened(t, first, "").Length() != 3 {
		t.Error("an autosave that was cleared away is not written afresh")
	}
}

func BenchmarkACommandAutosavedWithA20MBPicture(b *testing.B) {
	folder, g := b.TempDir(), inYard(b, "")
	g.AddPicture("mat.png", make([]byte, 20<<20))
	g.Autosave(folder)
	for n := 0; b.Loop(); n++ {
		must(b, g.Play("gm knockback Post 1 toward="+[]string{"N", "S"}[n%2]))
	}
}
