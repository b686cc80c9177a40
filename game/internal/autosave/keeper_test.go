package autosave

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
)

// kept autosaves the yard with a picture, after some lines.
func kept(t *testing.T, folder string, mat []byte, lines ...string) (path string) {
	t.Helper()
	steps := testbed.Steps(t, lines...)
	contents := save.New(testbed.Scenario(t), steps[0])
	contents.Pictures.Add("mat.png", mat)
	k := New(disk.System{}, contents)
	k.Begin(folder)
	for _, step := range steps[1:] {
		testbed.Must(t, contents.Timeline.Commit(step))
	}
	k.Keep()
	k.Settle()
	path, err := k.Kept()
	testbed.Must(t, err)
	return path
}

func TestTheLatestAutosavesAreKept(t *testing.T) {
	folder := t.TempDir()
	if kept(t, folder, nil) != "" {
		t.Error("a battle that was only looked at is autosaved")
	}
	var latest string
	for n := range mostKept + 3 {
		mat := fmt.Append(nil, n)
		latest = kept(t, folder, mat, "gm place Ace A1")
		then := time.Now().Add(time.Duration(n-100) * strayTime)
		testbed.Must(t, os.Chtimes(latest, then, then))
		testbed.Must(t, os.Chtimes(picture{Sum: sumOf(mat)}.path(folder), then, then))
	}
	all := List(disk.System{}, folder)
	pictures, _ := os.ReadDir(filepath.Join(folder, pictureFolder))
	if len(all) != mostKept || len(pictures) != mostKept || all[0].Path != latest {
		t.Errorf("%d autosaves and %d pictures; the first is %v", len(all), len(pictures), all[0])
	}
	if got := Describe(disk.System{}, latest); got != "Yard · Turn 1 · Segment 12" {
		t.Errorf("the latest is %q", got)
	}
}

func TestAPicturesSumIsNeverReadAsAPath(t *testing.T) {
	folder := t.TempDir()
	testbed.Write(t, filepath.Join(folder, "other"), "one")
	if data, _ := (picture{Sum: "../other"}).read(disk.System{}, folder); data != nil {
		t.Errorf("%q was read", data)
	}
}

func TestAnAutosaveThatCannotBeReadIsNeverClearedAway(t *testing.T) {
	newer := testbed.File(t, "newer"+extension, "what a later release has written")
	if kept(t, filepath.Dir(newer), nil, "gm place Ace A1"); !disk.Exists(disk.System{}, newer) {
		t.Error("it has gone")
	}
}

// picky has no room for one picture.
type picky struct {
	disk.System
	refused string
}

func (p picky) Begin(path string, data []byte) error {
	if string(data) == p.refused {
		return syscall.ENOSPC
	}
	return p.System.Begin(path, data)
}

func TestOnePictureThatIsKeptDoesNotHideAnotherThatIsNot(t *testing.T) {
	k := New(picky{refused: "large"}, save.New(testbed.Scenario(t), testbed.Steps(t)[0]))
	k.Begin(t.TempDir())
	k.keepPicture("roof.png", []byte("large"))
	k.keepPicture("mat.png", []byte("small"))
	if _, trouble := k.Kept(); trouble == nil {
		t.Error("nothing is said of the roof")
	}
	k.disk = disk.System{}
	k.keepPicture("roof.png", []byte("large"))
	if _, trouble := k.Kept(); trouble != nil {
		t.Errorf("with both kept: %v", trouble)
	}
}
