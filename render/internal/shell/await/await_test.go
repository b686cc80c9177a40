package await_test

import (
	"errors"
	"image"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/shell/await"
	"knockback/render/internal/shell/shelltest"
)

func TestSlowWorkWaitsBehindADialogThatCancelsIt(t *testing.T) {
	for _, c := range []struct {
		takes         time.Duration
		shown, cancel bool
	}{{time.Millisecond, false, false}, {time.Minute, true, false}, {time.Minute, true, true}} {
		synctest.Test(t, func(t *testing.T) {
			w, done := shelltest.Window(t), false
			w.Waiter.Live = true
			w.Waiter.Await("Opening", func() func() {
				time.Sleep(c.takes)
				return func() { done = true }
			})
			if w.Covered() != c.shown || done == c.shown {
				t.Errorf("%+v: at first covered is %t, and done %t", c, w.Covered(), done)
			}
			if c.cancel {
				w.Dialogs.Close()
			}
			time.Sleep(time.Hour)
			w.Chores.Deliver()
			if w.Covered() || done == c.cancel {
				t.Errorf("%+v: in the end covered is %t, and done %t", c, w.Covered(), done)
			}
		})
	}
}

func TestAStrayClickOrEnterDoesNotCancelSlowWork(t *testing.T) {
	w, u := shelltest.Seated(t)
	w.Waiter.Live = true
	over := make(chan func(), 1)
	defer func() { over <- func() {} }()
	w.Waiter.Await("Opening", func() func() { return <-over })
	u.Look()
	u.ClickAt(image.Pt(5, 5))
	u.Press(ebiten.KeyEnter)
	u.Sees("Opening")
	u.Press(ebiten.KeyEscape)
	u.SeesNo("Opening")
}

func TestWhatCannotBeReadIsNamedAndNotTaken(t *testing.T) {
	w, u := shelltest.Seated(t)
	await.Read(w.Waiter, "Vex", func() (int, error) { return 0, errors.New("It is torn.") }, func(int) { t.Error("it was taken") })
	u.Sees("Vex cannot be opened", "It is torn.")
}
