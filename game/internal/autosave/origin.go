package autosave

import (
	"encoding/json"
	"path/filepath"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
)

// An origin is the file that a battle was opened from.
type origin struct {
	// autosave is its path, if it is an autosave and not a save.
	autosave string
	history  []save.Record
	// sums are those of the pictures that lay beside it.
	sums    map[string]string
	remarks []string
}

// outdates reports whether an older autosave is the same battle as it was opened, and so holds nothing of its own.
func (o origin) outdates(path string, file save.File) bool {
	related := o.autosave == "" || o.autosave == disk.Absolute(path)
	return related && len(o.history) > 0 && save.Same(file.History(), o.history)
}

// Continue makes the keeper of contents that were restored from the file at path, and
// adds to them the pictures that lie beside it. An error is a plain cause.
func Continue(d disk.Disk, contents *save.Contents, file save.File, path string) (*Keeper, error) {
	k := New(d, contents)
	k.origin = origin{history: file.History(), sums: map[string]string{}}
	for i, record := range file.Records {
		if k.restore(record, filepath.Dir(path)) != nil {
			return nil, file.Unreadable(i)
		}
	}
	if file.Torn {
		k.origin.remarks = append(k.origin.remarks, "The end of this autosave was torn. Everything before it is here.")
	}
	if file.Autosave {
		k.origin.autosave = disk.Absolute(path)
	}
	return k, nil
}

// Remarks says what Continue could not bring back.
func (k *Keeper) Remarks() []string { return k.origin.remarks }

func (k *Keeper) restore(record save.Record, folder string) error {
	switch record.Kind {
	case save.Standing:
		var standing Standing
		err := json.Unmarshal(record.Data, &standing)
		k.editing, k.saved = standing.Editing, standing.Saved
		return err
	case save.PictureSum:
		return k.restorePicture(record, folder)
	}
	return nil
}

func (k *Keeper) restorePicture(record save.Record, folder string) error {
	var kept picture
	err := json.Unmarshal(record.Data, &kept)
	if err != nil || k.origin.sums[kept.Name] == kept.Sum {
		return err
	}
	data, found := kept.read(k.disk, folder)
	if !found {
		k.origin.remarks = append(k.origin.remarks, "The picture "+kept.Name+" is missing from this autosave.")
		return nil
	}
	k.contents.Pictures[kept.Name] = data
	k.origin.sums[kept.Name] = kept.Sum
	return nil
}
