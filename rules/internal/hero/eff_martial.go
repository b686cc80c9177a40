package hero

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/internal/form"
)

// A martial grab or dodge has the plain manoeuvre's figures unless it states its own.
func init() {
	register(AttackEffect{
		Kind: "grab", Place: 7, Diceless: true, Maneuver: grab,
		CV:   func(e *Edition) (ocv, dcv int) { return e.Maneuvers.Grab.OCV, e.Maneuvers.Grab.DCV },
		END:  func(e *Edition, s *Sheet, a *Attack) int { return e.pointsEND(2 * cmp.Or(a.STR, s.STR)) },
		Keys: form.Labels{"str": form.Common("STR", "Strength")},
		Read: func(keys *form.Form, a *Attack) { a.STR = keys.Int("str", 0, 0, highest) },
	})
	free := func(*Edition, *Sheet, *Attack) int { return 0 }
	register(AttackEffect{Kind: string(command.Block), Place: 8, Diceless: true, Guards: true, END: free})
	register(AttackEffect{
		Kind: string(command.Dodge), Place: 9, Diceless: true, Guards: true, END: free,
		CV: func(e *Edition) (ocv, dcv int) { return 0, e.Maneuvers.Dodge.DCV },
	})
}
