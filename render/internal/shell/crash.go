package shell

import (
	"fmt"
	"os"
	"runtime/debug"

	"knockback/render/internal/shell/dialog"
)

// A Survivor is a screen that has ways to go on after a fault.
type Survivor interface {
	Survive() []dialog.Choice
}

// A fault is the dialog that a panic turns into.
type fault struct{ *dialog.Dialog }

// survive is deferred around input and drawing. A battle never changes half way,
// so the game is whole whatever went wrong.
func (w *Window) survive() {
	cause := recover()
	if cause == nil || dialog.Has[fault](w.Dialogs) {
		return
	}
	fmt.Fprintf(os.Stderr, "Knockback carried on after a fault of its own: %v\n%s", cause, debug.Stack())
	text := "That could not be done, through a fault in Knockback. The battle is as the log shows it."
	if where := w.owner.WhereKept(); where != "" {
		text += " " + where
	}
	message := w.Dialogs.Message("Something went wrong", fmt.Sprintf("%s\n\nThe fault was: %v", text, cause))
	if screen, survives := w.screen.(Survivor); survives {
		message.Choices = screen.Survive()
	}
	w.Dialogs.CloseAll()
	w.Dialogs.Open(fault{message})
}
