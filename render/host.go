//go:build !js

package render

import (
	"image"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/assets/icon"
	"knockback/game"
)

// arrive tells the desktop, or the page, what it needs of a window that is about to open.
func (w *window) arrive() {
	ebiten.SetWindowIcon([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(128)})
}

// pickFile asks for a file to open.
func (w *window) pickFile(title string, extensions []string, picked func(path string)) {
	w.openPicker(&picker{Picker: game.NewPicker(w.settings.Folder, extensions, false), title: title, verb: "Open", picked: picked})
}

func (w *window) pickAndOpen() {
	w.pickFile("Open a save or a scenario, or import a file", openable, w.openFile)
}

// pickSave asks where to write a file. If one is there, a copy is kept before picked is called.
func (w *window) pickSave(title, suggested string, picked func(path string)) {
	folder := w.settings.Folder
	if filepath.IsAbs(suggested) {
		folder = filepath.Dir(suggested)
	}
	p := &picker{Picker: game.NewPicker(folder, []string{filepath.Ext(suggested)}, true), title: title, verb: "Save", picked: picked, saving: true}
	w.openPicker(p)
	p.setName(filepath.Base(suggested))
}

func savedAs(path string) string { return "Saved as " + path }

// tellOfDownloads is for a browser. Here a scenario's pictures are simply beside it.
func (w *window) tellOfDownloads() {}

// aboutOpening follows the reason why a scenario cannot be opened.
const aboutOpening = ""

func setTitle(title string) { ebiten.SetWindowTitle(title) }
