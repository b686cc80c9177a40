package bots

import (
	"time"

	"knockback/game/internal/referee"
)

// A mind works out questions about the present moment, each of them once. An answer
// that comes after the moment has passed is heard by nobody.
type mind struct {
	// aside lets a slow answer be worked out in the background.
	aside bool
	asked map[topic]*mulling
}

// A topic is whom a question is about, or nobody for the unseen, and whether a bot is to act on the answer.
type topic struct {
	who string
	bot bool
}

// A mulling is a question being worked out. The answer may be read once it is over.
type mulling struct {
	done chan struct{}
	// slow says that it outlasted a moment, and so may have been shown as thinking.
	slow   bool
	choice referee.Choice
	has    bool
	// fault is a panic, which is raised again where the window can survive it.
	fault any
}

// moment is how long a frame waits for an answer, so that a quick bot is never seen to think.
const moment = 25 * time.Millisecond

func (m *mind) forget() { m.asked = nil }

func (m *mind) mull(about topic, question referee.Question) *mulling {
	if earlier := m.asked[about]; earlier != nil {
		return earlier
	}
	if m.asked == nil {
		m.asked = map[topic]*mulling{}
	}
	w := &mulling{done: make(chan struct{})}
	m.asked[about] = w
	go func() {
		defer close(w.done)
		defer func() { w.fault = recover() }()
		w.choice, w.has = question()
	}()
	var patience <-chan time.Time
	if m.aside {
		patience = time.After(moment)
	}
	select {
	case <-w.done:
	case <-patience:
		w.slow = true
	}
	return w
}

func (w *mulling) over() bool {
	select {
	case <-w.done:
	default:
		return false
	}
	if fault := w.fault; fault != nil {
		w.fault = nil
		panic(fault)
	}
	return true
}
