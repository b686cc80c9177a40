package paneltest

import (
	"testing"

	"knockback/render/internal/ui"
)

// A Window is a panel.Window that keeps the latest of what it is asked for.
type Window struct {
	Menu ui.Menu
	Said string
}

func (w *Window) OpenMenu(menu ui.Menu) { w.Menu = menu }
func (w *Window) Say(remark string)     { w.Said = remark }
func (w *Window) Redraw()               {}
func (w *Window) StayAwake()            {}

// Take takes an item of the latest menu.
func (w *Window) Take(t *testing.T, label string) {
	t.Helper()
	var labels []string
	for _, item := range w.Menu.Items {
		if item.Label == label {
			item.Take()
			return
		}
		labels = append(labels, item.Label)
	}
	t.Fatalf("the menu has no %q, only %q", label, labels)
}
