package app

import (
	"path/filepath"
	"slices"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/editor"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell/files"
)

// openEach opens a battle first, then what may join it. Maps and pictures that come together are one building.
func (a *App) openEach(paths []string) {
	if len(paths) > 1 && !slices.ContainsFunc(paths, func(path string) bool { return !files.Storeys.Has(path) }) {
		a.Window.Opener.Import(paths, a.receive)
		return
	}
	battles := slices.DeleteFunc(slices.Clone(paths), files.Parts.Has)
	parts := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !files.Parts.Has(path) })
	a.openInTurn(slices.Concat(battles, parts))
}

// openFile does with a file whatever suits its kind.
func (a *App) openFile(path string) { a.openInTurn([]string{path}) }

func (a *App) openInTurn(paths []string) {
	if len(paths) == 0 {
		return
	}
	edition := shelf.Usual(a.Window)
	a.Window.Waiter.Await("Opening "+filepath.Base(paths[0]), func() func() {
		show := a.read(paths[0], edition)
		return func() {
			a.explain(paths[0], show())
			a.openInTurn(paths[1:])
		}
	})
}

func (a *App) explain(path string, err error) {
	if err == nil {
		return
	}
	why := err.Error()
	if files.Scenarios.Has(path) {
		why += files.AboutOpening
	}
	a.Window.Dialogs.CannotOpen(filepath.Base(path), why)
}

// read does the slow part of opening a file, on any goroutine, and gives the rest.
func (a *App) read(path, edition string) (show func() error) {
	var found game.Found
	var fault error
	if foreign := files.Maps.Has(path) || files.Parts.Has(path); !foreign || game.IsSave(path) {
		found, fault = game.OpenAny(path, nil)
		if found.Game != nil {
			found.Game.Saving() // This encodes the history once, which would hold up the first command's autosave.
		}
		if found.Lesson {
			return a.readLesson(path, edition)
		}
		if fault == nil {
			return func() error {
				a.show(found)
				return nil
			}
		}
	}
	imported, err := maps.Import(path)
	if err != nil {
		if fault != nil {
			err = fault
		}
		return func() error { return err }
	}
	return func() error {
		a.receive(imported)
		return nil
	}
}

func (a *App) show(found game.Found) {
	if found.Game != nil {
		a.Continue(found.Game)
	} else {
		a.welcome(found.Characters)
	}
}

// openBuiltIn waits for it, since none is large.
func (a *App) openBuiltIn(name string) error {
	g, err := game.Open(name, nil)
	if err == nil {
		a.Continue(g)
	}
	return err
}

func (a *App) openLesson(name, title string) {
	edition := shelf.Usual(a.Window)
	a.Window.Waiter.Await("Opening "+title, func() func() {
		show := a.readLesson(name, edition)
		return func() { a.Window.Dialogs.Complain(show()) }
	})
}

// readLesson is read, for a lesson.
func (a *App) readLesson(nameOrPath, edition string) (show func() error) {
	lesson, err := game.OpenLessonIn(nameOrPath, edition)
	return func() error {
		if err == nil {
			a.Teach(lesson)
		}
		return err
	}
}

func (a *App) receive(imported maps.Imported) {
	switch {
	case imported.Kind == maps.Character:
		a.welcome([]maps.Imported{imported})
	case imported.Kind == maps.Map || !a.join(imported):
		shelf.AskEdition(a.Window, imported, func(g *game.Game) { a.build(g) })
	}
}

// join brings a character or a picture into the scene on show, and reports whether there is one.
func (a *App) join(imported maps.Imported) bool {
	switch screen := a.Window.Screen().(type) {
	case *editor.Screen:
		screen.Receive(imported)
	case *battle.Screen:
		if imported.Kind == maps.Character {
			screen.Receive(imported)
		} else {
			screen.Privately(func() { a.edit(screen).Receive(imported) }) // A picture needs lining up.
		}
	default:
		return false
	}
	return true
}
