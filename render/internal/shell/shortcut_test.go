package shell

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

func TestARunOfFramesTakesTheShortcutAndItsLastIsKept(t *testing.T) {
	d, kept := &dawdler{}, ebiten.NewImage(400, 300)
	w, s := showing(t, d), shortcut{open: true}
	var ways string
	frame := func(stale bool) {
		w.stale, d.frames = stale, 0
		s.draw(w, kept)
		switch {
		case s.taken:
			ways += "s"
		case d.frames == 1:
			ways += "k"
		default:
			ways += "-"
		}
	}
	for range longestRun + 4 {
		frame(true)
	}
	frame(false)
	frame(false)
	frame(true)
	if want := "k" + strings.Repeat("s", longestRun) + "kss" + "k-k"; ways != want {
		t.Errorf("the frames were %s, want %s (kept, shortcut, or not drawn)", ways, want)
	}
}

// A clipper is a screen that may draw on only a part of its canvas.
type clipper struct {
	dawdler
	clips bool
}

func (d *clipper) Draw(c ui.Canvas) {
	if d.clips {
		c.Clipped(c.Box.Inset(10, 10))
	}
}

func TestAFrameThatIsClippedIsKeptAndSoIsTheRestOfItsRun(t *testing.T) {
	d, display, kept := &clipper{}, ebiten.NewImage(400, 300), ebiten.NewImage(400, 300)
	w, s := showing(t, d), shortcut{open: true, run: 1}
	var straight []bool
	for _, clips := range []bool{false, true, false} {
		w.stale, d.clips = true, clips
		s.draw(w, kept)
		straight = append(straight, s.take(w, display, kept))
	}
	if !slices.Equal(straight, []bool{true, false, false}) {
		t.Errorf("the frames that went straight to the display were %v", straight)
	}
}
