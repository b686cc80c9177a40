package library

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"knockback/game/internal/disk"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules/scenario"
)

// keepPictures names each by its content. So no file has a say in where we write, and old copies keep theirs.
func (s Shelf) keepPictures(n scenario.Node, pictures map[string][]byte) (scenario.Node, error) {
	var failed error
	n = node.RenamePictures(n, func(_, name string) string {
		data := pictures[name]
		if len(data) == 0 {
			return ""
		}
		sum := sha256.Sum256(data)
		name = fmt.Sprintf("pictures/%x%s", sum[:8], maps.PictureExtension(data))
		if path := filepath.Join(s.folder, name); failed == nil && !disk.Holds(s.disk, path, data) {
			failed = s.keepPicture(path, data)
		}
		return name
	})
	return n, failed
}

// keepPicture also keeps one of that name which someone has painted over.
func (s Shelf) keepPicture(path string, data []byte) error {
	if !disk.Exists(s.disk, path) {
		return s.create(path, data)
	}
	_, err := s.replace(path, data)
	return err
}
