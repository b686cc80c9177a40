package shell

import (
	"image"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestSlowWorkWaitsBehindADialogThatCancelsIt(t *testing.T) {
	for _, c := range []struct {
		takes         time.Duration
		shown, cancel bool
	}{{time.Millisecond, false, false}, {time.Minute, true, false}, {time.Minute, true, true}} {
		synctest.Test(t, func(t *testing.T) {
			w, done := &Window{running: true}, false
			w.Await("Opening", func() func() {
				time.Sleep(c.takes)
				return func() { done = true }
			})
			if w.Covered() != c.shown || done == c.shown {
				t.Errorf("%+v: at first covered is %t, and done %t", c, w.Covered(), done)
			}
			if c.cancel {
				w.Close()
			}
			time.Sleep(time.Hour)
			w.chores.finish()
			if w.Covered() || done == c.cancel {
				t.Errorf("%+v: in the end covered is %t, and done %t", c, w.Covered(), done)
			}
		})
	}
}

func TestAStrayClickOrEnterDoesNotCancelSlowWork(t *testing.T) {
	w, _, u := open(t)
	over := make(chan func(), 1)
	defer func() { over <- func() {} }()
	w.wait("Opening", over)
	u.Look()
	u.ClickAt(image.Pt(5, 5))
	u.Press(ebiten.KeyEnter)
	u.Sees("Opening")
	u.Press(ebiten.KeyEscape)
	u.SeesNo("Opening")
}
