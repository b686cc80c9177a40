package picker

import (
	"os"
	"path/filepath"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/testbed"
)

// tempDir is t.TempDir, which fails under Wine 8 as it clears up. The release's tests run these there.
func tempDir(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "picker") //nolint:usetesting // See above.
	testbed.Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func cluttered(t *testing.T) (folder string) {
	t.Helper()
	folder = tempDir(t)
	testbed.Must(t, os.Mkdir(filepath.Join(folder, "more"), 0o750))
	for _, name := range []string{"Dock.TOML", "alley.toml", "notes.txt", ".hidden.toml"} {
		testbed.Write(t, filepath.Join(folder, name), "x")
	}
	return folder
}

func TestThePickerFindsAFileToOpen(t *testing.T) {
	folder := cluttered(t)
	dock := filepath.Join(folder, "Dock.TOML")
	p := New(disk.System{}, folder, []string{".toml"}, false)
	if e := p.Entries; len(e) != 3 || e[0].Name != "more" || e[1].Name != "alley.toml" || e[2].Path != dock {
		t.Errorf("the entries are %v", e)
	}
	paths := map[string]string{"alley": filepath.Join(folder, "alley.toml"), ` "` + dock + `" `: dock, "none": "", "": ""}
	for typed, want := range paths {
		if got := p.Choose(typed); got != want || got == "" && p.Trouble == "" {
			t.Errorf("%q gives %q, %q", typed, got, p.Trouble)
		}
	}
	if p.Choose("more") != "" || p.Folder != filepath.Join(folder, "more") {
		t.Errorf("the picker is in %s", p.Folder)
	}
}

func TestThePickerSaysWhereANameIsSavedAndWhatThatReplaces(t *testing.T) {
	folder := cluttered(t)
	p := New(disk.System{}, folder, []string{".toml"}, true)
	if p.Choose("Vol. 2") != filepath.Join(folder, "Vol. 2.toml") || p.Choose("none/new") != "" {
		t.Error("a typed name is not saved where it says")
	}
	if p.Replaces("new") != "" || p.Replaces("alley") != "alley (old).toml" {
		t.Error("the picker does not say what it would replace")
	}
}
