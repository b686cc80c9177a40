package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
)

// An installed build runs on a desktop, and keeps its files under a home folder.
type installed struct {
	desk *desk
	home string
	// screenshots is the folder that they go to.
	screenshots string
}

// settle asks for a screenshot, which comes when all before it has been taken.
func (i installed) settle() {
	d := i.desk
	d.Helper()
	d.xdotool("key", "F12")
	check(d.T, os.Remove(d.appears(filepath.Join(i.screenshots, "knockback-*.png"))))
}

func (i installed) holds(text string) bool {
	files, _ := filesUnder(os.DirFS(i.home), ".") // One may go while they are read.
	return slices.ContainsFunc(files, func(f file) bool {
		return filepath.Ext(f.name) != ".part" && bytes.Contains(f.data, []byte(text))
	})
}
