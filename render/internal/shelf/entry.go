package shelf

import (
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/ui"
	"knockback/rules/scenario"
)

func (b *Browser) itemsFor(entry game.Shelved) (items []ui.Item) {
	if entry.Trouble == nil && !entry.Old && b.Edit != nil {
		label := "Edit the map…"
		if b.kind == maps.Character {
			label = "Sheet…"
		}
		items = append(items, ui.Item{Label: label, Take: func() { b.Edit(entry) }})
	}
	if entry.Trouble == nil {
		const help = "A file to send to someone, or to take to another computer."
		items = append(items, ui.Item{Label: "Save a copy…", Help: help, Take: func() { b.saveCopy(entry) }})
	}
	if entry.Old {
		const help = "One of the same name becomes an old copy in its turn."
		restore := func() { b.change(b.shelf.Restore(entry), entry.Name+" is back.") }
		return append([]ui.Item{{Label: "Bring back", Help: help, Take: restore}}, items...)
	}
	remove := func() { b.change(b.shelf.Remove(entry), entry.Name+" is now among the old copies.") }
	return append(items, ui.Item{Label: "Remove", Help: "It stays among the old copies.", Take: remove})
}

func (b *Browser) change(err error, done string) {
	if !b.window.Dialogs.Complain(err) {
		b.window.Remarks.Say(done)
		b.showsOld = false
	}
	b.Reload()
}

func (b *Browser) tellTrouble(entry game.Shelved, trouble string) {
	text := trouble + "\n\nThe file is left as it is, in " + b.shelf.Place() + ". Mend it in a text editor"
	if slices.ContainsFunc(b.old, func(old shelved) bool { return old.Name == entry.Name && old.Trouble == nil }) {
		text += ", or bring back one of its old copies"
	}
	b.window.Dialogs.Tell(entry.Name+" cannot be used", text+".",
		dialog.Choice{Label: "Close"}, dialog.Choice{Label: "Read it again", Take: b.Reload})
}

func (b *Browser) saveCopy(entry game.Shelved) {
	w := b.window
	thing, err := entry.Open()
	if w.Dialogs.Complain(err) {
		return
	}
	file := thing.Node
	if thing.Kind == maps.Character {
		file = scenario.NewTable().With("format", scenario.NewNumber(scenario.Format)).
			With("rules", scenario.NewWord(thing.Rules)).With("character", scenario.NewList(thing.Node))
	}
	w.Saver.PickPath("Save a copy", game.FileName(entry.Name)+".toml", func(path string) {
		_, err := editor.Write(path, file, func(name string) []byte { return thing.Pictures[name] })
		if !w.Dialogs.Complain(err) {
			w.Remarks.Say(files.SavedAs(path))
		}
	})
}

func (b *Browser) addFromFile() {
	w := b.window
	if b.kind == maps.Character {
		kinds := slices.Concat(files.Characters, files.Battles)
		w.Opener.PickFile("Choose a character, or a scene full of them", kinds, func(path string) {
			keepCharactersOf(w, path, b.Reload)
		})
		return
	}
	ask := func(imported maps.Imported, take func(*game.Game)) { AskEdition(w, imported, take) }
	pickScene(w, ask, func(g *game.Game) { Keep(w, b.Reload, g.Portable(g.Opening())) })
}
