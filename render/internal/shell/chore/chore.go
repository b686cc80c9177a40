// Package chore does slow work off the window's goroutine, and hands the results back to it.
package chore

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Queue does chores, such as writing files, one after another. The zero one is ready.
type Queue struct {
	working sync.WaitGroup
	// last is closed when the latest chore is over.
	last chan struct{}

	mutex sync.Mutex
	due   []func()
}

// Do does work, and then on the window's goroutine the function that it gives.
func (q *Queue) Do(work func() (then func())) {
	before, over := q.last, make(chan struct{})
	q.last = over
	q.working.Go(func() {
		defer close(over)
		if before != nil {
			<-before
		}
		q.Post(Guarded(work))
	})
}

// Guarded does work, and puts any panic off until it can be survived and shown.
func Guarded(work func() (then func())) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() { panic(cause) }
		}
	}()
	return work()
}

// Aside does work that needs no turn among the chores, but must be over before the program ends.
func (q *Queue) Aside(work func()) { q.working.Go(work) }

// Wait returns when all work in the background is over.
func (q *Queue) Wait() { q.working.Wait() }

// Post has a function called on the window's goroutine. Any goroutine may call it.
func (q *Queue) Post(then func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.due = append(q.due, then)
	ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
}

// Deliver calls all that has been posted. It is for the window's goroutine.
func (q *Queue) Deliver() {
	q.mutex.Lock()
	due := q.due
	q.due = nil
	q.mutex.Unlock()
	// A panic in one must not lose the rest.
	defer func() {
		q.mutex.Lock()
		defer q.mutex.Unlock()
		q.due = append(due, q.due...)
	}()
	for len(due) > 0 {
		then := due[0]
		due = due[1:]
		then()
	}
}
