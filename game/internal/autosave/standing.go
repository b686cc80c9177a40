package autosave

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"knockback/game/internal/disk"
	"knockback/game/internal/phrase"
	"knockback/game/internal/save"
	"knockback/rules/scenario"
)

// A Standing is how an autosaved battle stands. Each write ends with one, so
// that the end of the file is all that a list of battles needs to read.
type Standing struct {
	Name string `json:"name"`
	// Moment is the present, such as "Turn 2 · Segment 5", or who has won.
	// It is empty if only opening the battle would tell.
	Moment   string `json:"moment"`
	Commands int    `json:"commands"`
	// Editing says that the battle was left in the editor.
	Editing bool `json:"editing,omitempty"`
	// Saved is the file that it was last saved as, if any.
	Saved string `json:"saved,omitempty"`
}

const (
	// glanceSize is how much is read at one end of an autosave, in bytes.
	glanceSize = 16 << 10
	// smallSize is the most that is opened unasked, in bytes.
	smallSize = 512 << 10
)

func (s Standing) record() save.Record {
	record, _ := save.Encode(save.Standing, s) // Words and numbers always encode.
	return record
}

func standingOf(contents *save.Contents, editing bool) Standing {
	table := contents.Timeline.Now().Battle.Table()
	// However long its names, it must fit in a glance.
	short := func(text string) string { return fmt.Sprintf("%.200s", text) }
	moment := phrase.Dotted(table.Clock.Title, table.Clock.Moment)
	if table.Winner != "" {
		moment = "won by " + table.Winner // The clock has run on past the moment at which the battle will open.
	}
	return Standing{
		Name:     short(table.Name),
		Moment:   short(moment),
		Commands: contents.Timeline.Position(),
		Editing:  editing,
	}
}

// Glance tells how an autosave stands, at a cost that does not grow with it. It is not known for a damaged file.
func Glance(d disk.Disk, path string) (s Standing, known bool) {
	start, _ := d.Read(path, glanceSize) // What cannot be read has no title.
	written, err := save.First(start)
	if err != nil {
		return s, false
	}
	end, _ := d.ReadEnd(path, glanceSize)
	if data, found := save.Last(end, save.Standing); found {
		err := json.Unmarshal(data, &s)
		return s, err == nil
	}
	// It is torn, or from a release that wrote no standing.
	if !Small(d, path) {
		return Standing{Name: nameIn(written)}, true
	}
	file, _ := save.ReadFile(d, path) // What cannot be read holds no battle.
	contents, err := file.Restore()
	if err != nil {
		return s, false
	}
	k, err := Continue(d, contents, file, path)
	if err != nil {
		return s, false
	}
	return standingOf(contents, k.editing), true
}

// Describe names an autosave's battle and its present moment.
func Describe(d disk.Disk, path string) string {
	s, known := Glance(d, path)
	if !known {
		return "Cannot be opened"
	}
	if s.Editing {
		s.Moment = "in the editor"
	}
	return phrase.Dotted(cmp.Or(s.Name, "Untitled"), s.Moment)
}

// Small reports whether an autosave would be quick to open.
func Small(d disk.Disk, path string) bool {
	entry, err := d.Stat(path)
	return err == nil && entry.Size <= smallSize
}

// nameIn finds a scenario's name in the beginning of its JSON.
func nameIn(written []byte) string {
	_, keys, _ := bytes.Cut(written, []byte(`"items":`))
	list := json.NewDecoder(bytes.NewReader(keys))
	_, err := list.Token()
	for err == nil && list.More() {
		var item scenario.Node
		err = list.Decode(&item)
		if scenario.Fold(item.Key) == "name" {
			return item.Text
		}
	}
	return ""
}
