// Package await puts slow work behind a dialog that cancels it.
package await

import (
	"fmt"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/shell/chore"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/ui"
)

// patience is how long a frame waits for work, so that what is quick is never seen to be waited for.
const patience = 50 * time.Millisecond

// TakesAWhile is what the user reads meanwhile.
const TakesAWhile = "This takes a little while…"

// A Waiter waits for work on the user's behalf.
type Waiter struct {
	// Live says that frames are running. A window that is stepped by hand has none to hold up.
	Live bool

	dialogs *dialog.Stack
	chores  *chore.Queue
	redraw  func()
}

// New makes a waiter whose results come back by way of the chores.
func New(dialogs *dialog.Stack, chores *chore.Queue, redraw func()) *Waiter {
	return &Waiter{dialogs: dialogs, chores: chores, redraw: redraw}
}

// Await does work off the window's goroutine, and then on it the function that the work gives. If that takes more
// than a moment, a dialog says what is going on and for how long; cancelling it drops the result.
func (w *Waiter) Await(doing string, work func() (then func())) {
	if !w.Live || runtime.GOOS == "js" { // A page has one thread.
		work()()
		return
	}
	over := make(chan func(), 1)
	go func() { over <- chore.Guarded(work) }()
	select {
	case then := <-over:
		then()
	case <-time.After(patience):
		w.wait(doing, over)
	}
}

// Read is Await, for opening something of that name. If it cannot be opened, the window says why.
func Read[T any](w *Waiter, name string, read func() (T, error), take func(T)) {
	w.Await("Opening "+name, func() func() {
		thing, err := read()
		if err != nil {
			return func() { w.dialogs.CannotOpen(name, err.Error()) }
		}
		return func() { take(thing) }
	})
}

// An awaiting is the dialog of work that is under way.
type awaiting struct {
	*dialog.Dialog
	cancel func()
}

// Update leaves Enter out, since one too many has often begun the work.
func (a *awaiting) Update(in *ui.Input, _ bool) {
	if in.Pressed(ebiten.KeyEscape) {
		a.cancel()
	}
}

// Awaiting reports whether any such dialog is open.
func (w *Waiter) Awaiting() bool { return dialog.Has[*awaiting](w.dialogs) }

func (w *Waiter) wait(doing string, over <-chan func()) {
	began := time.Now()
	notice := w.dialogs.New(doing, 420, func(c ui.Canvas, column *ui.Box) {
		text := TakesAWhile
		if seconds := int(time.Since(began).Seconds()); seconds > 0 {
			text += fmt.Sprintf(" %d s so far.", seconds)
		}
		c.Paragraph(ui.Body.Sized(14), text, column)
	})
	notice.Choices, notice.Insistent = []dialog.Choice{{Label: "Cancel"}}, true
	waiting := &awaiting{notice, w.dialogs.Close}
	w.dialogs.Open(waiting)
	go func() {
		for {
			select {
			case then := <-over:
				w.chores.Post(func() { w.endWait(waiting, then) })
				return
			case <-time.After(time.Second):
				w.chores.Post(w.redraw)
			}
		}
	}()
}

// endWait goes on with work's result, unless its dialog has been closed.
func (w *Waiter) endWait(waiting *awaiting, then func()) {
	if w.dialogs.Remove(waiting) {
		then()
	}
}
