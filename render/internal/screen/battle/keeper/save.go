package keeper

import (
	"cmp"
	"path/filepath"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

func (k *Keeper) fileName() string { return game.FileName(k.sitting.Table().Name) }

// SaveAs asks where to save the battle.
func (k *Keeper) SaveAs() {
	suggested := cmp.Or(k.sitting.Game().SavePath(), k.fileName())
	if filepath.Ext(suggested) != game.SaveExtension {
		suggested += game.SaveExtension
	}
	k.window.Saver.PickPath("Save the battle", suggested, func(path string) { k.saveTo(path, true) })
}

// Save saves the battle where it was last saved, or else asks.
func (k *Keeper) Save() {
	if path := k.sitting.Game().SavePath(); path == "" {
		k.SaveAs()
	} else {
		k.saveTo(path, false)
	}
}

func (k *Keeper) saveElsewhere() dialog.Choice {
	return dialog.Choice{Label: "Save somewhere else…", Take: k.SaveAs}
}

// saveTo keeps a copy of a file that another window has saved since, unless the picker has copied it.
func (k *Keeper) saveTo(path string, copied bool) {
	g := k.sitting.Game()
	write, extends := g.Saving(), g.Extends(path)
	k.window.Chores.Do(func() func() {
		var old string
		var err error
		if !copied && !extends() {
			old, err = game.KeepOld(path)
		}
		if err == nil {
			err = write(path)
		}
		return func() { k.saved(path, old, err) }
	})
}

func (k *Keeper) saved(path, old string, err error) {
	if err != nil {
		text := err.Error() + ".\n\nThe battle is still here, and any old file is as it was."
		k.window.Dialogs.Tell("The battle was not saved", text, dialog.Choice{Label: "Close"}, k.saveElsewhere())
		return
	}
	k.sitting.Game().SetSavePath(path)
	news := files.SavedAs(path)
	if old != "" {
		news += ". The file held another line of play, which is kept as " + filepath.Base(old)
	}
	k.window.Remarks.Say(news)
}

// OpenExports opens the menu of what can be exported. The map is drawn with the album's pictures.
func (k *Keeper) OpenExports(beside ui.Box, album *paint.Album) {
	k.window.OpenMenu(ui.Menu{Beside: beside, Items: []ui.Item{
		{Label: "EXPORT"},
		{Label: "The log as text…", Take: func() { k.exportLog(false) }},
		{Label: "The log with its dice and arithmetic…", Take: func() { k.exportLog(true) }},
		{
			Label: "The map as a PNG picture…", Help: "The whole map as it stands, with the counters.",
			Take: func() { k.exportMap(album) },
		},
		{Label: "A screenshot", Detail: "F12", Take: k.window.Photograph},
	}})
}

func (k *Keeper) exportLog(why bool) {
	k.window.Saver.PickPath("Export the log", k.fileName()+" log.txt", func(path string) {
		text := k.sitting.Log(why) + "\n"
		k.window.Saver.Export(path, func() ([]byte, error) { return []byte(text), nil })
	})
}

func (k *Keeper) exportMap(album *paint.Album) {
	k.window.Saver.PickPath("Export the map", k.fileName()+" map.png", func(path string) {
		const pixelsPerInch, longestSide = 70, 4000
		table := k.sitting.Table()
		size := table.Map.Grid.Size()
		scale := min(pixelsPerInch, longestSide/max(size.X, size.Y))
		still := stage.NewStill(table, album, int(size.X*scale), int(size.Y*scale))
		k.window.Waiter.Await("Drawing the map", func() func() {
			still.Paint()
			return func() { k.finishMap(path, still) }
		})
	})
}

func (k *Keeper) finishMap(path string, still *stage.Still) {
	if still.AddCounters() {
		k.window.Saver.Export(path, files.Encoding(still.Image))
	} else {
		k.window.Chores.Post(func() { k.finishMap(path, still) })
	}
}
