package shell

import (
	"fmt"

	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/chore"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/files"
	"knockback/render/internal/shell/remark"
	"knockback/render/internal/shell/settings"
)

// assemble makes the window's parts, and gives each what it needs of the others.
func (w *Window) assemble() {
	w.Chores = &chore.Queue{}
	w.Remarks = remark.NewBoard(w.Redraw)
	w.Dialogs = dialog.NewStack(w.Redraw)
	w.Drafts = dialog.NewGuard(w.Dialogs)
	w.Waiter = await.New(w.Dialogs, w.Chores, w.Redraw)
	w.Settings = settings.Load(w.Remarks.Say)
	w.ViewMenu = settings.ViewMenu{Settings: w.Settings, Open: w.OpenMenu, ScaleAt: w.scaleAt}
	w.chooser = &files.Chooser{Dialogs: w.Dialogs, Settings: w.Settings, Say: w.Remarks.Say, Wake: w.wake}
	w.Opener = files.NewOpener(w.chooser, w.Dialogs, w.Waiter, w.owner.OpenFiles)
	w.Saver = files.NewSaver(w.chooser, w.Dialogs, w.Chores, w.Remarks.Say)
}

// wake has a function called in a tick, and a frame drawn after it. Any goroutine may call it.
func (w *Window) wake(then func()) {
	w.Chores.Post(func() {
		then()
		w.Redraw()
	})
}

// Album decodes pictures as they are needed, to at most so many pixels a side, and wakes the window for each.
func (w *Window) Album(file func(name string) []byte, longest int) *paint.Album {
	done := func(name string, err error) {
		w.wake(func() {
			if err != nil {
				w.Remarks.Say(fmt.Sprintf("The picture %s cannot be shown: %v.", name, err))
			}
		})
	}
	return &paint.Album{File: file, Decode: maps.DecodePicture, Longest: longest, Done: done}
}
