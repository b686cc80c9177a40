// Package library keeps characters and scenes from week to week, in folders of plain files.
// No file of a shelf is ever lost: one that is replaced or removed stays as "name (old)".
package library

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"knockback/game/internal/disk"
	"knockback/maps"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Shelf is a folder of characters, or one of scenes.
type Shelf struct {
	disk   disk.Disk
	folder string
	kind   maps.Kind
	// firsts has the first Entry of each disk.Entry that Keep has read, as a side may have hundreds to keep.
	firsts *sync.Map
}

// New gives the shelf in a folder, which is made when something is first kept. Kind is maps.Character or maps.Map.
func New(d disk.Disk, folder string, kind maps.Kind) Shelf {
	return Shelf{d, folder, kind, new(sync.Map)}
}

// An Entry is a character or a scene on a shelf, or a file that cannot be read as one.
type Entry struct {
	Name, Path string
	Changed    time.Time
	// Old is the copy of one that has been replaced or removed.
	Old bool
	// Rules names its rule set, and Table is how it opens: a character stands alone.
	Rules string
	Table *view.Table
	// Trouble is a scenario.Problems, if it cannot be used. There is then no Table.
	Trouble error

	written scenario.Node
	kind    maps.Kind
	// shared says that its file has other characters too.
	shared bool
}

// Place says where the shelf is, for a user.
func (s Shelf) Place() string { return disk.Place(s.folder) }

// List reads the shelf, in order of name. A folder that is not there yet is empty.
func (s Shelf) List() ([]Entry, error) {
	files, err := s.files()
	var all []Entry
	for _, file := range files {
		for _, entry := range s.read(file) {
			all = append(all, entry.checked())
		}
	}
	slices.SortStableFunc(all, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(folded(a.Name), folded(b.Name)), b.Changed.Compare(a.Changed))
	})
	return all, err
}

func (s Shelf) files() ([]disk.Entry, error) {
	files, err := s.disk.List(s.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.Unread(s.Place(), err)
	}
	return slices.DeleteFunc(files, func(file disk.Entry) bool {
		name := strings.TrimSuffix(strings.ToLower(file.Name), ".txt") // which Notepad adds
		suits := filepath.Ext(name) == extension || filepath.Ext(name) == ".hdc" && s.kind == maps.Character
		return file.Folder || strings.HasPrefix(name, ".") || !suits
	}), nil
}

// Keep puts a character or a scene on the shelf, with its pictures. It takes the place of one of the
// same name and rules, and old is then the name of that one's copy.
func (s Shelf) Keep(thing maps.Imported) (old string, err error) {
	if thing.Kind == maps.Character {
		thing.Node = portable(thing)
	}
	if _, err := open(thing.Kind, thing.Rules, thing.Node); err != nil {
		return "", err
	}
	files, err := s.files()
	if err != nil {
		return "", err
	}
	thing.Node, err = s.keepPictures(thing.Node, thing.Pictures)
	if err != nil {
		return "", err
	}
	data, name := fileOf(thing), nameOf(thing.Node)
	for _, file := range files {
		there := s.firstIn(file)
		mine := strings.EqualFold(filepath.Ext(file.Name), extension) && !there.Old && !there.shared
		if mine && there.Name == asRead(name) && there.Rules == thing.Rules {
			return s.replace(there.Path, data)
		}
	}
	return "", s.create(s.freePath(name, extension), data)
}

func (s Shelf) firstIn(file disk.Entry) Entry {
	known, _ := s.firsts.Load(file)
	first, found := known.(Entry)
	if !found {
		first = s.read(file)[0]
		s.firsts.Store(file, first)
	}
	return first
}

// fileOf gives the file that holds a character or a scene.
func fileOf(thing maps.Imported) []byte {
	file := scenario.NewTable().With("format", scenario.NewNumber(scenario.Format))
	if thing.Kind == maps.Character {
		file = file.With("rules", scenario.NewWord(thing.Rules))
		return maps.Write(file.With("character", scenario.NewList(thing.Node)))
	}
	file.Items = append(file.Items, thing.Node.Without("format").Items...)
	return maps.Write(file)
}

func (s Shelf) create(path string, data []byte) error {
	err := s.disk.Begin(path, data)
	if err == nil {
		err = s.disk.Flush(path)
	}
	return disk.Unwritten(path, err)
}

func (s Shelf) replace(path string, data []byte) (old string, err error) {
	if disk.Holds(s.disk, path, data) {
		return "", nil
	}
	old, err = disk.KeepOld(s.disk, path)
	if err != nil {
		return "", err
	}
	err = s.disk.Replace(path, data)
	if err != nil {
		_ = s.disk.Remove(old) // The file itself is as it was.
		return "", disk.Unwritten(path, err)
	}
	return filepath.Base(old), nil
}

// Remove takes an entry off the shelf. Its file stays, as an old copy.
func (s Shelf) Remove(entry Entry) error {
	if entry.shared {
		const shared = "this holds other characters too, so it is left as it is; take them out of it in a text editor"
		return scenario.Problem{File: entry.Path, Cause: shared}
	}
	if _, err := disk.KeepOld(s.disk, entry.Path); err != nil {
		return err
	}
	return disk.Unwritten(entry.Path, s.disk.Remove(entry.Path))
}

// Restore puts an old copy back, just as it was written. One of the same name and rules becomes an old copy.
func (s Shelf) Restore(entry Entry) error {
	data, err := s.disk.Read(entry.Path, disk.LargestFile)
	if err != nil {
		return disk.Unread(entry.Path, err)
	}
	all, err := s.List()
	if err != nil {
		return err
	}
	same := func(e Entry) bool { return !e.Old && !e.shared && e.Name == entry.Name && e.Rules == entry.Rules }
	// At no moment is there neither of the two on the shelf.
	i := slices.IndexFunc(all, same)
	if i >= 0 && endingOf(all[i].Path) == endingOf(entry.Path) {
		_, err = s.replace(all[i].Path, data)
	} else if err = s.create(s.freePath(entry.Name, endingOf(entry.Path)), data); err == nil && i >= 0 {
		err = s.Remove(all[i])
	}
	if err != nil {
		return err
	}
	return disk.Unwritten(entry.Path, s.disk.Remove(entry.Path))
}

// Has reports whether a path is that of one of the shelf's files.
func (s Shelf) Has(path string) bool {
	return filepath.Dir(disk.Absolute(path)) == disk.Absolute(s.folder)
}
