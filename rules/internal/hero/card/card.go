// Package card describes characters and the order of play for the window.
package card

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Show fills in a character's card.
func Show(f *fight.Fight, counter *table.Counter, shown *view.Character) {
	c := f.Of(counter)
	shown.Summary = fmt.Sprintf("SPD %d · DEX %d", c.SPD, c.DEX)
	if c.Minion {
		shown.Summary += " · minion"
	}
	if c.Vehicle {
		shown.Summary = fmt.Sprintf("Vehicle · %d of %s", len(f.Passengers(counter)), words.Plural(c.Sheet.Seats, "seat"))
	}
	shown.Gauges = []view.Gauge{
		{Key: "stun", Label: "STUN", Value: c.Stun, Max: c.FullStun},
		{Key: "body", Label: "BODY", Value: c.Body, Max: c.FullBody},
		{Key: "end", Label: "END", Value: c.End, Max: c.FullEnd},
	}
	if f.Breathless(c) && !c.Is(table.Breathless) {
		shown.Conditions = append(shown.Conditions, view.Condition{Name: "breathless", Help: f.Explain("breathless")})
	}
	mark := func(has bool, name, help string) {
		if has {
			shown.Conditions = append(shown.Conditions, view.Condition{Name: name, Help: help})
		}
	}
	mark(len(c.On) > 0, "powered", "Has "+form.Listed(c.On, "and")+" on.")
	mark(grip.Burden(f, c) != "", "carrying", "Is carrying "+grip.Burden(f, c)+".")
	mark(len(c.Helps) > 0, "assisted", "Has been lent dice for the next attack.")
	mark(c.Drift.Cells > 0, "drifting", "Drifts "+f.Length(c.Drift.Cells)+" each phase, until something is in the way.")
	mark(c.Stance.Braced, "braced", f.Explain("braced"))
	mark(c.SetOn.Target != "", "set", "Has taken aim at "+c.SetOn.Target+": "+f.Explain("set"))
	mark(c.Rolling, "rolling", f.Explain("rolling"))
	mark(len(c.Dropped) > 0, "disarmed", f.Explain("disarmed"))
	drained, aided := adjustments(f, c, -1), adjustments(f, c, 1)
	mark(len(drained) > 0, "drained", strings.Join(drained, ". ")+".")
	mark(len(aided) > 0, "aided", strings.Join(aided, ". ")+".")
	for _, r := range c.Reserves {
		shown.Reserves = append(shown.Reserves, view.Gauge{Key: r.Name, Label: r.Name, Value: c.ReserveLeft(r.Name), Max: r.END})
	}
	for _, moved := range c.Adjusted {
		shown.Adjusted = append(shown.Adjusted, view.Gauge{Key: moved.Of, Label: sheet.FigureName(moved.Of), Value: moved.By})
	}
	shown.Details = slices.Concat(drained, aided, details(f, c))
	shown.Ready = f.Ready(c)
	if shown.Ready {
		shown.Left = left(f, c)
		shown.HalvesLeft, shown.Halves = phase.HalvesLeft(f, c), fight.HalvesInPhase
	}
	shown.Figures = []view.Figure{
		{Label: "OCV", Value: fmt.Sprint(c.OCV)}, {Label: "DCV", Value: fmt.Sprint(blow.DCV(f, nil, c).Total())},
		{Label: "PD", Value: fmt.Sprint(c.PD)}, {Label: "ED", Value: fmt.Sprint(c.ED)},
	}
}

// left says what remains of a phase.
func left(f *fight.Fight, c *fight.Character) string {
	more := 0
	if m := sheet.ModeNamed(c.Mode); m != nil && pace.CheckMobile(f, c) == nil {
		gait, _ := movement.Gait(f, c, m, pace.Of(c))
		more = gait.Allowed - c.Path.Cost
	}
	switch halves := phase.HalvesLeft(f, c); {
	case halves == fight.HalvesInPhase:
		return "A whole phase left"
	case halves == 1 && !c.Phase.Struck:
		return "Half a phase left"
	case more > 0:
		return f.Length(more) + " of movement left"
	case c.RunUp() > 0 && !c.Phase.Struck && !f.Maneuvers.MoveThrough.Banned:
		return "Only a Move By or Through"
	}
	return "Nothing left"
}

// AtRange gives the range modifier at a distance.
func AtRange(f *fight.Fight, cells int) string {
	return strings.Replace(fmt.Sprint("range modifier ", f.RangeModifier(cells)), "-", "−", 1)
}
