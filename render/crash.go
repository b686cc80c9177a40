package render

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"
)

// A fault is the dialog that a panic turns into.
type fault struct{ *dialog }

// survive is deferred around input and drawing. A battle never changes half way,
// so the game is whole whatever went wrong.
func (w *window) survive() {
	cause := recover()
	if cause == nil || slices.ContainsFunc(w.dialogs, func(l layer) bool { _, is := l.(fault); return is }) {
		return
	}
	fmt.Fprintf(os.Stderr, "Knockback carried on after a fault of its own: %v\n%s", cause, debug.Stack())
	message := newMessage(w, "Something went wrong", fmt.Sprintf(
		"That could not be done, through a fault in Knockback. The battle is as the log shows it.%s\n\nThe fault was: %v", w.whereKept(), cause))
	if b, playing := w.screen.(*battle); playing {
		message.choices = []choice{
			{"Undo the last command", func() { b.sitting.Do("undo") }},
			{"Carry on", b.sitting.Refresh},
		}
		b.sitting.Point(offMap)
	}
	w.dialogs, w.desk.replay = nil, replay{}
	w.open(fault{message})
}

func (w *window) whereKept() string {
	if w.desk.battle == nil {
		return ""
	}
	switch path, err := w.desk.battle.sitting.Game().Kept(); {
	case err != nil:
		return " " + err.Error() + " Save it somewhere else with Ctrl-Shift-S."
	case path != "":
		return " It is kept in " + path + ", and Continue on the start screen opens it."
	}
	return " Nothing has been played since it was opened."
}
