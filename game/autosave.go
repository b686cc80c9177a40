package game

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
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

// An autosave is a file that only this game writes to. A command is added to it
// before Do returns. Pictures are slow to write, so they go in the background to
// files of their own, which all autosaves share.
type autosave struct {
	// path is empty until the game is told where to keep itself.
	path    string
	origin  origin
	editing bool
	// written counts the records of the history that the file holds.
	written int
	mark    timeline.Mark
	working sync.WaitGroup

	mutex sync.Mutex // guards the file, and what follows
	// whole is false until the file is begun, and after a write that may have torn it.
	whole               bool
	standing            Standing
	trouble, pictureErr error
	// sums has an entry for each picture that is kept, and an empty one for each on its way.
	sums map[string]string
}

// An origin is the file that a game was opened from.
type origin struct {
	// autosave is its path, if it is an autosave and not a save.
	autosave string
	history  []save.Record
}

// outdates reports whether an older autosave is the same battle as it was opened, and so holds nothing of its own.
func (o origin) outdates(path string, file save.File) bool {
	related := o.autosave == "" || o.autosave == absolute(path)
	return related && len(o.history) > 0 && save.Same(file.History(), o.history)
}

func (a *autosave) begun() bool { return a != nil && a.path != "" }

// Autosave keeps the game in a folder from its next change on. That replaces any autosave that it continues.
func (g *Game) Autosave(folder string) {
	if g.autosave.begun() {
		return
	}
	a := cmp.Or(g.autosave, &autosave{})
	name := time.Now().Format("2006-01-02-150405-") + rand.Text()[:8] + autosaveExtension
	a.path, a.mark, a.sums = filepath.Join(folder, name), g.timeline.Mark(), map[string]string{}
	if filepath.Dir(a.origin.autosave) == absolute(folder) {
		maps.Copy(a.sums, g.sums)
	}
	g.autosave = a
}

// Kept says which file holds the game as it stands, if any does yet, or why none does.
func (g *Game) Kept() (path string, trouble error) {
	a := g.autosave
	if a == nil {
		return "", nil
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.whole {
		path = a.path
	}
	if err := errors.Join(a.trouble, a.pictureErr); err != nil {
		return path, errors.New("The autosave in " + disk.Place(filepath.Dir(a.path)) + " could not be written: " + disk.Cause(err) + ".")
	}
	return path, nil
}

// Settle waits for what is being written in the background.
func (g *Game) Settle() {
	if g.autosave != nil {
		g.autosave.working.Wait()
	}
}

// keep brings the autosave up to date. Play goes on if it cannot.
func (g *Game) keep() {
	if a := g.autosave; a.begun() && a.mark != g.timeline.Mark() {
		g.write()
	}
}

func (g *Game) write() {
	a := g.autosave
	a.mutex.Lock()
	defer a.mutex.Unlock()
	history, err := g.history()
	a.mark, a.trouble = g.timeline.Mark(), err
	if err != nil {
		return
	}
	a.standing = g.standing()
	if a.whole {
		_ = a.add(append(history[a.written:], g.markRecord())) // If that fails, the file is begun again.
	}
	if !a.whole {
		a.begin(append(history, g.markRecord()))
	}
	a.written = len(history)
	for name, data := range g.pictures {
		if _, known := a.sums[name]; !known && a.whole {
			a.sums[name] = ""
			a.working.Go(func() { a.keepPicture(name, data) })
		}
	}
}

func (a *autosave) add(records []save.Record) error {
	err := storage.Append(a.path, save.Append(nil, append(records, a.standing.record())...))
	a.whole = err == nil
	return err
}

func (a *autosave) begin(records []save.Record) {
	for _, name := range slices.Sorted(maps.Keys(a.sums)) {
		if a.sums[name] != "" {
			records = append(records, keptPicture{name, a.sums[name]}.record())
		}
	}
	a.trouble = storage.Begin(a.path, save.Append(save.Begin(save.Autosave), append(records, a.standing.record())...))
	a.whole = a.trouble == nil
	if a.whole {
		a.working.Go(a.prune)
	}
}

func (a *autosave) keepPicture(name string, data []byte) {
	kept := keptPicture{name, sumOf(data)}
	err := storage.Begin(kept.path(filepath.Dir(a.path)), data)
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.pictureErr = err; err != nil {
		delete(a.sums, name)
		return
	}
	a.sums[name] = kept.Sum
	if a.whole {
		a.trouble = a.add([]save.Record{kept.record()})
	}
}

// A keptPicture lies beside the autosaves, in a file named for its contents.
type keptPicture struct {
	Name string `json:"name"`
	Sum  string `json:"sha256"`
}

const pictureFolder = "pictures"

func sumOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (k keptPicture) path(folder string) string { return filepath.Join(folder, pictureFolder, k.Sum) }

func (k keptPicture) record() save.Record {
	record, _ := jsonRecord(save.PictureSum, k) // Two strings always encode.
	return record
}

func (k keptPicture) read(folder string) (data []byte, found bool) {
	if sum, err := hex.DecodeString(k.Sum); err != nil || len(sum) != sha256.Size {
		return nil, false
	}
	data, err := storage.Read(k.path(folder), largestFile)
	return data, err == nil && sumOf(data) == k.Sum
}
