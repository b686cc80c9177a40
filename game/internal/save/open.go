package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"knockback/game/internal/disk"
	"knockback/game/internal/timeline"
	"knockback/rules"
)

// Meant reports whether a file is meant as a save, by its first bytes or failing those by its name.
func Meant(d disk.Disk, path string) bool {
	start, err := d.Read(path, titleRoom)
	return err == nil && (resembles(start) || strings.EqualFold(filepath.Ext(path), Extension))
}

// ReadFile takes a file apart. An error is a plain cause.
func ReadFile(d disk.Disk, path string) (File, error) {
	if file, err := d.Stat(path); err == nil && file.Size > disk.LargestFile {
		return File{}, fmt.Errorf("this save is larger than the limit of %d GB", disk.LargestFile>>30)
	}
	data, err := d.Read(path, disk.LargestFile)
	if err != nil {
		return File{}, errors.New("this could not be read: " + disk.Cause(err))
	}
	return Read(data)
}

var errSenseless = errors.New("this save is damaged: the battle in it does not fit together")

// Unreadable is the error for a whole record that cannot be understood. Why it cannot would mean
// nothing to a player, who cannot mend a save.
func (f File) Unreadable(index int) error {
	const unread = "this save is damaged, or from a newer Knockback: part %d of its %d cannot be understood"
	return fmt.Errorf(unread, index+1, len(f.Records))
}

// Restore applies the file's facts, and judges nothing again. An error is a plain cause.
func (f File) Restore() (contents *Contents, err error) {
	defer func() {
		// Facts that are whole may still make no sense together.
		if recover() != nil {
			contents, err = nil, errSenseless
		}
	}()
	r := restorer{Contents: &Contents{Pictures: Pictures{}}}
	for i, record := range f.Records {
		if r.restore(record) != nil {
			return nil, f.Unreadable(i)
		}
	}
	if r.Timeline == nil {
		return nil, errors.New("this save is damaged: it holds no battle")
	}
	if r.Timeline.Go(r.mark) != nil {
		return nil, errSenseless
	}
	r.Timeline.Now().Battle.Table()
	return r.Contents, nil
}

// A restorer builds Contents from records.
type restorer struct {
	*Contents
	mark timeline.Mark
}

func (r *restorer) restore(record Record) error {
	switch record.Kind {
	case Scenario:
		if len(r.records) > 0 {
			return errors.New("a second scenario")
		}
		r.records = append(r.records, record)
		return json.Unmarshal(record.Data, &r.Scenario)
	case Step:
		if len(r.records) == 0 {
			return errors.New("a step before the scenario")
		}
		r.records = append(r.records, record)
		return r.restoreStep(record.Data)
	case Mark:
		return json.Unmarshal(record.Data, &r.mark)
	case Picture:
		return r.Pictures.restore(record)
	}
	return nil // The end, an autosave's own, or something that a later release adds and can do without.
}

func (r *restorer) restoreStep(data []byte) error {
	var saved savedStep
	err := json.Unmarshal(data, &saved)
	if err != nil {
		return err
	}
	if r.Timeline != nil {
		r.mark = timeline.Mark{Tip: r.Timeline.Count(), Position: r.Timeline.Count()}
		return r.Timeline.Add(saved.Parent, saved.Step)
	}
	saved.Battle, err = (*rules.Battle)(nil).Apply(saved.Facts)
	r.Timeline = timeline.New(saved.Step)
	return err
}
