package game

import (
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"knockback/game/internal/autosave"
	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/rules/scenario"
)

// SaveExtension ends the name of a save.
const SaveExtension = save.Extension

// IsSave reports whether a file is a whole save that this release can read.
func IsSave(path string) bool {
	_, err := save.ReadFile(storage, path)
	return err == nil
}

// openSave opens a save or an autosave. An error is a scenario.Problems.
func openSave(path string) (*Game, error) {
	g := &Game{}
	file, err := save.ReadFile(storage, path)
	if err == nil {
		g.contents, err = file.Restore()
	}
	if err == nil {
		g.autosave, err = autosave.Continue(storage, g.contents, file, path)
	}
	if err != nil {
		return nil, scenario.Problems{{File: path, Cause: err.Error()}}
	}
	switch saved := g.SavePath(); {
	case !file.Autosave:
		g.SetSavePath(path)
	case filepath.Ext(saved) != SaveExtension || !disk.Exists(storage, saved):
		g.autosave.SetSaved("")
	}
	return g, nil
}

// SavePath is the save that the game was opened from or last saved as, if any. An autosave remembers it.
func (g *Game) SavePath() string { return g.autosave.Saved() }

// SetSavePath notes where the game has been saved.
func (g *Game) SetSavePath(path string) { g.autosave.SetSaved(disk.Absolute(path)) }

// Saving notes the game as it stands, and gives a function that writes it as a
// save. That may run on another goroutine while play goes on.
func (g *Game) Saving() func(path string) error { return g.contents.Saving(storage) }

// Extends reports whether the file at path is a save with nothing in its history
// that this game lacks, so that saving over it loses nothing.
func (g *Game) Extends(path string) func() bool { return g.contents.Extends(storage, path) }

// Autosave keeps the game in a folder from its next change on. That replaces any autosave that it continues.
func (g *Game) Autosave(folder string) { g.autosave.Begin(folder) }

// Kept says which file holds the game as it stands, if any does yet, or why none does.
func (g *Game) Kept() (path string, trouble error) { return g.autosave.Kept() }

// Settle waits for what is being written in the background.
func (g *Game) Settle() { g.autosave.Settle() }

// Remarks says what could not be brought back from an autosave.
func (g *Game) Remarks() []string { return g.autosave.Remarks() }

// Editing reports whether the battle is in the editor, or was when it was autosaved.
func (g *Game) Editing() bool { return g.autosave.Editing() }

// SetEditing notes that the editor is entered or left, so that the battle is continued where it was.
func (g *Game) SetEditing(editing bool) { g.autosave.SetEditing(editing) }

// AutosaveFolder is where this user's autosaves are.
func AutosaveFolder() string { return filepath.Join(xdg.DataHome, "knockback", "autosaves") }

// An Autosaved is a battle that can be continued with Open.
type Autosaved struct {
	Path    string
	Changed time.Time
}

// A Standing is how an autosaved battle stands.
type Standing = autosave.Standing

// Autosaves lists those in a folder, the latest first.
func Autosaves(folder string) []Autosaved {
	var all []Autosaved
	for _, listed := range autosave.List(storage, folder) {
		all = append(all, Autosaved(listed))
	}
	return all
}

// Standing tells how the battle stands, at a cost that does not grow with it. It is not known for a damaged file.
func (a Autosaved) Standing() (s Standing, known bool) { return autosave.Glance(storage, a.Path) }

// Describe names the battle and its present moment.
func (a Autosaved) Describe() string { return autosave.Describe(storage, a.Path) }

// Preview opens the battle if it is small enough for that to be quick, and otherwise gives nil.
func (a Autosaved) Preview() *Game {
	if !autosave.Small(storage, a.Path) {
		return nil
	}
	g, _ := openSave(a.Path) // Opening it in earnest says what is wrong.
	return g
}
