package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/rules"
	"knockback/rules/scenario"
)

// SaveExtension ends the name of a save.
const SaveExtension = ".knockback"

// largestFile is the most that is read of any file, in bytes.
const largestFile = 1 << 30

// storage is where every save, setting and export is kept.
var storage disk.Disk = disk.System{}

// A savedStep is a step with the number of the one that it follows.
type savedStep struct {
	Parent int `json:"parent"`
	rules.Step
}

func jsonRecord[T any](kind save.Kind, value T) (save.Record, error) {
	data, err := json.Marshal(value)
	return save.Record{Kind: kind, Data: data}, err
}

// history gives the scenario and then every step, each encoded only once.
func (g *Game) history() ([]save.Record, error) {
	if len(g.records) == 0 {
		record, err := jsonRecord(save.Scenario, g.scenario)
		if err != nil {
			return nil, err
		}
		g.records = append(g.records, record)
	}
	for len(g.records) <= g.timeline.Count() {
		step, parent := g.timeline.Step(len(g.records) - 1)
		record, err := jsonRecord(save.Step, savedStep{parent, step})
		if err != nil {
			return nil, err
		}
		g.records = append(g.records, record)
	}
	return slices.Clip(g.records), nil
}

func (g *Game) markRecord() save.Record {
	record, _ := jsonRecord(save.Mark, g.timeline.Mark()) // Two numbers always encode.
	return record
}

// Saving notes the game as it stands, and gives a function that writes it as a
// save. That may run on another goroutine while play goes on.
func (g *Game) Saving() func(path string) error {
	history, err := g.history()
	mark, pictures := g.markRecord(), maps.Clone(g.pictures)
	return func(path string) error {
		if err != nil {
			return err
		}
		file := save.Append(save.Append(save.Begin(save.Save), history...), mark)
		for _, name := range slices.Sorted(maps.Keys(pictures)) {
			quoted, _ := json.Marshal(name) // A string always encodes.
			file = save.Append(file, save.Record{Kind: save.Picture, Data: slices.Concat(quoted, []byte("\n"), pictures[name])})
		}
		return WriteFile(path, save.Append(file, save.Record{Kind: save.End}))
	}
}

// Extends reports whether the file at path is a save with nothing in its history
// that this game lacks, so that saving over it loses nothing.
func (g *Game) Extends(path string) func() bool {
	history, _ := g.history() // Without one it extends nothing.
	return func() bool {
		file, err := readSave(path)
		theirs := file.History()
		return err == nil && len(theirs) <= len(history) && save.Same(theirs, history[:len(theirs)])
	}
}

// IsSave reports whether a file is a whole save that this release can read.
func IsSave(path string) bool {
	_, err := readSave(path)
	return err == nil
}

// WriteFile writes a whole file, or leaves the old one as it was and says why.
func WriteFile(path string, data []byte) error {
	if err := storage.Replace(path, data); err != nil {
		return unwritten(path, err)
	}
	return nil
}

// StreamFile is WriteFile for a file that is made bit by bit. If the path is a bad one, write is never called.
func StreamFile(path string, write func(io.Writer) error) error {
	if err := storage.Stream(path, write); err != nil {
		return unwritten(path, err)
	}
	return nil
}

func unwritten(path string, err error) error {
	return scenario.Problem{File: path, Cause: "this could not be written: " + disk.Cause(err)}
}

// KeepOld copies a file that is about to be replaced to "name (old).ext", or the
// like, and gives the copy's path. Where there is nothing to keep, that is empty.
func KeepOld(path string) (string, error) {
	if entry, err := storage.Stat(path); err != nil || entry.Size == 0 || entry.Folder {
		return "", nil //nolint:nilerr // Writing there will say what is wrong.
	}
	data, err := storage.Read(path, largestFile+1)
	if err == nil && len(data) > largestFile {
		err = errors.New("it is too large")
	}
	old := oldName(path)
	if err == nil {
		err = storage.Replace(old, data)
	}
	if err != nil {
		return "", scenario.Problem{File: path, Cause: "this is left as it was, since no copy of it could be kept: " + disk.Cause(err)}
	}
	storage.CopyMode(path, old)
	return old, nil
}

func oldName(path string) string {
	extension := filepath.Ext(path)
	stem := path[:len(path)-len(extension)]
	old := stem + " (old)" + extension
	for n := 2; exists(old); n++ {
		old = fmt.Sprintf("%s (old %d)%s", stem, n, extension)
	}
	return old
}

func exists(path string) bool {
	_, err := storage.Stat(path)
	return err == nil
}
