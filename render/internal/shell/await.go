package shell

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// patience is how long a frame waits for work, so that what is quick is never seen to be waited for.
const patience = 50 * time.Millisecond

const takesAWhile = "This takes a little while…"

// Await does work off the window's goroutine, and then on it the function that the work gives. If that takes more
// than a moment, a dialog says what is going on and for how long; cancelling it drops the result.
func (w *Window) Await(doing string, work func() (then func())) {
	// A page has one thread, and a window that is stepped by hand has no frames to hold up.
	if !w.running || runtime.GOOS == "js" {
		work()()
		return
	}
	over := make(chan func(), 1)
	go func() { over <- guarded(work) }()
	select {
	case then := <-over:
		then()
	case <-time.After(patience):
		w.wait(doing, over)
	}
}

// Read is Await, for opening something of that name. If it cannot be opened, the window says why.
func Read[T any](w *Window, name string, read func() (T, error), take func(T)) {
	w.Await("Opening "+name, func() func() {
		thing, err := read()
		if err != nil {
			return func() { w.CannotOpen(name, err.Error()) }
		}
		return func() { take(thing) }
	})
}

// An awaiting is the dialog of work that is under way.
type awaiting struct{ *Dialog }

// Update leaves Enter out, since one too many has often begun the work.
func (a awaiting) Update(in *ui.Input, _ bool) {
	if in.Pressed(ebiten.KeyEscape) {
		a.window.Close()
	}
}

// Awaiting reports whether any such dialog is open.
func (w *Window) Awaiting() bool { return slices.ContainsFunc(w.dialogs, is[awaiting]) }

func (w *Window) wait(doing string, over <-chan func()) {
	began := time.Now()
	dialog := w.Dialog(doing, 420, func(c ui.Canvas, column *ui.Box) {
		text := takesAWhile
		if seconds := int(time.Since(began).Seconds()); seconds > 0 {
			text += fmt.Sprintf(" %d s so far.", seconds)
		}
		c.Paragraph(ui.Body.Sized(14), text, column)
	})
	dialog.Choices, dialog.insistent = []Choice{{Label: "Cancel"}}, true
	waiting := awaiting{dialog}
	w.Open(waiting)
	go func() {
		for {
			select {
			case then := <-over:
				w.Post(func() { w.endWait(waiting, then) })
				return
			case <-time.After(time.Second):
				w.Post(w.Redraw)
			}
		}
	}()
}

// endWait goes on with work's result, unless its dialog has been closed.
func (w *Window) endWait(dialog ui.Layer, then func()) {
	if i := slices.Index(w.dialogs, dialog); i >= 0 {
		w.dialogs = slices.Delete(w.dialogs, i, i+1)
		w.Redraw()
		then()
	}
}
