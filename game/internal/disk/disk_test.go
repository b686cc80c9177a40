package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"knockback/game/internal/testbed"
)

func TestAWriteThatFailsHalfWayLeavesOnlyTheOldFile(t *testing.T) {
	path := testbed.File(t, "battle", "old")
	err := System{}.Stream(path, func(file io.Writer) error {
		_, err := io.WriteString(file, "half")
		return errors.Join(err, syscall.ENOSPC)
	})
	left, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, syscall.ENOSPC) || testbed.Read(t, path) != "old" || len(left) != 1 {
		t.Errorf("it gives %v, and leaves %q among %v", err, testbed.Read(t, path), left)
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := testbed.File(t, "battle", "old")
	testbed.Must(t, os.Chmod(path, 0o400))
	if err := (System{}).Replace(path, []byte("new")); !errors.Is(err, fs.ErrPermission) || testbed.Read(t, path) != "old" {
		t.Errorf("it gives %v, and leaves %q", err, testbed.Read(t, path))
	}
}
