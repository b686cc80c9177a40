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
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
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
		shown.Adjusted = append(shown.Adjusted, view.Gauge{Key: moved.Of, Label: line.Figure(moved.Of), Value: moved.By})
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

func details(f *fight.Fight, c *fight.Character) []string {
	defence := func(name string, whole, resistant int) string {
		if resistant > 0 {
			return fmt.Sprintf("%s %d (%d resistant)", name, whole, resistant)
		}
		return fmt.Sprint(name, " ", whole)
	}
	var rates []string
	for _, m := range sheet.Modes {
		if c.Metres(m) >= 2 && m != sheet.PushOff && m != sheet.Reverse {
			gait := table.Gait{Mode: m, Drives: c.Vehicle && m == table.Running}
			rates = append(rates, words.Capital(gait.Spoken().Verb)+" "+f.Length(c.Metres(m)/2))
		}
	}
	lines := []string{
		fmt.Sprintf("OCV %d · DCV %d · STR %d · CON %d · REC %d",
			c.OCV, blow.DCV(f, nil, c).Total(), c.STR, c.CON, c.REC),
		defence("PD", c.PD, c.RPD) + " · " + defence("ED", c.ED, c.RED),
		strings.Join(rates, " · "),
	}
	if more := protections(c); len(more) > 0 {
		lines = slices.Insert(lines, 2, words.Capital(strings.Join(more, " · ")))
	}
	for i := range c.Attacks {
		lines = append(lines, c.Attacks[i].Name+": "+line.Attack(f, c, &c.Attacks[i]))
	}
	for _, p := range c.Powers {
		state := map[bool]string{true: "on", false: "off"}[slices.Contains(c.On, p.Name)]
		if c.Awaits(p.Name) {
			state = "on its way"
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", p.Name, state, line.Power(f, &p)))
	}
	for _, change := range c.Changes {
		lines = append(lines, power.DescribeChange(f, change))
	}
	if c.Levels > 0 {
		levels := words.Plural(c.Levels, "skill level")
		lines = append(lines, levels+": "+power.DescribeLevels(c.Allotment("")))
	}
	for _, skill := range c.Skills {
		set := power.DescribeLevels(c.Allotment(skill.Name))
		if skill.Against != "" {
			set = "against " + string(skill.Against)
		}
		lines = append(lines, fmt.Sprintf("%s, %s: %s", skill.Name, words.Plural(skill.Count, "level"), set))
	}
	for _, r := range c.Reserves {
		lines = append(lines, fmt.Sprintf("%s: %d of %d END, REC %d", r.Name, c.ReserveLeft(r.Name), r.END, r.REC))
	}
	for _, lost := range c.Dropped {
		lines = append(lines, fmt.Sprintf("%s lies at %s", lost.Focus, lost.At))
	}
	if resistance := c.Resistance(); len(resistance) > 0 {
		lines = append(lines, "Resists knockback by "+f.Length(resistance.Total()))
	}
	if c.Span > 1 || c.Tall > 1 {
		lines = append(lines, fmt.Sprintf("%s across, and %s tall", f.Length(c.Span|1), f.Length(c.Tall)))
	}
	if c.Acrobatics > 0 {
		lines = append(lines, fmt.Sprintf("Acrobatics %d or less", c.Acrobatics))
	}
	return lines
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
	}
	return "Nothing left"
}

// AtRange gives the range modifier at a distance.
func AtRange(f *fight.Fight, cells int) string {
	return strings.Replace(fmt.Sprint("range modifier ", f.RangeModifier(cells)), "-", "−", 1)
}
