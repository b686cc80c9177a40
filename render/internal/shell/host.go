//go:build !js

package shell

import (
	"image"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/assets/icon"
	"knockback/render/internal/shell/picker"
)

// Arrive tells the desktop, or the page, what it needs of a window that is about to open.
func (w *Window) Arrive() {
	ebiten.SetWindowIcon([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(128)})
}

// request begins in the folder that was last picked from.
func (w *Window) request(title string, kind FileKind, picked func(paths []string)) picker.Request {
	remember := func(paths []string) {
		w.Settings.Folder = filepath.Dir(paths[0])
		w.KeepSettings()
		picked(paths)
	}
	return picker.Request{Title: title, Folder: w.Settings.Folder, Extensions: kind, Leave: w.Close, Picked: remember}
}

func (w *Window) pickFiles(title string, kind FileKind, several bool, picked func(paths []string)) {
	r := w.request(title, kind, picked)
	if several {
		r.Tickable = StoreyFiles.Has
	}
	w.Open(picker.ToOpen(r))
}

// PickAndOpen asks for any file that can be opened, and hands it to the owner.
func (w *Window) PickAndOpen() {
	w.PickFiles("Open a save or a scenario, or import a file", openable, w.owner.OpenFiles)
}

// PickSave asks where to write a file. If one is there, a copy is kept before picked is called.
func (w *Window) PickSave(title, suggested string, picked func(path string)) {
	r := w.request(title, FileKind{filepath.Ext(suggested)}, func(paths []string) { picked(paths[0]) })
	if filepath.IsAbs(suggested) {
		r.Folder = filepath.Dir(suggested)
	}
	w.Open(picker.ToSave(r, filepath.Base(suggested)))
}

// SavedAs tells the user where a file has gone.
func SavedAs(path string) string { return "Saved as " + path }

// tellOfDownloads is for a browser. Here a scenario's pictures are simply beside it.
func (w *Window) tellOfDownloads() {}

// AboutOpening follows the reason why a scenario cannot be opened.
const AboutOpening = ""

func setTitle(title string) { ebiten.SetWindowTitle(title) }
