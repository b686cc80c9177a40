package files_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
)

func TestAFileThatIsPickedToBeReplacedIsKeptFirst(t *testing.T) {
	w, u := shelltest.Seated(t)
	path := paneltest.File(t, "log.txt", "last week")
	w.Saver.PickPath("Export", path, func(path string) {
		w.Saver.Export(path, func() ([]byte, error) { return []byte("tonight"), nil })
	})
	u.Click("Replace")
	u.UntilSees("Saved as")
	for name, want := range map[string]string{"log.txt": "tonight", "log (old).txt": "last week"} {
		if got, err := os.ReadFile(filepath.Join(filepath.Dir(path), name)); string(got) != want {
			t.Errorf("%s holds %q: %v", name, got, err)
		}
	}
}

func TestAnExportThatFailsSaysSo(t *testing.T) {
	w, u := shelltest.Seated(t)
	w.Saver.Export(filepath.Join(paneltest.File(t, "no folder", ""), "log.txt"), func() ([]byte, error) { return nil, nil })
	w.Chores.Wait()
	u.Wait(time.Second)
	u.Sees("That was not saved")
	u.SeesNo("Saved as")
}
