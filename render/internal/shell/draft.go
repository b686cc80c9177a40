package shell

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A Draft is a dialog that may hold changes which have not been kept. The window never closes one unasked.
type Draft interface {
	Unkept() (title string, changed bool)
}

// A discarding is the question whether to throw a draft away.
type discarding struct{ *Dialog }

// Dismiss closes the draft on top, but asks before it throws any change away.
func (w *Window) Dismiss(draft Draft) {
	if title, changed := draft.Unkept(); changed {
		w.askToDiscard(title, w.Close)
	} else {
		w.Close()
	}
}

// askToDiscard calls discard if the user agrees to lose the changes in the dialog of that title.
func (w *Window) askToDiscard(title string, discard func()) {
	w.dialogs = slices.DeleteFunc(w.dialogs, is[discarding]) // Only the latest question stands.
	ask := w.Message("Throw your changes away?", "What you have changed in “"+title+"” has not been kept yet.")
	ask.Choices = []Choice{{"Throw them away", discard}, {Label: "Keep editing"}}
	w.Open(discarding{ask})
}

func is[T ui.Layer](layer ui.Layer) bool {
	_, so := layer.(T)
	return so
}

func (w *Window) unkept() (title string, changed bool) {
	for _, dialog := range w.dialogs {
		if draft, holds := dialog.(Draft); holds {
			if title, changed := draft.Unkept(); changed {
				return title, true
			}
		}
	}
	return "", false
}

// interrupt does something that comes from outside the window, and asks first if a draft would be lost.
func (w *Window) interrupt(act func()) {
	title, changed := w.unkept()
	if !changed {
		act()
		w.Redraw()
		return
	}
	w.askToDiscard(title, func() {
		w.dialogs = nil
		act()
	})
}

// guardClosing takes over the closing of the window, but only while there is a
// draft to lose: a Mac marks such a window as unsaved.
func (w *Window) guardClosing(asked bool) {
	if asked {
		w.interrupt(func() { w.closed = true })
	}
	if _, changed := w.unkept(); changed != w.guarded {
		w.guarded = changed
		ebiten.SetWindowClosingHandled(changed)
	}
}
