package shell

import (
	"testing"
	"testing/synctest"
	"time"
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
