package chore

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPanicInOneChoreLosesNoOther(t *testing.T) {
	q, done := &Queue{}, false
	q.Post(func() { panic("a fault") })
	q.Post(func() { done = true })
	func() {
		defer func() { _ = recover() }()
		q.Deliver()
	}()
	if q.Deliver(); !done {
		t.Error("the second was lost")
	}
}

func TestAQuickChoreWaitsForTheSlowOneBeforeIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queue
		var done []time.Duration
		want := []time.Duration{time.Minute, time.Second}
		for _, takes := range want {
			q.Do(func() func() {
				time.Sleep(takes)
				return func() { done = append(done, takes) }
			})
		}
		q.Wait()
		if q.Deliver(); !slices.Equal(done, want) {
			t.Errorf("they were done in the order %v", done)
		}
	})
}
