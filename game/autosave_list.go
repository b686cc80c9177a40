package game

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"knockback/game/internal/save"
)

const (
	autosaveExtension = ".autosave"
	autosavesKept     = 20
	// strayTime is how long a file that no autosave names is left, in case one is about to.
	strayTime = 24 * time.Hour
)

// AutosaveFolder is where this user's autosaves are.
func AutosaveFolder() string { return filepath.Join(xdg.DataHome, "knockback", "autosaves") }

// An Autosaved is a battle that can be continued with Open.
type Autosaved struct {
	Path    string
	Changed time.Time
}

// Autosaves lists those in a folder, the latest first.
func Autosaves(folder string) []Autosaved {
	entries, _ := storage.List(folder) // No folder, no autosaves.
	var all []Autosaved
	for _, entry := range entries {
		if !entry.Folder && filepath.Ext(entry.Name) == autosaveExtension {
			all = append(all, Autosaved{filepath.Join(folder, entry.Name), entry.Changed})
		}
	}
	slices.SortFunc(all, func(a, b Autosaved) int { return cmp.Or(b.Changed.Compare(a.Changed), strings.Compare(b.Path, a.Path)) })
	return all
}

// prune clears away the autosave that this one continues and the oldest ones, and the pictures that only
// they had. What cannot be removed does no harm. A window whose file goes writes it afresh.
func (a *autosave) prune() {
	folder, inUse, later := filepath.Dir(a.path), map[string]bool{}, 0
	for _, autosaved := range Autosaves(folder) {
		file, err := readSave(autosaved.Path)
		switch {
		case err != nil:
			continue // It may be a newer release's.
		case autosaved.Path != a.path && a.origin.outdates(autosaved.Path, file):
			if storage.Flush(a.path) == nil { // A power cut must leave one of the two.
				_ = storage.Remove(autosaved.Path)
			}
		case later >= autosavesKept:
			_ = storage.Remove(autosaved.Path)
			continue
		default:
			later++
		}
		for _, record := range file.Records {
			var kept keptPicture
			if record.Kind == save.PictureSum && json.Unmarshal(record.Data, &kept) == nil {
				inUse[kept.Sum] = true
			}
		}
	}
	removeStrays(filepath.Join(folder, pictureFolder), func(name string) bool { return !inUse[name] })
	removeStrays(folder, func(name string) bool { return filepath.Ext(name) == ".part" })
}

func removeStrays(folder string, stray func(name string) bool) {
	entries, _ := storage.List(folder)
	for _, entry := range entries {
		if stray(entry.Name) && time.Since(entry.Changed) > strayTime {
			_ = storage.Remove(filepath.Join(folder, entry.Name))
		}
	}
}
