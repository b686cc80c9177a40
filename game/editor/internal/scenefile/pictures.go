package scenefile

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"knockback/game"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules/scenario"
)

// savePictures writes the pictures that a scenario names, and gives it with their new names.
func savePictures(s scenario.Node, folder string, picture func(string) []byte) (_ scenario.Node, err error) {
	s = node.RenamePictures(s, func(key, name string) string {
		if data := picture(name); len(data) > 0 && err == nil {
			name, err = savePicture(folder, key, name, data)
		}
		return name
	})
	return s, err
}

// savePicture keeps a name that already leads to the picture. Otherwise the
// name comes from the content, so that no file has a say in where we write.
func savePicture(folder, key, name string, data []byte) (string, error) {
	if filepath.IsLocal(name) && holds(filepath.Join(folder, name), data) {
		return name, nil
	}
	sum := sha256.Sum256(data)
	name = fmt.Sprintf("%s-%x%s", key, sum[:6], maps.PictureExtension(data))
	if holds(filepath.Join(folder, name), data) {
		return name, nil
	}
	return name, game.WriteFile(filepath.Join(folder, name), data)
}
