package maps

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

// Save writes a scenario to a file, with its pictures beside it. A file that is
// already there and that Write did not make may hold comments, so it is first
// copied to the path that kept gives. After an error the old file is as it was.
func Save(path string, s scenario.Node, picture func(name string) []byte) (kept string, err error) {
	s, err = savePictures(s, filepath.Dir(path), picture)
	if err == nil {
		kept, err = keepTyped(path)
	}
	if err == nil {
		err = replaceFile(path, Write(s))
	}
	if err != nil {
		for inner := err; inner != nil; inner = errors.Unwrap(inner) {
			err = inner
		}
		return "", problem(path, "the scenario could not be saved: "+err.Error())
	}
	return kept, nil
}

// savePictures writes the pictures that a node names, and gives it with their new names.
func savePictures(n scenario.Node, folder string, picture func(string) []byte) (_ scenario.Node, err error) {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && len(picture(n.Text)) > 0 {
		n.Text, err = savePicture(folder, key, n.Text, picture(n.Text))
		return n, err
	}
	n.Items = slices.Clone(n.Items)
	for i := 0; i < len(n.Items) && err == nil; i++ {
		n.Items[i], err = savePictures(n.Items[i], folder, picture)
	}
	return n, err
}

// savePicture keeps a name that already leads to the picture. Otherwise the
// name comes from the content, so that no file has a say in where we write.
func savePicture(folder, purpose, name string, data []byte) (string, error) {
	holds := func(name string) bool {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
			return false
		}
		there, err := os.ReadFile(path)
		return err == nil && bytes.Equal(there, data)
	}
	if filepath.IsLocal(name) && holds(name) {
		return name, nil
	}
	ending := "png"
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		ending = "jpg"
	case bytes.HasPrefix(data, []byte("RIFF")):
		ending = "webp"
	}
	sum := sha256.Sum256(data)
	if name = fmt.Sprintf("%s-%x.%s", purpose, sum[:6], ending); holds(name) {
		return name, nil
	}
	return name, replaceFile(filepath.Join(folder, name), data)
}

// keepTyped copies a file aside, unless Write would give back every byte of it.
func keepTyped(path string) (kept string, err error) {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	if read, _ := plaintoml.Parse(path, string(old)); bytes.Equal(Write(read), old) {
		return "", nil
	}
	kept = stem(path) + "-typed" + extension
	for n := 2; n < 1000 && exists(kept); n++ {
		kept = fmt.Sprint(stem(path), "-typed-", n, extension)
	}
	if exists(kept) {
		return "", errors.New("there is no free name under which to keep the old file")
	}
	return kept, replaceFile(kept, old)
}

// replaceFile puts a whole file in place, or leaves what was there.
func replaceFile(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".knockback-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // It is gone already if all went well.
	_ = file.Chmod(0o644)                         // Some disks have no permissions to set.
	_, err = file.Write(data)
	for _, next := range []error{file.Sync(), file.Close()} {
		if err == nil {
			err = next
		}
	}
	if err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
