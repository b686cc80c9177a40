package line

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

// Power words a power that is switched on and off.
func Power(f *fight.Fight, power *sheet.Power) string {
	var p parts
	for _, add := range power.Adds {
		// Resistant defence is part of the whole, so one that matches it says both.
		twin := board.Amount{Of: "r" + add.Of, By: add.By}
		p.add(!slices.Contains(power.Adds, twin), "%s", added(f, add, power.Adds))
	}
	slices.SortStableFunc(p, func(a, b string) int { return cmp.Compare(energyLast(a), energyLast(b)) })
	for _, granted := range power.Grants {
		p.add(true, "%s", spaced(granted))
	}
	p.add(len(power.Breathes) > 0, "breathes in %s", listed(power.Breathes))
	p.add(len(power.Safe) > 0, "safe in %s", listed(power.Safe))
	p.add(len(power.Immune) > 0, "immune to %s", listed(power.Immune))
	p.add(power.Shield != "", "%s strikes whoever touches", power.Shield)
	absorbed := map[sheet.Defence]string{sheet.PD: "physical", sheet.ED: "energy"}[power.Absorbs]
	p.add(power.Absorbs != "", "absorbs %d %s BODY into %s", power.Most, absorbed, stats(power.Stats))
	p.add(power.FadeTurns > 1, "fades every %d turns", power.FadeTurns)
	p.add(len(p) == 0, "no change to the sheet")
	p.add(power.Group != "", "part of %s", power.Group)
	p.limits(&power.Limits, power.Slot)
	p.cost(power.END, &power.Limits)
	return p.String()
}

// energyLast puts ED after PD, as sheets have them.
func energyLast(part string) int {
	if strings.HasSuffix(part, "ED") {
		return 1
	}
	return 0
}

// added words one of the amounts that a power adds.
func added(f *fight.Fight, add board.Amount, all []board.Amount) string {
	amount, name := signed(add.By), Figure(add.Of)
	switch whole := (board.Amount{Of: strings.TrimPrefix(add.Of, "r"), By: add.By}); {
	case whole != add && slices.Contains(all, whole):
		name = "resistant " + Figure(whole.Of)
	case sheet.IsReduction(add.Of):
		amount = fmt.Sprint(add.By, "%")
	case add.Of == "knockback_resistance" || sheet.InCells(add.Of):
		amount = words.Signed(f.Length(add.By))
	case sheet.IsDistance(add.Of) && f.Metres:
		amount += " m"
	case sheet.IsDistance(add.Of):
		amount = words.Signed(f.Length(add.By / 2))
	}
	return amount + " " + name
}

func (p *parts) limits(l *sheet.Limits, slot sheet.Slot) {
	p.add(l.STRMinimum > 0, "STR minimum %d", l.STRMinimum)
	p.add(l.Focus != "", "focus (%s)", l.Focus)
	p.add(l.Gestures, "gestures")
	p.add(l.Time == sheet.WholePhase, "full phase")
	p.add(l.Time == sheet.ExtraSegment, "extra segment")
	p.add(l.Concentration == sheet.HalfDCV, "concentration at half DCV")
	p.add(l.Concentration == sheet.ZeroDCV, "concentration at 0 DCV")
	p.add(l.Note != "", "“%s”", l.Note)
	p.add(l.Activation > 0, "%d−", l.Activation)
	p.add(slot.Pool != "" && !l.Flexible, "%d points", slot.Points)
	p.add(slot.Pool != "" && l.Flexible, "up to %d points", slot.Points)
}

func (p *parts) cost(end int, l *sheet.Limits) {
	said := fmt.Sprint(end, " END")
	if l.ENDOnce && end > 0 {
		said += " to start"
	}
	if l.Reserve != "" && end > 0 {
		said += " from " + l.Reserve
	}
	*p = append(*p, said)
}
