package effect

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/sheet"
)

// A martial manoeuvre has the plain one's figures unless it states its own.
func init() {
	register(byStrength(Effect{Place: 7, Maneuver: edition.Grab, Apply: seize}))
	register(byStrength(Effect{Place: 20, Maneuver: edition.Trip, Apply: trip}))
	register(byStrength(Effect{Place: 21, Maneuver: edition.Disarm, Apply: disarm, Foresee: foreseeDisarm}))
	register(byStrength(Effect{Place: 22, Maneuver: edition.Shove, Apply: shove, Foresee: foreseeShove}))
	register(byStrength(Effect{Place: 23, Kind: grip.EscapeKind, Escapes: true}))

	free := func(*edition.Edition, *sheet.Sheet, sheet.Attack) int { return 0 }
	register(Effect{Kind: string(command.Block), Place: 8, Diceless: true, Guards: true, END: free})
	register(Effect{
		Kind: string(command.Dodge), Place: 9, Diceless: true, Guards: true, END: free,
		CV: func(e *edition.Edition) (ocv, dcv int) { return 0, e.Maneuvers.Dodge.DCV },
	})
}

// byStrength completes an effect that is a matter of STR: the character's, or its own.
func byStrength(e Effect) Effect {
	e.Kind, e.Diceless = cmp.Or(e.Kind, string(e.Maneuver)), true
	if m := e.Maneuver; m != "" {
		e.CV = func(rules *edition.Edition) (ocv, dcv int) { return rules.Rule(m).OCV, rules.Rule(m).DCV }
	}
	e.END = func(rules *edition.Edition, s *sheet.Sheet, a sheet.Attack) int {
		// Telekinesis is no effort of the character's own STR.
		if !s.Tires("str") && !a.Ranged {
			return 0
		}
		return rules.PointsEND(2 * cmp.Or(a.STR, s.STR))
	}
	e.Keys = form.Labels{"str": form.Common("STR", "Strength")}
	e.Read = func(keys *form.Form, a *sheet.Attack) { a.STR = keys.Int("str", 0, 0, sheet.Highest) }
	return e
}

func seize(hit Hit) { grip.Seize(hit.Fight, hit.Attacker, hit.Target, hit.Blow) }

func trip(hit Hit) { knockback.Down(hit.Fight, hit.Target) }
