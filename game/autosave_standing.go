package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"knockback/game/internal/save"
	"knockback/rules/scenario"
)

// A Standing is how an autosaved battle stands. Each write ends with one, so
// that the end of the file is all that a list of battles needs to read.
type Standing struct {
	Name string `json:"name"`
	// Moment is the present, such as "Turn 2 · Segment 5". It is empty if only opening the battle would tell.
	Moment   string `json:"moment"`
	Commands int    `json:"commands"`
	// Editing says that the battle was left in the editor.
	Editing bool `json:"editing,omitempty"`
}

const (
	// glanceSize is how much is read at one end of an autosave, in bytes.
	glanceSize = 16 << 10
	// smallAutosave is the most that is opened unasked, in bytes.
	smallAutosave = 512 << 10
)

func (g *Game) standing() Standing {
	table := g.Battle().Table()
	moment := strings.TrimSuffix(table.Clock.Title+" · "+table.Clock.Moment, " · ")
	// However long its names, it must fit in a glance.
	short := func(text string) string { return fmt.Sprintf("%.200s", text) }
	return Standing{Name: short(table.Name), Moment: short(moment), Commands: g.Position(), Editing: g.Editing()}
}

func (s Standing) record() save.Record {
	record, _ := jsonRecord(save.Standing, s) // Words and numbers always encode.
	return record
}

// Editing reports whether the battle is in the editor, or was when it was autosaved.
func (g *Game) Editing() bool { return g.autosave != nil && g.autosave.editing }

// SetEditing notes that the editor is entered or left, so that the battle is continued where it was.
func (g *Game) SetEditing(editing bool) {
	a := g.autosave
	if a == nil || a.editing == editing {
		return
	}
	a.editing = editing
	if a.begun() && (a.written > 0 || a.origin.autosave != "") {
		g.write()
	}
}

// Standing tells how the battle stands, at a cost that does not grow with it. It is not known for a damaged file.
func (a Autosaved) Standing() (s Standing, known bool) {
	start, _ := storage.Read(a.Path, glanceSize) // What cannot be read has no title.
	written, err := save.First(start)
	if err != nil {
		return s, false
	}
	end, _ := storage.ReadEnd(a.Path, glanceSize)
	if data, found := save.Last(end, save.Standing); found {
		err := json.Unmarshal(data, &s)
		return s, err == nil
	}
	// It is torn, or from a release that wrote no standing.
	if !a.small() {
		return Standing{Name: nameIn(written)}, true
	}
	if g := a.Preview(); g != nil {
		return g.standing(), true
	}
	return s, false
}

// Describe names the battle and its present moment.
func (a Autosaved) Describe() string {
	s, known := a.Standing()
	if !known {
		return "Cannot be opened"
	}
	if s.Editing {
		s.Moment = "in the editor"
	}
	return strings.TrimSuffix(cmp.Or(s.Name, "Untitled")+" · "+s.Moment, " · ")
}

// Preview opens the battle if it is small enough for that to be quick, and otherwise gives nil.
func (a Autosaved) Preview() *Game {
	if !a.small() {
		return nil
	}
	g, _ := openSave(a.Path) // Opening it in earnest says what is wrong.
	return g
}

func (a Autosaved) small() bool {
	entry, err := storage.Stat(a.Path)
	return err == nil && entry.Size <= smallAutosave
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
