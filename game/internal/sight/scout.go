package sight

import "time"

// A Scout searches for routes and reaches without holding up whoever asks. It makes one search of each kind at a
// time, so those that the pointer has passed by meanwhile are never begun. A nil Scout always waits for its answer.
type Scout struct {
	// Patience is how long to wait for an answer, so that a quick one is never seen to be missing.
	Patience time.Duration

	errands [kinds]chan func()
}

// A kind is what a search is for.
type kind int

const (
	forRoute kind = iota
	forReach
	kinds
)

// send begins a search unless one of its kind is under way. The function that it gives is called on the asker's
// goroutine: at once if it is quick, and otherwise by Collect.
func (s *Scout) send(k kind, search func() (keep func())) {
	if s == nil {
		search()()
		return
	}
	if s.errands[k] != nil {
		return
	}
	back := make(chan func(), 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				back <- func() { panic(cause) } // to be survived where it can be shown
			}
		}()
		back <- search()
	}()
	select {
	case keep := <-back:
		keep()
	case <-time.After(s.Patience):
		s.errands[k] = back
	}
}

// Collect takes in the answers that have come, and reports whether there were any.
func (s *Scout) Collect() (came bool) {
	for k := kind(0); s != nil && k < kinds; k++ {
		select {
		case keep := <-s.errands[k]:
			s.errands[k], came = nil, true
			keep()
		default:
		}
	}
	return came
}

// Out reports whether a search is under way.
func (s *Scout) Out() bool { return s != nil && s.errands != [kinds]chan func(){} }
