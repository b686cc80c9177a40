package shell

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// Chores are slow work on files. They run one after another, off the window's goroutine.
type chores struct {
	working sync.WaitGroup
	// last is closed when the latest chore is over.
	last chan struct{}

	mutex sync.Mutex
	due   []func()
}

// InBackground does work, and then on the window's goroutine the function that it gives.
func (w *Window) InBackground(work func() (then func())) {
	c := &w.chores
	before, over := c.last, make(chan struct{})
	c.last = over
	c.working.Go(func() {
		defer close(over)
		if before != nil {
			<-before
		}
		w.Post(guarded(work))
	})
}

// guarded does work, and puts any panic off until it can be survived and shown.
func guarded(work func() (then func())) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() { panic(cause) }
		}
	}()
	return work()
}

// Aside does work that needs no turn among the chores, but must be over before the program ends.
func (w *Window) Aside(work func()) { w.chores.working.Go(work) }

// Wait returns when all work in the background is over.
func (w *Window) Wait() { w.chores.working.Wait() }

// Post has a function called on the window's goroutine. Any goroutine may call it.
func (w *Window) Post(then func()) {
	c := &w.chores
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.due = append(c.due, then)
	ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
}

func (c *chores) finish() {
	c.mutex.Lock()
	due := c.due
	c.due = nil
	c.mutex.Unlock()
	// A panic in one must not lose the rest.
	defer func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.due = append(due, c.due...)
	}()
	for len(due) > 0 {
		then := due[0]
		due = due[1:]
		then()
	}
}
