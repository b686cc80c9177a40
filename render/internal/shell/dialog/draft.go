package dialog

import "github.com/hajimehoshi/ebiten/v2"

// A Draft is a dialog that may hold changes which have not been kept. The window never closes one unasked.
type Draft interface {
	Unkept() (title string, changed bool)
}

// A Guard asks before the changes in a Draft are lost.
type Guard struct {
	stack *Stack
	// question is the latest that was asked.
	question *Dialog
	// watching says that the desktop is to ask before it closes the window.
	watching bool
}

// NewGuard makes the guard of a stack's drafts.
func NewGuard(stack *Stack) *Guard { return &Guard{stack: stack} }

// Dismiss closes the draft on top, but asks before it throws any change away.
func (g *Guard) Dismiss(draft Draft) {
	if title, changed := draft.Unkept(); changed {
		g.askToDiscard(title, g.stack.Close)
	} else {
		g.stack.Close()
	}
}

// Interrupt does something that comes from outside the window, and asks first if a draft would be lost.
func (g *Guard) Interrupt(act func()) {
	title, changed := g.unkept()
	if !changed {
		act()
		return
	}
	g.askToDiscard(title, func() {
		g.stack.CloseAll()
		act()
	})
}

// WatchClosing takes over the closing of the window, but only while there is a
// draft to lose: a Mac marks such a window as unsaved.
func (g *Guard) WatchClosing() {
	if _, changed := g.unkept(); changed != g.watching {
		g.watching = changed
		ebiten.SetWindowClosingHandled(changed)
	}
}

// askToDiscard calls discard if the user agrees to lose the changes in the dialog of that title.
func (g *Guard) askToDiscard(title string, discard func()) {
	g.stack.Remove(g.question) // Only the latest question stands.
	text := "What you have changed in “" + title + "” has not been kept yet."
	g.question = g.stack.Message("Throw your changes away?", text)
	g.question.Choices = []Choice{{"Throw them away", discard}, {Label: "Keep editing"}}
	g.stack.Open(g.question)
}

func (g *Guard) unkept() (title string, changed bool) {
	for _, layer := range g.stack.layers {
		if draft, holds := layer.(Draft); holds {
			if title, changed := draft.Unkept(); changed {
				return title, true
			}
		}
	}
	return "", false
}
