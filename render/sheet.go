package render

import (
	"errors"
	"path/filepath"

	"knockback/game/editor"
	"knockback/maps"
)

var pictureFiles = []string{".png", ".jpg", ".jpeg", ".webp"}

// openEditorForm shows one of an editor's forms, and calls done after a change.
func (w *window) openEditorForm(ed *editor.Editor, source *editor.Form, done func()) {
	if source == nil {
		return
	}
	f := &form{entries: newEntries(w, source.Groups), title: source.Title, verb: "OK", width: 880, long: true, problems: source.Problems}
	f.accept = func() error {
		err := source.Accept()
		if err == nil {
			done()
		} else if len(source.Problems()) > 0 {
			err = errors.New("") // They are on show already, and go as they are mended.
		}
		return err
	}
	f.pick = func(entry editor.Entry) {
		w.pickImport("Choose a portrait", pictureFiles, func(imported maps.Imported) { entry.Set(ed.Keep(imported)) })
	}
	if shop, editing := w.screen.(*workshop); editing {
		f.point = func(entry editor.Entry) {
			w.close()
			w.open(&pointing{shop: shop, form: f, entry: entry})
		}
	}
	if source.Remove != nil {
		f.extras = []choice{{"Remove from the map", func() {
			w.complain(source.Remove())
			done()
		}}}
	}
	f.show()
}

func (w *window) pickImport(title string, extensions []string, take func(maps.Imported)) {
	w.pickFile(title, extensions, func(path string) {
		imported, err := maps.Import(path)
		if err != nil {
			w.open(newMessage(w, filepath.Base(path)+" cannot be opened", err.Error()))
			return
		}
		take(imported)
	})
}

// complain shows an error, if there is one, and reports whether there was.
func (w *window) complain(err error) bool {
	if err != nil {
		w.open(newMessage(w, "That cannot be done", err.Error()))
	}
	return err != nil
}

// openSheet edits a character without leaving the battle.
func (b *battle) openSheet(name string) {
	ed := editor.New(b.sitting.Game())
	b.window.openEditorForm(ed, ed.Sheet(name), func() { b.resume(ed) })
}

func (b *battle) duplicate(name string) {
	if ed := editor.New(b.sitting.Game()); !b.window.complain(ed.Duplicate(name)) {
		b.resume(ed)
	}
}

// resume takes play up again after an edit.
func (b *battle) resume(ed *editor.Editor) {
	if notice := ed.Notice(); notice != "" {
		b.window.say(notice)
	}
	b.window.complain(ed.Finish())
	b.sitting.Refresh()
}

// receive brings a character into the battle. A picture needs lining up, which is for the editor.
func (b *battle) receive(imported maps.Imported) {
	if imported.Kind != maps.Character {
		b.workshop().receive(imported)
		return
	}
	if ed := editor.New(b.sitting.Game()); !b.window.complain(ed.Receive(imported)) {
		b.resume(ed)
		b.openSheet(newest(ed))
	}
}

func newest(ed *editor.Editor) string {
	cast := ed.Table().Characters
	return cast[len(cast)-1].Name
}
