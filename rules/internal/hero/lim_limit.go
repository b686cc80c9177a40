package hero

import (
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/form"
)

// A limit is something that the use of an attack hangs on. Each does nothing for an attack that does not have it.
type limit interface {
	read(e *Edition, s *Sheet, keys *form.Form, a *Attack)
	// check refuses a use.
	check(c *Character, a *Attack) error
	// pay takes what a use costs, besides END.
	pay(c *Character, a *Attack)
	// describe words it for a card, and remaining for a button.
	describe(a *Attack) string
	remaining(c *Character, a *Attack) string
}

var limits = []limit{charges{}, pooled{}}

// readLimits reads the keys of every limit.
func readLimits(e *Edition, s *Sheet, keys *form.Form, a *Attack) {
	for _, l := range limits {
		l.read(e, s, keys, a)
	}
}

// checkLimits refuses an attack that one of its limits forbids.
func checkLimits(c *Character, a *Attack) error {
	for _, l := range limits {
		if err := l.check(c, a); err != nil {
			return err
		}
	}
	return nil
}

// pay spends an attack's END, and whatever else it costs.
func (f *Fight) pay(c *Character, a *Attack, end event.Terms) {
	if !f.FreePlay {
		for _, l := range limits {
			l.pay(c, a)
		}
	}
	f.spend(c, end, "An attack costs END by the points used, and at least 1. Extra dice from a manoeuvre are free.")
}

// describeLimits words an attack's limits.
func describeLimits(a *Attack) []string {
	return said(func(l limit) string { return l.describe(a) })
}

// remaining says how many more uses an attack has, if they are counted.
func remaining(c *Character, a *Attack) string {
	return strings.Join(said(func(l limit) string { return l.remaining(c, a) }), " · ")
}

func said(by func(limit) string) (texts []string) {
	for _, l := range limits {
		if text := by(l); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
