package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/timeline"
	"knockback/rules"
	"knockback/rules/scenario"
)

// meantAsSave goes by a file's first bytes, or failing those by its name.
func meantAsSave(path string) bool {
	start, err := storage.Read(path, 128)
	return err == nil && (save.Resembles(start) || strings.EqualFold(filepath.Ext(path), SaveExtension))
}

func readSave(path string) (save.File, error) {
	data, err := storage.Read(path, largestFile)
	if err != nil {
		return save.File{}, errors.New("this could not be read: " + disk.Cause(err))
	}
	return save.Read(data)
}

var errSenseless = errors.New("this save is damaged: the battle in it does not fit together")

// openSave applies a save's facts, and judges nothing again.
func openSave(path string) (g *Game, err error) {
	defer func() {
		// Facts that are whole may still make no sense together.
		if recover() != nil {
			err = errSenseless
		}
		if err != nil {
			g, err = nil, scenario.Problems{{File: path, Cause: err.Error()}}
		}
	}()
	file, err := readSave(path)
	if err != nil {
		return nil, err
	}
	r := restorer{Game: &Game{pictures: map[string][]byte{}, sums: map[string]string{}}, folder: filepath.Dir(path)}
	for i, record := range file.Records {
		// The cause would mean nothing to a player, who cannot mend a save.
		if r.restore(record) != nil {
			const unread = "this save is damaged, or from a newer Knockback: part %d of its %d cannot be understood"
			return nil, fmt.Errorf(unread, i+1, len(file.Records))
		}
	}
	if r.timeline == nil {
		return nil, errors.New("this save is damaged: it holds no battle")
	}
	if r.timeline.Go(r.mark) != nil {
		return nil, errSenseless
	}
	r.Battle().Table()
	if file.Torn {
		r.remarks = append(r.remarks, "The end of this autosave was torn. Everything before it is here.")
	}
	r.autosave = &autosave{origin: origin{history: slices.Clip(r.records)}, editing: r.last.Editing}
	if file.Autosave {
		r.autosave.origin.autosave = absolute(path)
	} else {
		r.savePath = absolute(path)
	}
	return r.Game, nil
}

// A restorer builds a game from records.
type restorer struct {
	*Game
	folder string
	mark   timeline.Mark
	last   Standing
}

func (r *restorer) restore(record save.Record) error {
	switch record.Kind {
	case save.Scenario:
		if len(r.records) > 0 {
			return errors.New("a second scenario")
		}
		r.records = append(r.records, record)
		return json.Unmarshal(record.Data, &r.scenario)
	case save.Step:
		if len(r.records) == 0 {
			return errors.New("a step before the scenario")
		}
		r.records = append(r.records, record)
		return r.restoreStep(record.Data)
	case save.Mark:
		return json.Unmarshal(record.Data, &r.mark)
	case save.Standing:
		r.last = Standing{}
		return json.Unmarshal(record.Data, &r.last)
	case save.Picture:
		var name string
		quoted, data, _ := bytes.Cut(record.Data, []byte("\n"))
		err := json.Unmarshal(quoted, &name)
		r.pictures[name] = data
		return err
	case save.PictureSum:
		return r.restorePicture(record.Data)
	}
	return nil // The end, or something that a later release adds and can do without.
}

func (r *restorer) restoreStep(data []byte) (err error) {
	var saved savedStep
	if err = json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if r.timeline != nil {
		r.mark = timeline.Mark{Tip: r.timeline.Count(), Position: r.timeline.Count()}
		return r.timeline.Add(saved.Parent, saved.Step)
	}
	saved.Battle, err = (*rules.Battle)(nil).Apply(saved.Facts)
	r.timeline = timeline.New(saved.Step)
	return err
}

func (r *restorer) restorePicture(data []byte) error {
	var kept keptPicture
	if err := json.Unmarshal(data, &kept); err != nil {
		return err
	}
	if r.sums[kept.Name] == kept.Sum {
		return nil
	}
	if picture, found := kept.read(r.folder); found {
		r.pictures[kept.Name], r.sums[kept.Name] = picture, kept.Sum
	} else {
		r.remarks = append(r.remarks, "The picture "+kept.Name+" is missing from this autosave.")
	}
	return nil
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
