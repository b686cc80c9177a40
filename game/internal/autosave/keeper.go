// Package autosave keeps a battle on disk as it is played, so that a crash loses no finished
// command, and lists the battles that can be continued.
package autosave

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/timeline"
)

// A Keeper has a file that nobody else writes to. A command is added to it before Keep
// returns. Pictures are slow to write, so they go in the background to files of their own,
// which all autosaves share.
type Keeper struct {
	disk     disk.Disk
	contents *save.Contents
	// path is empty until Begin.
	path    string
	origin  origin
	editing bool
	saved   string
	// written counts the records of the history that the file holds.
	written int
	mark    timeline.Mark
	working sync.WaitGroup

	mutex sync.Mutex // guards the file, and what follows
	// whole is false until the file is begun, and after a write that may have torn it.
	whole    bool
	standing Standing
	trouble  error
	// sums has an entry for each picture that is kept, and an empty one for each on its way.
	sums map[string]string
	// unkept says why, for each picture that could not be written.
	unkept map[string]error
}

// New makes the keeper of a battle that has never been saved. It writes nothing until Begin.
func New(d disk.Disk, contents *save.Contents) *Keeper {
	return &Keeper{disk: d, contents: contents, unkept: map[string]error{}}
}

// Begin keeps the battle in a folder from its next change on. That replaces any autosave that it continues.
func (k *Keeper) Begin(folder string) {
	if k.path != "" {
		return
	}
	name := time.Now().Format("2006-01-02-150405-") + rand.Text()[:8] + extension
	k.path = filepath.Join(folder, name)
	k.mark = k.contents.Timeline.Mark()
	k.sums = map[string]string{}
	if filepath.Dir(k.origin.autosave) == disk.Absolute(folder) {
		maps.Copy(k.sums, k.origin.sums)
	}
}

// Kept says which file holds the battle as it stands, if any does yet, or why none does.
func (k *Keeper) Kept() (path string, trouble error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.whole {
		path = k.path
	}
	err := k.trouble
	for _, name := range slices.Sorted(maps.Keys(k.unkept)) {
		err = cmp.Or(err, k.unkept[name])
	}
	if err != nil {
		place := disk.Place(filepath.Dir(k.path))
		return path, errors.New("The autosave in " + place + " could not be written: " + disk.Cause(err) + ".")
	}
	return path, nil
}

// Settle waits for what is being written in the background.
func (k *Keeper) Settle() { k.working.Wait() }

// Keep brings the file up to date. Play goes on if it cannot.
func (k *Keeper) Keep() {
	if k.path != "" && k.mark != k.contents.Timeline.Mark() {
		k.write()
	}
}

// Editing reports whether the battle is in the editor, or was when it was autosaved.
func (k *Keeper) Editing() bool { return k.editing }

// SetEditing notes that the editor is entered or left.
func (k *Keeper) SetEditing(editing bool) {
	if k.editing == editing {
		return
	}
	k.editing = editing
	k.amend()
}

// Saved is the file that the battle was last saved as or opened from, if any.
func (k *Keeper) Saved() string { return k.saved }

// SetSaved notes that file.
func (k *Keeper) SetSaved(path string) {
	if k.saved != path {
		k.saved = path
		k.amend()
	}
}

// amend writes a change of standing, unless the battle has only been looked at.
func (k *Keeper) amend() {
	if k.path != "" && (k.written > 0 || k.origin.autosave != "") {
		k.write()
	}
}

func (k *Keeper) write() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	history, err := k.contents.History()
	k.mark, k.trouble = k.contents.Timeline.Mark(), err
	if err != nil {
		return
	}
	k.standing = standingOf(k.contents, k.editing)
	k.standing.Saved = k.saved
	if k.whole {
		_ = k.add(append(history[k.written:], k.contents.Present())) // If that fails, the file is begun again.
	}
	if !k.whole {
		k.rewrite(append(history, k.contents.Present()))
	}
	k.written = len(history)
	for name, data := range k.contents.Pictures {
		if _, known := k.sums[name]; !known && k.whole {
			k.sums[name] = ""
			k.working.Go(func() { k.keepPicture(name, data) })
		}
	}
}

func (k *Keeper) add(records []save.Record) error {
	err := k.disk.Append(k.path, save.Append(nil, append(records, k.standing.record())...))
	k.whole = err == nil
	return err
}

func (k *Keeper) rewrite(records []save.Record) {
	for _, name := range slices.Sorted(maps.Keys(k.sums)) {
		if k.sums[name] != "" {
			records = append(records, picture{name, k.sums[name]}.record())
		}
	}
	records = append(records, k.standing.record())
	k.trouble = k.disk.Begin(k.path, save.Append(save.Begin(save.Autosave), records...))
	k.whole = k.trouble == nil
	if k.whole {
		k.working.Go(k.prune)
	}
}

func (k *Keeper) keepPicture(name string, data []byte) {
	kept := picture{name, sumOf(data)}
	err := k.disk.Begin(kept.path(filepath.Dir(k.path)), data)
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if err != nil {
		k.unkept[name] = err
		delete(k.sums, name)
		return
	}
	delete(k.unkept, name)
	k.sums[name] = kept.Sum
	if k.whole {
		k.trouble = k.add([]save.Record{kept.record()})
	}
}
