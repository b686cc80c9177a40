package node

import (
	"slices"

	"knockback/rules/scenario"
)

// RenamePictures passes the name of every picture in a character or a scene through a change.
func RenamePictures(n scenario.Node, rename func(key, name string) string) scenario.Node {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && n.Text != "" {
		n.Text = rename(key, n.Text)
	}
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = RenamePictures(item, rename)
	}
	return n
}

// PicturesOf gives those of the pictures that a character or a scene names.
func PicturesOf(n scenario.Node, pictures map[string][]byte) map[string][]byte {
	named := map[string][]byte{}
	RenamePictures(n, func(_, name string) string {
		if data, found := pictures[name]; found {
			named[name] = data
		}
		return name
	})
	return named
}
