package game

import (
	"os"
	"path/filepath"
	"testing"
)

func TestThePickerFindsItsWay(t *testing.T) {
	dock := fileWith(t, "Dock.TOML", "x")
	folder := filepath.Dir(dock)
	must(t, os.Mkdir(filepath.Join(folder, "more"), 0o750))
	for _, name := range []string{"alley.toml", "notes.txt", ".hidden.toml"} {
		must(t, WriteFile(filepath.Join(folder, name), []byte("x")))
	}
	p := NewPicker(folder, []string{".toml"}, false)
	if e := p.Entries; len(e) != 3 || e[0].Name != "more" || e[1].Name != "alley.toml" || e[2].Path != dock {
		t.Errorf("the entries are %v", e)
	}
	for typed, want := range map[string]string{"alley": filepath.Join(folder, "alley.toml"), ` "` + dock + `" `: dock, "none": "", "": ""} {
		if got := p.Choose(typed); got != want || got == "" && p.Trouble == "" {
			t.Errorf("%q gives %q, %q", typed, got, p.Trouble)
		}
	}
	if p.Choose("more") != "" || p.Folder != filepath.Join(folder, "more") {
		t.Errorf("the picker is in %s", p.Folder)
	}

	p = NewPicker(folder, []string{".toml"}, true)
	if p.Choose("Vol. 2") != filepath.Join(folder, "Vol. 2.toml") || p.Choose("none/new") != "" {
		t.Error("a typed name is not saved where it says")
	}
	if p.Replaces("new") != "" || p.Replaces("alley") != "alley (old).toml" {
		t.Error("the picker does not say what it would replace")
	}
}
