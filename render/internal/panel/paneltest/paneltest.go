// Package paneltest gives a panel's tests a small battle, and a user to work the panel. It needs no display.
package paneltest

import (
	_ "embed"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules/grid"
)

//go:embed alley.toml
var alley string

// File writes a file in a folder of its own, and gives its path.
func File(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// AlleyFile writes the scenario in which Ram, at F2, is about to shoot Post, at F6, through a fence.
func AlleyFile(t testing.TB) string { return File(t, "alley.toml", alley) }

// Open opens a scenario file or a built-in.
func Open(t testing.TB, nameOrPath string) *game.Game {
	t.Helper()
	g, err := game.Open(nameOrPath, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Sit sits down to a scenario file or a built-in.
func Sit(t testing.TB, nameOrPath string) *game.Sitting {
	t.Helper()
	return game.NewSitting(Open(t, nameOrPath))
}

// Scene sits down to the text of a scenario.
func Scene(t testing.TB, text string) *game.Sitting {
	t.Helper()
	return Sit(t, File(t, "scene.toml", text))
}

// Alley sits down to the scenario of AlleyFile.
func Alley(t testing.TB) *game.Sitting { return Sit(t, AlleyFile(t)) }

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

// Picture writes a PNG file of one colour, and gives its path.
func Picture(t testing.TB, colour color.Color) string {
	t.Helper()
	var file strings.Builder
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 64, 64), color.Palette{colour})); err != nil {
		t.Fatal(err)
	}
	return File(t, "picture.png", file.String())
}
