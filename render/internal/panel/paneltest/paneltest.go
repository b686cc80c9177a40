// Package paneltest gives a panel's tests a small battle, and a user to work the panel. It needs no display.
package paneltest

import (
	_ "embed"
	"os"
	"path/filepath"
	"testing"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/grid"
)

//go:embed alley.toml
var alley []byte

// AlleyFile writes the scenario in which Ram, at F2, is about to shoot Post, at F6, through a fence.
func AlleyFile(t testing.TB) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alley.toml")
	if err := os.WriteFile(path, alley, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Open opens a scenario file or a built-in.
func Open(t testing.TB, nameOrPath string) *game.Game {
	t.Helper()
	g, err := game.Open(nameOrPath, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Alley sits down to the scenario of AlleyFile.
func Alley(t testing.TB) *game.Sitting { return game.NewSitting(Open(t, AlleyFile(t))) }

// Shot is the command by which Ram shoots Post.
const Shot = "attack Ram Post with=Cannon"

// Do gives commands, which must be accepted.
func Do(t testing.TB, s *game.Sitting, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !s.Do(line) {
			t.Fatalf("%s: %s", line, s.Notice())
		}
	}
}

// Cell reads a cell's name.
func Cell(t testing.TB, name string) grid.Cell {
	t.Helper()
	cell, err := grid.ParseCell(name)
	if err != nil {
		t.Fatal(err)
	}
	return cell
}

// PointAt puts the pointer on a character.
func PointAt(s *game.Sitting, name string) {
	who, _ := s.Table().Character(name)
	s.Point(game.Spot{OnMap: true, Cell: who.At, Who: name})
}

// A User works one panel.
type User struct {
	*uitest.User
	// Acting holds the Moment still, as the map does while it acts a command out.
	Acting bool
	// Left is what the panel left of its room at the last frame.
	Left ui.Box
}

// Show draws a panel in a room of that size, and keeps it up with a sitting.
func Show(t *testing.T, p panel.Panel, s *game.Sitting, width, height int) *User {
	u, moment := &User{}, &panel.Moment{}
	u.User = uitest.Before(t, func(c ui.Canvas) {
		if table := s.Table(); !u.Acting && (table != moment.Table || s.Actor() != moment.Actor) {
			moment = &panel.Moment{Table: table, Actor: s.Actor(), Entries: s.Entries(),
				Counters: paint.Counters(table)}
		}
		u.Left = ui.Box{W: width, H: height}
		p.Draw(c, &u.Left, panel.Shown{Moment: moment, Acting: u.Acting, Floor: &panel.Floor{}})
	})
	return u
}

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
