package shell

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A dawdler is a screen whose first tick is long.
type dawdler struct {
	Owner
	ticks, frames int
	typed         string
}

func (d *dawdler) Tend()          {}
func (d *dawdler) Draw(ui.Canvas) { d.frames++ }

func (d *dawdler) Update(in *ui.Input, _ bool) {
	if d.ticks++; d.ticks == 1 {
		time.Sleep(time.Second)
	}
	d.typed += in.Text()
}

func TestALongTickHoldsNoFrameAndLosesNoInput(t *testing.T) {
	screen := ebiten.NewImage(400, 300)
	synctest.Test(t, func(t *testing.T) {
		d := &dawdler{}
		m := Mind(&Window{owner: d, screen: d, scale: 1, size: [2]int{400, 300}, drawAhead: true, lastBusy: time.Now()})
		frame := func() {
			began := time.Now()
			if err := m.Update(); err != nil {
				t.Fatal(err)
			}
			if m.Draw(screen); time.Since(began) > 2*tickPatience {
				t.Errorf("a frame waited %v", time.Since(began))
			}
		}
		frame()
		for _, text := range []string{"a", "b"} {
			var h happening
			h.input.SetKeys(text)
			m.waiting = append(m.waiting, h)
		}
		for m.over != nil {
			frame()
		}
		if d.ticks != 1 || d.frames != 2 {
			t.Errorf("there were %d ticks and %d frames; want one tick, a frame unseen and a frame seen", d.ticks, d.frames)
		}
		frame()
		frame()
		if d.typed != "ab" {
			t.Errorf("%q was typed", d.typed)
		}
	})
}

func TestAPanicInOneChoreLosesNoOther(t *testing.T) {
	w, done := &Window{}, false
	w.Post(func() { panic("a fault") })
	w.Post(func() { done = true })
	func() {
		defer func() { _ = recover() }()
		w.chores.finish()
	}()
	if w.chores.finish(); !done {
		t.Error("the second was lost")
	}
}

func TestARunOfFramesTakesTheShortcutAndItsLastIsKept(t *testing.T) {
	d, kept := &dawdler{}, ebiten.NewImage(400, 300)
	w, s := &Window{owner: d, screen: d, scale: 1}, shortcut{open: true}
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
	w, s := &Window{owner: d, screen: d, scale: 1}, shortcut{open: true, run: 1}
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
