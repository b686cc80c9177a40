package effect

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// A martial grab or dodge has the plain manoeuvre's figures unless it states its own.
func init() {
	register(Effect{
		Kind: "grab", Place: 7, Diceless: true, Maneuver: edition.Grab,
		CV: func(e *edition.Edition) (ocv, dcv int) { return e.Maneuvers.Grab.OCV, e.Maneuvers.Grab.DCV },
		END: func(e *edition.Edition, s *sheet.Sheet, a sheet.Attack) int {
			return e.PointsEND(2 * cmp.Or(a.STR, s.STR))
		},
		Keys: form.Labels{"str": form.Common("STR", "Strength")},
		Read: func(keys *form.Form, a *sheet.Attack) { a.STR = keys.Int("str", 0, 0, sheet.Highest) },
	})
	for i, kind := range []string{"trip", "disarm", "shove", "escape"} {
		register(Effect{
			Kind: kind, Place: 20 + i, Diceless: true, Escapes: kind == "escape",
			Keys: form.Labels{"str": form.Common("STR", "Strength")},
			Read: func(keys *form.Form, a *sheet.Attack) { a.STR = keys.Int("str", 0, 0, sheet.Highest) },
		})
	}
	free := func(*edition.Edition, *sheet.Sheet, sheet.Attack) int { return 0 }
	register(Effect{Kind: string(command.Block), Place: 8, Diceless: true, Guards: true, END: free})
	register(Effect{
		Kind: string(command.Dodge), Place: 9, Diceless: true, Guards: true, END: free,
		CV: func(e *edition.Edition) (ocv, dcv int) { return 0, e.Maneuvers.Dodge.DCV },
	})
}
