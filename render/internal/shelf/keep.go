// Package shelf is the window's side of My characters and My scenes: keeping, browsing and picking,
// the way to the next scene, and the choice of edition. Each function opens its own dialogs.
package shelf

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/form"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/ui"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// The shelves' names.
const (
	Characters = "My characters"
	Scenes     = "My scenes"
)

func shelfFor(kind maps.Kind) (game.Shelf, string) {
	if kind == maps.Character {
		return game.MyCharacters(), Characters
	}
	return game.MyScenes(), Scenes
}

func keyOf(thing maps.Imported, key string) string {
	value, _ := thing.Node.Get(key)
	return value.Text
}

func nameOf(thing maps.Imported) string { return cmp.Or(keyOf(thing, "name"), "Untitled") }

// someOf lists names, but not so many that they would fill the screen.
func someOf(names []string) string {
	const most = 8
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-2], ", "), len(names)-most+2)
	}
	return strings.Join(names, ", ")
}

// Keep puts characters or a scene on their shelf, says how that went, and then calls done.
func Keep(w *shell.Window, done func(), things ...maps.Imported) {
	shelf, title := shelfFor(things[0].Kind)
	w.Chores.Do(func() func() {
		var names []string
		replaced := ""
		for _, thing := range things {
			old, err := shelf.Keep(thing)
			if err != nil {
				why := strings.TrimSuffix(err.Error(), ".") + ".\n\nNothing has been lost. Put that right, and try again."
				return func() { w.Dialogs.Tell(nameOf(thing)+" was not kept", why) }
			}
			names = append(names, nameOf(thing))
			if old != "" {
				replaced = " What was there before is among the old copies."
			}
		}
		return func() {
			w.Remarks.Say("Kept in " + title + ": " + someOf(names) + "." + replaced)
			done()
		}
	})
}

// KeepCharacter puts one of a game's characters in My characters.
func KeepCharacter(w *shell.Window, g *game.Game, name string) {
	if character, found := g.Character(name); found {
		Keep(w, tellOfOrders(w, g, name), character)
	}
}

// tellOfOrders follows the keeping of some characters, if any has orders that make sense only in this scene.
func tellOfOrders(w *shell.Window, g *game.Game, names ...string) func() {
	ordered := slices.ContainsFunc(names, func(name string) bool {
		sheet, _ := g.Battle().Sheet(name)
		return len(sheet.Without("go_for").Without("guard").Without("get_to").Items) < len(sheet.Items)
	})
	return func() {
		if ordered {
			w.Remarks.Say(w.Remarks.Saying() + " Whom to go for or guard, and where to get to, stay with this scene.")
		}
	}
}

// KeepItems are a menu's lines that keep each side of a table, but for anyone whose sheet is a secret.
func KeepItems(w *shell.Window, g *game.Game, table *view.Table, secret func(name string) bool) (items []ui.Item) {
	for _, side := range table.Sides {
		var names []string
		var all []maps.Imported
		for _, who := range table.Characters {
			if character, found := g.Character(who.Name); found && who.Side == side && !secret(who.Name) {
				names, all = append(names, who.Name), append(all, character)
			}
		}
		if len(all) > 0 {
			items = append(items, ui.Item{
				Label: ui.Capital(side), Detail: ui.Counted(len(all), "character"), Help: someOf(names),
				Take: func() { Keep(w, tellOfOrders(w, g, names...), all...) },
			})
		}
	}
	if len(items) == 0 {
		return nil
	}
	return slices.Insert(items, 0, ui.Item{Label: "KEEP IN MY CHARACTERS"})
}

// KeepScene puts a scene in My scenes. In mid-battle it asks which moment is meant.
func KeepScene(w *shell.Window, ed *editor.Editor) { keepScene(w, ed, "") }

// KeepSceneAs asks for a name first, so that the scene it was made from may stay on the shelf.
func KeepSceneAs(w *shell.Window, ed *editor.Editor) {
	form.Ask(w, "Keep in "+Scenes, []form.Question{{Label: "Name", Value: ed.Table().Name}}, func(answers []string) error {
		keepScene(w, ed, answers[0])
		return nil
	})
}

func keepScene(w *shell.Window, ed *editor.Editor, name string) {
	g := ed.Game()
	keep := func(position int) func() {
		return func() {
			scene := g.Portable(position)
			if name != "" {
				scene.Node = scene.Node.With("name", scenario.NewWord(name))
			}
			Keep(w, func() {}, scene)
		}
	}
	if !ed.Underway() {
		keep(g.Position())()
		return
	}
	const which = "The battle is under way. Keep the scene as it began, or with everyone where they now stand " +
		"and the walls as they now are? Either way, it starts with the clock at the beginning."
	w.Dialogs.Tell("Keep in "+Scenes, which, dialog.Choice{Label: "Cancel"},
		dialog.Choice{Label: "As it now stands", Take: keep(g.Position())},
		dialog.Choice{Label: "As it began", Take: keep(ed.Beginning())})
}

// readCharacters gives those of a Hero Designer file, a character file or a whole scene.
func readCharacters(path string) ([]maps.Imported, error) {
	if files.Characters.Has(path) {
		imported, err := maps.Import(path)
		return []maps.Imported{imported}, err
	}
	all, err := game.ReadCharacters(path)
	if err != nil || len(all) > 0 {
		return all, err
	}
	g, err := game.Open(path, nil)
	if err != nil {
		return nil, err
	}
	for _, who := range g.Battle().Table().Characters {
		character, _ := g.Character(who.Name)
		all = append(all, character)
	}
	return all, nil
}

func keepCharactersOf(w *shell.Window, path string, done func()) {
	read := func() ([]maps.Imported, error) { return readCharacters(path) }
	await.Read(w.Waiter, filepath.Base(path), read, func(all []maps.Imported) {
		if len(all) == 0 {
			w.Remarks.Say("There is nobody in " + filepath.Base(path) + ".")
			return
		}
		Keep(w, done, all...)
		TellSkipped(w, all[0])
	})
}

var sceneFiles = slices.Concat(files.Battles, files.Maps, files.Pictures)

// pickScene asks for a scenario, a save, a map or a picture. A map is given in the rules that choose settles on.
func pickScene(w *shell.Window, choose func(maps.Imported, func(*game.Game)), take func(*game.Game)) {
	w.Opener.PickFiles("Choose a scene or a map", sceneFiles, func(paths []string) {
		if path := paths[0]; files.Battles.Has(path) {
			await.Read(w.Waiter, filepath.Base(path), func() (*game.Game, error) { return game.Open(path, nil) }, take)
			return
		}
		w.Opener.Import(paths, func(imported maps.Imported) { choose(imported, take) })
	})
}
