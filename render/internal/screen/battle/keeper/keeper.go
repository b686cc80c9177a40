// Package keeper ties a battle to its files: the save, the autosave, the
// scenario that it follows, and exports. It tells the user how each went.
package keeper

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"knockback/game"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/dialog"
	"knockback/rules/view"
)

// A Sitting is what a Keeper needs of one.
type Sitting interface {
	Game() *game.Game
	Table() *view.Table
	Refresh()
	Log(why bool) string
}

// A Keeper looks after one battle's files.
type Keeper struct {
	window  *shell.Window
	sitting Sitting
	// begun says that the battle is being autosaved, and trouble why that is behind, once it has been said.
	begun   bool
	trouble string
	// edited says that the scenario's file has changed.
	edited       bool
	stopWatching func()
}

// New makes a keeper that saves only when it is asked to.
func New(w *shell.Window, s Sitting) *Keeper {
	return &Keeper{window: w, sitting: s, stopWatching: func() {}}
}

// Begin autosaves the battle, and watches its scenario's file.
func (k *Keeper) Begin() {
	g := k.sitting.Game()
	k.begun = true
	g.Autosave(game.AutosaveFolder())
	k.Watch()
	if remarks := g.Remarks(); len(remarks) > 0 {
		k.window.Remarks.Say(strings.Join(remarks, " "))
	}
}

// End undoes Begin.
func (k *Keeper) End() {
	k.begun = false
	k.stopWatching()
	k.window.Chores.Aside(k.sitting.Game().Settle)
}

// Watch follows the scenario's file, wherever that now is.
func (k *Keeper) Watch() {
	const interval = 300 * time.Millisecond
	path := k.sitting.Game().Path()
	if path == "" || !k.begun {
		return
	}
	k.stopWatching()
	ctx, stop := context.WithCancel(context.Background())
	k.stopWatching = stop
	game.Watch(ctx, path, interval, func() { k.window.Chores.Post(func() { k.edited = true }) })
}

// A complaint is about a scenario's file. It goes when the file is next saved.
type complaint struct{ *dialog.Dialog }

// Tend does what the files ask of this tick. A reload waits until the battle is on show with
// nothing over it, since an editor or a dialog was opened on the battle as it was.
func (k *Keeper) Tend(onShow bool) {
	_, complaining := k.window.Top().(complaint)
	if k.edited && onShow && (complaining || !k.window.Covered()) {
		k.edited = false
		k.window.Dialogs.Close()
		k.reload()
	}
	switch _, err := k.sitting.Game().Kept(); {
	case err == nil && k.trouble != "":
		k.trouble = ""
		k.window.Remarks.Say("The autosave is up to date again.")
	case err != nil && k.trouble == "":
		k.trouble = err.Error()
		k.ExplainTrouble()
	}
}

func (k *Keeper) reload() {
	g := k.sitting.Game()
	work := g.Reloading()
	k.window.Waiter.Await("Reloading "+filepath.Base(g.Path()), func() func() {
		takeUp := work()
		return func() { k.reloaded(takeUp()) }
	})
}

func (k *Keeper) reloaded(changed bool, err error) {
	w, g := k.window, k.sitting.Game()
	name := filepath.Base(g.Path())
	switch {
	case err != nil:
		causes := strings.ReplaceAll(err.Error(), g.Path(), name)
		text := causes + "\n\nThe battle is as it was. Mend the file and save it again."
		w.Dialogs.Open(complaint{w.Dialogs.Message(name+" was not reloaded", text)})
	case changed:
		k.sitting.Refresh()
		w.Remarks.Say(name + " has changed and is reloaded. Undo takes that back.")
	}
}

// Trouble is why the autosave is behind, if it is.
func (k *Keeper) Trouble() string { return k.trouble }

// ExplainTrouble says what Trouble means, and offers a way out.
func (k *Keeper) ExplainTrouble() {
	const advice = "You can play on, and Knockback will try again with each command. " +
		"Until then a crash would lose the latest ones."
	k.window.Dialogs.Tell("The battle is not being autosaved", k.trouble+"\n\n"+advice,
		k.saveElsewhere(), dialog.Choice{Label: "Play on"})
}

// WhereKept says where the battle is safe.
func (k *Keeper) WhereKept() string {
	switch path, err := k.sitting.Game().Kept(); {
	case err != nil:
		return err.Error() + " Save it somewhere else with Ctrl-Shift-S."
	case path != "":
		return "It is kept in " + path + ", and Continue on the start screen opens it."
	}
	return "Nothing has been played since it was opened."
}
