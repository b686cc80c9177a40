//go:build !js

package shell

import (
	"image"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/assets/icon"
	"knockback/game"
)

// Arrive tells the desktop, or the page, what it needs of a window that is about to open.
func (w *Window) Arrive() {
	ebiten.SetWindowIcon([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(128)})
}

func (w *Window) pickFiles(title string, kind FileKind, several bool, picked func(paths []string)) {
	w.openPicker(&picker{
		Picker: game.NewPicker(w.Settings.Folder, kind, false),
		title:  title, verb: "Open", picked: picked, several: several,
	})
}

// PickAndOpen asks for any file that can be opened, and hands it to the owner.
func (w *Window) PickAndOpen() {
	w.PickFiles("Open a save or a scenario, or import a file", Openable, w.owner.OpenFiles)
}

// PickSave asks where to write a file. If one is there, a copy is kept before picked is called.
func (w *Window) PickSave(title, suggested string, picked func(path string)) {
	folder := w.Settings.Folder
	if filepath.IsAbs(suggested) {
		folder = filepath.Dir(suggested)
	}
	p := &picker{
		Picker: game.NewPicker(folder, []string{filepath.Ext(suggested)}, true),
		title:  title, verb: "Save", picked: func(paths []string) { picked(paths[0]) }, saving: true,
	}
	w.openPicker(p)
	p.setName(filepath.Base(suggested))
}

// SavedAs tells the user where a file has gone.
func SavedAs(path string) string { return "Saved as " + path }

// tellOfDownloads is for a browser. Here a scenario's pictures are simply beside it.
func (w *Window) tellOfDownloads() {}

// AboutOpening follows the reason why a scenario cannot be opened.
const AboutOpening = ""

func setTitle(title string) { ebiten.SetWindowTitle(title) }
