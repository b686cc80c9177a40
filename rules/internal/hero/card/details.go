package card

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// details are the lines of a whole sheet.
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
		state := "off"
		switch {
		case c.Awaits(p.Name):
			state = "on its way"
		case slices.Contains(c.On, p.Name):
			state = "on"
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
