//go:build !js

package files

import (
	"path/filepath"

	"knockback/render/internal/shell/picker"
)

// request begins in the folder that was last picked from.
func (c *Chooser) request(title string, kind Kind, picked func(paths []string)) picker.Request {
	remember := func(paths []string) {
		c.Settings.Folder = filepath.Dir(paths[0])
		c.Settings.Keep()
		picked(paths)
	}
	return picker.Request{
		Title: title, Folder: c.Settings.Folder, Extensions: kind, Leave: c.Dialogs.Close, Picked: remember,
	}
}

func (c *Chooser) toOpen(title string, kind Kind, several bool, picked func(paths []string)) {
	r := c.request(title, kind, picked)
	if several {
		r.Tickable = Storeys.Has
	}
	c.Dialogs.Open(picker.ToOpen(r))
}

// toSave keeps a copy of any file that is in the way, before picked is called.
func (c *Chooser) toSave(title, suggested string, picked func(path string)) {
	r := c.request(title, Kind{filepath.Ext(suggested)}, func(paths []string) { picked(paths[0]) })
	if filepath.IsAbs(suggested) {
		r.Folder = filepath.Dir(suggested)
	}
	c.Dialogs.Open(picker.ToSave(r, filepath.Base(suggested)))
}

// SavedAs tells the user where a file has gone.
func SavedAs(path string) string { return "Saved as " + path }

// TellOfDownloads is for a browser. Here a scenario's pictures are simply beside it.
func (c *Chooser) TellOfDownloads() {}

// AboutOpening follows the reason why a scenario cannot be opened.
const AboutOpening = ""
