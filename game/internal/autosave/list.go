package autosave

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
)

const (
	extension = ".autosave"
	mostKept  = 20
	// strayTime is how long a file that no autosave names is left, in case one is about to.
	strayTime = 24 * time.Hour
)

// A Listed is one autosave in a folder.
type Listed struct {
	Path    string
	Changed time.Time
}

// List gives the autosaves in a folder, the latest first.
func List(d disk.Disk, folder string) []Listed {
	entries, _ := d.List(folder) // No folder, no autosaves.
	var all []Listed
	for _, entry := range entries {
		if !entry.Folder && filepath.Ext(entry.Name) == extension {
			all = append(all, Listed{filepath.Join(folder, entry.Name), entry.Changed})
		}
	}
	slices.SortFunc(all, func(a, b Listed) int {
		return cmp.Or(b.Changed.Compare(a.Changed), strings.Compare(b.Path, a.Path))
	})
	return all
}

// prune clears away the autosave that this one continues and the oldest ones, and the pictures that only
// they had. What cannot be removed does no harm. A window whose file goes writes it afresh.
func (k *Keeper) prune() {
	folder := filepath.Dir(k.path)
	inUse := map[string]bool{}
	later := 0
	for _, listed := range List(k.disk, folder) {
		file, err := save.ReadFile(k.disk, listed.Path)
		switch {
		case err != nil:
			continue // It may be a newer release's.
		case listed.Path != k.path && k.origin.outdates(listed.Path, file):
			if k.disk.Flush(k.path) == nil { // A power cut must leave one of the two.
				_ = k.disk.Remove(listed.Path)
			}
		case later >= mostKept:
			_ = k.disk.Remove(listed.Path)
			continue
		default:
			later++
		}
		for _, record := range file.Records {
			var kept picture
			if record.Kind == save.PictureSum && json.Unmarshal(record.Data, &kept) == nil {
				inUse[kept.Sum] = true
			}
		}
	}
	k.removeStrays(filepath.Join(folder, pictureFolder), func(name string) bool { return !inUse[name] })
	k.removeStrays(folder, func(name string) bool { return filepath.Ext(name) == ".part" })
}

func (k *Keeper) removeStrays(folder string, stray func(name string) bool) {
	entries, _ := k.disk.List(folder)
	for _, entry := range entries {
		if stray(entry.Name) && time.Since(entry.Changed) > strayTime {
			_ = k.disk.Remove(filepath.Join(folder, entry.Name))
		}
	}
}
