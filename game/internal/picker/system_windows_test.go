package picker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/testbed"
)

func TestDrivesAreOfferedAndTyped(t *testing.T) {
	folder := tempDir(t)
	drive := filepath.VolumeName(folder)
	for _, root := range roots() {
		offered := slices.ContainsFunc(UsualFolders(disk.System{}), func(e Entry) bool { return e.Path == root.Path })
		if _, err := os.Stat(root.Path); offered != (err == nil) {
			t.Errorf("%s is offered: %v, and looking at it gives %v", root.Path, offered, err)
		}
	}
	for typed, want := range map[string]string{
		drive: drive + `\`, strings.ToLower(drive) + "/": drive + `\`, `\`: drive + `\`,
		filepath.Dir(folder)[len(drive):]: filepath.Dir(folder), "..": filepath.Dir(folder),
	} {
		p := New(disk.System{}, folder, []string{".toml"}, false)
		if p.Choose(typed); p.Folder != want || p.Trouble != "" {
			t.Errorf("%s leads to %s. %s", typed, p.Folder, p.Trouble)
		}
	}
}

func TestHiddenFoldersAreLeftOut(t *testing.T) {
	folder := tempDir(t)
	for _, name := range []string{"$Recycle.Bin", "Maps"} {
		testbed.Must(t, os.Mkdir(filepath.Join(folder, name), 0o750))
	}
	bin, err := syscall.UTF16PtrFromString(filepath.Join(folder, "$Recycle.Bin"))
	testbed.Must(t, err)
	testbed.Must(t, syscall.SetFileAttributes(bin, syscall.FILE_ATTRIBUTE_HIDDEN))
	if e := New(disk.System{}, folder, nil, false).Entries; len(e) != 1 || e[0].Name != "Maps" {
		t.Errorf("the entries are %v", e)
	}
}

func TestANameThatWindowsForbidsIsRefused(t *testing.T) {
	for _, name := range []string{"Act 2: the docks", "Who is Ember?", "con"} {
		p := New(disk.System{}, tempDir(t), []string{".knockback"}, true)
		if path := p.Choose(name); path != "" || !strings.HasPrefix(p.Trouble, "Windows") {
			t.Errorf("%s gives %q, %q", name, path, p.Trouble)
		}
	}
}
