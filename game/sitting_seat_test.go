package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/game"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// yard has Ace acting first, then Bolt, then the villain Crag, who stands before a wall.
const yard = `
format = 1
name = "Yard"
rules = "champions1"
seed = 3

[map]
grid = "hex"
columns = 12
rows = 14

[[wall]]
name = "Fence"
body = 2
between = [["F9", "F10"]]

[[wall]]
name = "Gate"
kind = "door"
body = 2
between = [["F2", "F1"]]

[[character]]
name = "Ace High"
at = "F2"
str = 30
dex = 30
spd = 4
end = 90
running = 12
flight = 10

[[character.attack]]
name = "Blast"
dice = "8d6"
ranged = true

[[character.attack]]
name = "Bomb"
dice = "4d6"
ranged = true
radius = 1

[[character]]
name = "Bolt"
at = "B2"
dex = 20
spd = 4

[[character]]
name = "Crag"
side = "villains"
at = "F8"
dex = 10
pd = 30
stun = 90
con = 40
`

const ace = "Ace High"

// A seat is a Sitting with shorthand for what a player does.
type seat struct {
	*game.Sitting
	t rapid.TB
}

func sit(t *testing.T) seat {
	t.Helper()
	path := filepath.Join(t.TempDir(), "yard.toml")
	if err := os.WriteFile(path, []byte(yard), 0o600); err != nil {
		t.Fatal(err)
	}
	return sitAt(t, path)
}

func sitAt(t rapid.TB, scenario string) seat {
	t.Helper()
	seed := int64(3)
	g, err := game.Open(scenario, &seed)
	if err != nil {
		t.Fatal(err)
	}
	return seat{game.NewSitting(g), t}
}

func (s seat) point(name string) {
	s.t.Helper()
	cell, err := grid.ParseCell(name)
	if err != nil {
		s.t.Fatal(err)
	}
	at := game.Spot{OnMap: true, Cell: cell}
	for _, c := range s.Table().Characters {
		if c.At == cell {
			at.Who = c.Name
		}
	}
	s.Point(at)
}

func (s seat) click(cell string) {
	s.t.Helper()
	s.point(cell)
	s.Click()
}

func (s seat) pointAtWall(name string) {
	index := slices.IndexFunc(s.Table().Map.Sections, func(section view.Section) bool { return section.Wall == name })
	s.Point(game.Spot{OnMap: true, Cell: s.Table().Map.Grid.CellAt(s.Table().Map.Sections[index].From), OnWall: true, Section: index})
}

// button finds the action whose command has those words.
func (s seat) button(words string) game.Button {
	s.t.Helper()
	bar, more := s.Buttons(9)
	for _, b := range append(bar, more...) {
		if strings.Contains(b.Command+" "+b.Keys, words) {
			return b
		}
	}
	s.t.Fatalf("%s has no action with %q", s.Selected(), words)
	return game.Button{}
}

func (s seat) choose(words string) {
	s.t.Helper()
	s.Choose(s.button(words).ID)
}

func (s seat) stepper(of view.Group, key string) game.Stepper {
	s.t.Helper()
	for _, stepper := range s.Steppers() {
		if stepper.Of.Group == of && stepper.Key == key {
			return stepper
		}
	}
	s.t.Fatalf("there is no %s option %q", of, key)
	return game.Stepper{}
}

func (s seat) wantLast(parts ...string) {
	s.t.Helper()
	last := s.Entry(s.Entries() - 1).Command
	for _, part := range parts {
		if !strings.Contains(last, part) {
			s.t.Fatalf("the last command is %q, without %q; notice %q", last, part, s.Notice())
		}
	}
}

func (s seat) wantAt(name, cell string) {
	s.t.Helper()
	if c, _ := s.Table().Character(name); c.At.String() != cell {
		s.t.Fatalf("%s is at %s, not %s; notice %q", name, c.At, cell, s.Notice())
	}
}

func (s seat) wantHint(part string, refusal bool) {
	s.t.Helper()
	if hint, refused := s.Hint(); !strings.Contains(hint, part) || refused != refusal {
		s.t.Fatalf("the hint is %q (refusal: %v), want %q (%v)", hint, refused, part, refusal)
	}
}

func (s seat) wantActing(actor, selected string) {
	s.t.Helper()
	if s.Actor() != actor || s.Selected() != selected {
		s.t.Fatalf("%q acts and %q is selected, want %q and %q", s.Actor(), s.Selected(), actor, selected)
	}
}
