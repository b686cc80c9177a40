// Package limit has a file for each thing that the use of an attack may hang on.
package limit

import (
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
)

// A limit is something that the use of an attack hangs on. Each does nothing for an attack that does not have it.
type limit interface {
	read(e *edition.Edition, s *sheet.Sheet, keys *form.Form, a *sheet.Attack)
	// check refuses a use.
	check(c *fight.Character, a *sheet.Attack) error
	// pay takes what a use costs, besides END.
	pay(c *fight.Character, a *sheet.Attack)
	// describe words it for a card, and remaining for a button.
	describe(a *sheet.Attack) string
	remaining(c *fight.Character, a *sheet.Attack) string
}

var limits = []limit{charges{}, pooled{}}

// Pay spends an attack's END, and whatever else it costs.
func Pay(f *fight.Fight, c *fight.Character, a *sheet.Attack, end event.Terms) {
	if !f.FreePlay {
		for _, l := range limits {
			l.pay(c, a)
		}
	}
	wound.Spend(f, c, end, "An attack costs END by the points used, and at least 1. "+
		"Extra dice from a manoeuvre are free.")
}

// Remaining says how many more uses an attack has, if they are counted.
func Remaining(c *fight.Character, a *sheet.Attack) string {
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

// Read reads the keys of every limit.
func Read(e *edition.Edition, s *sheet.Sheet, keys *form.Form, a *sheet.Attack) {
	a.Limits = ReadShared(s, keys)
	for _, l := range limits {
		l.read(e, s, keys, a)
	}
}

// Check refuses an attack that one of its limits forbids.
func Check(c *fight.Character, a *sheet.Attack) error {
	for _, l := range limits {
		if err := l.check(c, a); err != nil {
			return err
		}
	}
	return nil
}

// Describe words an attack's limits.
func Describe(a *sheet.Attack) []string {
	return said(func(l limit) string { return l.describe(a) })
}
