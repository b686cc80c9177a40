package form

import (
	"errors"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/files"
)

// Edit opens one of an editor's forms, and calls done after a change.
func Edit(w *shell.Window, ed *editor.Editor, source *editor.Form, done func()) *Form {
	f := &Form{
		Verb: "OK", window: w, entries: NewEntries(w, source.Groups), title: source.Title, width: 880,
		long: true, problems: source.Problems,
	}
	f.accept = func() error {
		err := source.Accept()
		if err == nil {
			done()
		} else if len(source.Problems()) > 0 {
			err = errors.New("") // They are on show already, and go as they are mended.
		}
		return err
	}
	f.entries.KeepPicturesIn(ed)
	if source.Remove != nil {
		f.remove = func() {
			w.Dialogs.Close()
			w.Dialogs.Complain(source.Remove())
			done()
		}
	}
	f.show()
	return f
}

// PointWith gives each entry that holds cells a button, which calls point to have them shown on the map.
func (s *Entries) PointWith(point func(editor.Entry)) { s.point = point }

// PointWith is that of the form's entries.
func (f *Form) PointWith(point func(editor.Entry)) { f.entries.PointWith(point) }

// KeepPicturesIn says which editor is to keep the pictures that are picked.
func (s *Entries) KeepPicturesIn(ed *editor.Editor) {
	s.pick = func(entry editor.Entry) {
		s.window.Opener.PickImport("Choose a portrait", files.Pictures, func(file maps.Imported) {
			entry.Set(ed.Keep(file))
		})
	}
}
