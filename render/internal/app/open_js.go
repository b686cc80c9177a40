package app

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/shell/files"
)

// OpenFiles opens a scenario with the pictures and characters that it names,
// since a page cannot look beside a file for them.
func (a *App) OpenFiles(names []string) {
	scenarios := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !files.Scenarios.Has(name)
	})
	if len(scenarios) == 0 {
		a.openEach(names)
		return
	}
	if lesson := slices.IndexFunc(scenarios, game.IsLesson); lesson >= 0 {
		before := a.Window.Screen()
		unneeded := files.UnreadBy(names, func() { a.openFile(scenarios[lesson]) })
		if a.Window.Screen() != before {
			a.tellOfUnneeded(scenarios[lesson], unneeded)
		}
		return
	}
	for _, name := range scenarios {
		var g *game.Game
		unneeded := files.UnreadBy(names, func() { g, _ = game.Open(name, nil) }) // If none opens, each says why.
		if g != nil {
			a.Play(g)
			a.tellOfUnneeded(name, a.addCharacters(unneeded))
			return
		}
	}
	a.openEach(scenarios)
}

// addCharacters has Hero Designer files join the battle, as they do when dropped on a desktop.
func (a *App) addCharacters(names []string) (others []string) {
	for _, name := range names {
		if files.Characters.Has(name) {
			a.openFile(name)
		} else {
			others = append(others, name)
		}
	}
	return others
}

func (a *App) tellOfUnneeded(scenario string, names []string) {
	if len(names) > 0 {
		a.Window.Dialogs.Tell("Not every file was used", scenario+" is open, and does not name:\n\n"+
			strings.Join(names, "\n")+"\n\nTo open or bring in one of these, choose it by itself.")
	}
}
