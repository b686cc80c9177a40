//go:build unix

package disk

import (
	"os"
	"path/filepath"
	"testing"

	"knockback/game/internal/testbed"
)

func TestAFileIsReplacedThroughALinkToIt(t *testing.T) {
	path, link := testbed.File(t, "battle", "old"), filepath.Join(t.TempDir(), "link")
	testbed.Must(t, os.Symlink(path, link))
	testbed.Must(t, System{}.Replace(link, []byte("new")))
	if _, err := os.Readlink(link); err != nil || testbed.Read(t, path) != "new" {
		t.Errorf("the file has %q, and the link gives %v", testbed.Read(t, path), err)
	}
}

func TestAPrivateFileAndItsOldCopyStayPrivate(t *testing.T) {
	path := testbed.File(t, "battle", "old")
	old, err := KeepOld(System{}, path)
	testbed.Must(t, err)
	testbed.Must(t, System{}.Replace(path, []byte("new")))
	for _, file := range []string{path, old} {
		info, err := os.Stat(file)
		if testbed.Must(t, err); info.Mode().Perm() != 0o600 {
			t.Errorf("%s is %v", file, info.Mode())
		}
	}
}
