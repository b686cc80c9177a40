package scenefile

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"knockback/game"
	"knockback/rules/scenario"
)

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
	if filepath.IsLocal(name) && holds(filepath.Join(folder, name), data) {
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
	name = fmt.Sprintf("%s-%x.%s", purpose, sum[:6], ending)
	if holds(filepath.Join(folder, name), data) {
		return name, nil
	}
	return name, game.WriteFile(filepath.Join(folder, name), data)
}
