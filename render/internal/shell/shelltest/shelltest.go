// Package shelltest gives a screen's tests a window that needs no display.
package shelltest

import (
	"testing"

	"github.com/adrg/xdg"

	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

// Home keeps a test's settings and autosaves in a folder of its own.
func Home(t *testing.T) {
	data, config := xdg.DataHome, xdg.ConfigHome
	xdg.DataHome, xdg.ConfigHome = t.TempDir(), t.TempDir()
	t.Cleanup(func() { xdg.DataHome, xdg.ConfigHome = data, config })
}

// Window makes one with the usual settings but no animation, that belongs to no program.
func Window(t *testing.T) *shell.Window {
	Home(t)
	w := shell.New(nobody{})
	w.Settings.Animate = false
	w.Show(blank{}, "")
	t.Cleanup(w.Chores.Wait)
	return w
}

// Seated is Window, with a user at it.
func Seated(t *testing.T) (*shell.Window, *uitest.User) {
	w := Window(t)
	return w, uitest.At(t, w)
}

type nobody struct{}

func (nobody) Tend()              {}
func (nobody) OpenFiles([]string) {}
func (nobody) WhereKept() string  { return "" }

type blank struct{}

func (blank) Update(*ui.Input, bool) {}
func (blank) Draw(ui.Canvas)         {}
