package disk

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"knockback/rules/scenario"
)

// LargestFile is the most that is read of any file, in bytes.
const LargestFile = 1 << 30

// Exists reports whether there is a file or a folder at a path.
func Exists(d Disk, path string) bool {
	_, err := d.Stat(path)
	return err == nil
}

// Holds reports whether a file has just those bytes.
func Holds(d Disk, path string, data []byte) bool {
	there, err := d.Read(path, int64(len(data))+1)
	return err == nil && bytes.Equal(there, data)
}

// Absolute is a path from the root, or as it was if the working folder is gone.
func Absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return whole
}

// Unwritten words the error of a write for a player. It is nil if err is.
func Unwritten(path string, err error) error {
	if err == nil {
		return nil
	}
	return scenario.Problem{File: path, Cause: "this could not be written: " + Cause(err)}
}

// Unread words the error of a read for a player.
func Unread(path string, err error) error {
	return scenario.Problem{File: path, Cause: "this could not be read: " + Cause(err)}
}

// KeepOld copies a file to its OldName, and gives the copy's path. Where there is nothing to keep, that is empty.
func KeepOld(d Disk, path string) (string, error) {
	entry, err := d.Stat(path)
	if err != nil || entry.Size == 0 || entry.Folder {
		return "", nil //nolint:nilerr // Writing there will say what is wrong.
	}
	data, err := d.Read(path, LargestFile+1)
	if err == nil && len(data) > LargestFile {
		err = errors.New("it is too large")
	}
	old := OldName(d, path)
	if err == nil {
		err = d.Replace(old, data)
	}
	if err != nil {
		const left = "this is left as it was, since no copy of it could be kept: "
		return "", scenario.Problem{File: path, Cause: left + Cause(err)}
	}
	d.CopyMode(path, old)
	return old, nil
}

// OldName is "name (old).ext", or the like if that is taken.
func OldName(d Disk, path string) string {
	extension := filepath.Ext(path)
	stem := path[:len(path)-len(extension)]
	old := stem + " (old)" + extension
	for n := 2; Exists(d, old); n++ {
		old = fmt.Sprintf("%s (old %d)%s", stem, n, extension)
	}
	return old
}
