package game_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
)

// asReleased writes an autosave again as the first release did, with no standing.
func asReleased(t *testing.T, path string) game.Autosaved {
	file, err := save.ReadFile(disk.System{}, path)
	testbed.Must(t, err)
	records := slices.DeleteFunc(file.Records, func(r save.Record) bool { return r.Kind == save.Standing })
	return game.Autosaved{Path: testbed.File(t, "old.autosave", string(save.Append(save.Begin(save.Autosave), records...)))}
}

func TestAnAutosaveIsDescribedAsItNowStands(t *testing.T) {
	folder, g := t.TempDir(), inAlley(t, "")
	for _, c := range []struct{ script, want string }{
		{"end Ram\nend Post", "Alley · Turn 2 · Segment 3"},
		{"undo", "Alley · Turn 1 · Segment 12"},
		{"redo", "Alley · Turn 2 · Segment 3"},
	} {
		path := autosaved(t, g, folder, c.script)
		for _, a := range []game.Autosaved{{Path: path}, asReleased(t, path)} {
			if got := a.Describe(); got != c.want {
				t.Errorf("after %q, %s is %q, want %q", c.script, filepath.Base(a.Path), got, c.want)
			}
		}
	}
	if got := (game.Autosaved{Path: testbed.File(t, "a.autosave", "hello")}).Describe(); got != "Cannot be opened" {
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
	g := inAlley(t, "")
	g.AddPicture("mat.png", []byte("mat"))
	long := "gm seed 5 # " + strings.Repeat("x", 50<<10) + "\n"
	path := autosaved(t, g, t.TempDir(), strings.Repeat(long, 11))
	cases := map[string]game.Autosaved{"Alley · Turn 1 · Segment 12": {Path: path}, "Alley": asReleased(t, path)}
	for want, a := range cases {
		d := &meteredDisk{}
		game.UseDisk(t, d)
		if got := a.Describe(); got != want || a.Preview() != nil || d.read > 32<<10 {
			t.Errorf("got %q for %d bytes read, want %q", got, d.read, want)
		}
	}
}

func TestAWonBattleIsListedAsWon(t *testing.T) {
	path := autosaved(t, inAlley(t, ""), t.TempDir(), "gm condition Ram +unconscious")
	if row := (game.Autosaved{Path: path}).Describe(); !strings.Contains(row, "won by") {
		t.Errorf("the row is %q", row)
	}
}
