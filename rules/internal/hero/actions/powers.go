package actions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// offerPowers offers to switch each power, or each group of them, the other way.
func offerPowers(f *fight.Fight, c *fight.Character, offerIf func(bool, view.Action)) {
	var names []string
	for _, p := range c.Powers {
		if name := cmp.Or(p.Group, p.Name); !slices.ContainsFunc(names, p.Called) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		var bill limit.Bill
		var labels, help []string
		to, timing := "on", "Switching takes no time."
		for _, p := range c.Powers {
			if !p.Called(name) {
				continue
			}
			use := limit.OfPower(&p)
			bill.Uses, labels = append(bill.Uses, use), append(labels, limit.Labels(c, use)...)
			help = append(help, words.Sentence(line.Power(f, &p)))
			if power.Wanted(c, &p) {
				to = "off"
			}
			if p.Time != "" {
				timing = "Switching on takes the whole phase."
			}
		}
		offerIf(true, view.Action{
			ID: "power " + name, Label: name + " " + to,
			Detail: strings.Join(slices.Compact(append([]string{bill.String()}, labels...)), " · "),
			Order:  c.Does("power", command.Name(name), command.Word(to)),
			Help:   strings.Join(append(help, timing), " "),
			Main:   len(names) <= 2,
		})
	}
}

// offerLevels offers some ways to set the plain levels, and those of each skill.
func offerLevels(c *fight.Character, offerIf func(bool, view.Action)) {
	for _, skill := range append([]sheet.Skill{{Count: c.Levels}}, c.Skills...) {
		if skill.Against != "" {
			continue
		}
		for _, set := range allotments(skill) {
			id := fmt.Sprint("levels ", set.OCV)
			if set.Skill != "" || set.Classes > 0 {
				id += fmt.Sprint(" ", set.Classes, " ", set.Skill)
			}
			offerIf(set != c.Allotment(skill.Name), view.Action{
				ID: id, Label: cmp.Or(skill.Name, "Levels") + ": " + power.DescribeLevels(set),
				Order: power.LevelsOrder(c, set),
				Help:  "Takes no time, and is kept until changed. A damage class takes two levels.",
			})
		}
	}
}

// allotments shares a skill's levels between OCV and DCV, and then between OCV and damage.
func allotments(skill sheet.Skill) (sets []fight.Allotment) {
	step := 1 + skill.Count/8
	for ocv := skill.Count; ocv >= 0 && skill.Count > 0; ocv -= step {
		sets = append(sets, fight.Allotment{Skill: skill.Name, OCV: ocv, DCV: skill.Count - ocv})
	}
	for classes := skill.Count / fight.LevelsInClass; classes > 0; classes -= step {
		sets = append(sets, fight.Allotment{Skill: skill.Name, OCV: skill.Count - fight.LevelsInClass*classes, Classes: classes})
	}
	return sets
}
