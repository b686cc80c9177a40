package battle

import (
	"image"
	"strings"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

// A player sits at a battle.
type player struct {
	*uitest.User
	*Screen
	t *testing.T
}

// play begins the battle in the alley.
func play(t *testing.T) player { return playAt(t, paneltest.Alley(t)) }

func playScene(t *testing.T, nameOrPath string) player {
	return playAt(t, paneltest.Sit(t, nameOrPath))
}

func playAt(t *testing.T, s *game.Sitting) player {
	w := shelltest.Window(t)
	b := New(w, s, Links{})
	b.Show()
	return player{uitest.At(t, w), b, t}
}

func (p player) at(cell string) image.Point { return p.stage.Position(paneltest.Cell(p.t, cell)) }

func (p player) wantCommands(want int) {
	p.t.Helper()
	if got := p.sitting.Game().Position(); got != want {
		p.t.Fatalf("%d commands have been given, not %d. The screen reads: %s", got, want, p.Reads())
	}
}

func (p player) wantLast(want string) {
	p.t.Helper()
	steps := p.sitting.Game().Steps()
	if got, _, _ := strings.Cut(steps[len(steps)-1].Command, " runup="); got != want {
		p.t.Fatalf("the last command is %q, not %q. The screen reads: %s", got, want, p.Reads())
	}
}

// choose clicks an action on the row, or else under More.
func (p player) choose(label string) {
	p.t.Helper()
	if !p.Shows(label) {
		p.Click("More")
	}
	p.Click(label)
}

// set gives an option a value, by way of the list of them all.
func (p player) set(option, value string) {
	p.t.Helper()
	p.Type("o")
	p.Click(option)
	p.Click(value)
}

// wantLegible fails for each line that is cut off or runs into another, on the panels or on the map.
func (p player) wantLegible(when string) {
	p.t.Helper()
	p.WantLegible(when)
	for _, sign := range p.stage.Signs() {
		if !p.floor.Free(ui.Canvas{Scale: 1}.Logical(sign.Box)) {
			p.t.Errorf("%s, a panel lies on %q", when, sign.Text)
		}
	}
	for i, box := range p.floor.Panels {
		for _, other := range p.floor.Panels[:i] {
			if box.Meets(other) && box.Overlap(other) != box {
				p.t.Errorf("%s, the panel at %v lies on that at %v", when, box, other)
			}
		}
	}
}
