package shell

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A dawdler is a screen whose first tick is long.
type dawdler struct {
	ticks, frames int
	typed         string
}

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
		w := showing(t, d)
		w.size = [2]int{400, 300}
		m := Mind(w)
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
