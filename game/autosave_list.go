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
	"knockback/rules/scenario"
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

// Describe names the battle and its latest moment, without the work of opening it.
func (a Autosaved) Describe() string {
	file, err := readSave(a.Path)
	var written scenario.Node
	var latest struct{ When string }
	if err != nil || len(file.Records) == 0 || json.Unmarshal(file.Records[0].Data, &written) != nil {
		return "Cannot be opened"
	}
	for _, record := range slices.Backward(file.Records) {
		if record.Kind == save.Step && json.Unmarshal(record.Data, &latest) == nil {
			break
		}
	}
	name, _ := written.Get("name")
	return cmp.Or(name.Text, "Untitled") + " · " + latest.When
}

// prune clears away the oldest autosaves, and the pictures that only they had.
// What cannot be removed does no harm. A window whose file goes writes it afresh.
func prune(folder string) {
	inUse := map[string]bool{}
	for i, autosaved := range Autosaves(folder) {
		file, err := readSave(autosaved.Path)
		if err != nil {
			continue // It may be a newer release's.
		}
		if i >= autosavesKept {
			_ = storage.Remove(autosaved.Path)
			continue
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
