package chore

import "testing"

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
