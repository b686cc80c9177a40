package app

import (
	"path/filepath"
	"slices"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/editor"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
)

// openEach opens a battle first, then what may join it. Maps and pictures that come together are one building.
func (a *App) openEach(paths []string) {
	if len(paths) > 1 && !slices.ContainsFunc(paths, func(path string) bool { return !shell.StoreyFiles.Has(path) }) {
		a.Window.Import(paths, a.receive)
		return
	}
	for _, parts := range []bool{false, true} {
		for _, path := range paths {
			if shell.PartFiles.Has(path) == parts {
				a.openFile(path)
			}
		}
	}
}

// openFile does with a file whatever suits its kind.
func (a *App) openFile(path string) {
	err := a.openOrImport(path)
	if err == nil {
		return
	}
	why := err.Error()
	if shell.ScenarioFiles.Has(path) {
		why += shell.AboutOpening
	}
	a.Window.Tell(filepath.Base(path)+" cannot be opened", why)
}

func (a *App) openOrImport(path string) error {
	if (shell.MapFiles.Has(path) || shell.PartFiles.Has(path)) && !game.IsSave(path) {
		return a.importFile(path)
	}
	if characters, err := game.ReadCharacters(path); err != nil || len(characters) > 0 {
		a.welcome(characters)
		return err
	}
	err := a.openBattle(path)
	if err != nil && a.importFile(path) != nil {
		return err
	}
	return nil
}

func (a *App) openBattle(nameOrPath string) error {
	if game.IsLesson(nameOrPath) {
		return a.openLesson(nameOrPath)
	}
	g, err := game.Open(nameOrPath, nil)
	if err == nil {
		a.Continue(g)
	}
	return err
}

func (a *App) openLesson(nameOrPath string) error {
	lesson, err := game.OpenLessonIn(nameOrPath, shelf.Usual(a.Window))
	if err == nil {
		a.Teach(lesson)
	}
	return err
}

func (a *App) importFile(path string) error {
	imported, err := maps.Import(path)
	if err == nil {
		a.receive(imported)
	}
	return err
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
			a.edit(screen).Receive(imported) // A picture needs lining up.
		}
	default:
		return false
	}
	return true
}
