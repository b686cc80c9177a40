package library

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"knockback/rules/scenario"
)

// Renamed passes the name of every picture in a character or a scene through a change.
func Renamed(n scenario.Node, rename func(name string) string) scenario.Node {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && n.Text != "" {
		n.Text = rename(n.Text)
	}
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = Renamed(item, rename)
	}
	return n
}

// keepPictures names each by its content. So no file has a say in where we write, and old copies keep theirs.
func (s Shelf) keepPictures(n scenario.Node, pictures map[string][]byte) (scenario.Node, error) {
	var failed error
	n = Renamed(n, func(name string) string {
		data := pictures[name]
		if len(data) == 0 {
			return ""
		}
		sum := sha256.Sum256(data)
		name = fmt.Sprintf("pictures/%x.%s", sum[:8], pictureEnding(data))
		if path := filepath.Join(s.folder, name); failed == nil && !s.holds(path, data) {
			failed = s.keepPicture(path, data)
		}
		return name
	})
	return n, failed
}

// keepPicture also keeps one of that name which someone has painted over.
func (s Shelf) keepPicture(path string, data []byte) error {
	if _, err := s.disk.Stat(path); err != nil {
		return s.create(path, data)
	}
	_, err := s.replace(path, data)
	return err
}

func pictureEnding(data []byte) string {
	for start, ending := range map[string]string{"\xff\xd8": "jpg", "RIFF": "webp"} {
		if bytes.HasPrefix(data, []byte(start)) {
			return ending
		}
	}
	return "png"
}
