package rules

import (
	"fmt"
	"slices"

	"knockback/rules/internal/hero"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

// Editions names the rule sets that can play a character of this one, itself included.
func Editions(ruleSet string) []string {
	own := slices.Index(RuleSets(), scenario.Fold(ruleSet))
	var names []string
	for _, set := range ruleSets {
		if own >= 0 && set.Family == ruleSets[own].Family {
			names = append(names, set.Name)
		}
	}
	return names
}

// Convert writes a scenario for another rule set. Characters keep their figures and distances, and
// the notes say what had to be written down for that, and what plays differently. Only a scenario
// with nobody in it can go beyond its Editions.
func Convert(s scenario.Node, ruleSet string) (converted scenario.Node, notes []string, err error) {
	before, _, err := setup.Read(s, ruleSets)
	if err != nil {
		return s, nil, err
	}
	from, to := before.RuleSet.Name, scenario.Fold(ruleSet)
	switch {
	case from == to:
		return s, nil, nil
	case slices.Contains(Editions(from), to):
		converted, notes, err = hero.Convert(s, from, to)
	case len(before.Counters) > 0 && len(Editions(to)) > 0:
		const foreign = "%s was built for %s, and cannot be played in another game."
		return s, nil, fmt.Errorf(foreign, before.Counters[0].Name, before.System.Title())
	default:
		converted = s.With("rules", scenario.NewWord(to))
	}
	if err == nil {
		_, _, err = setup.Read(converted, ruleSets)
	}
	if err != nil {
		return s, nil, err
	}
	return converted, notes, nil
}

// RuleSet names the battle's rule set, as a scenario's rules key does.
func (b *Battle) RuleSet() string { return b.table.RuleSet.Name }

// RuleSets names the rule sets, as a scenario's rules key does.
func RuleSets() []string {
	var names []string
	for _, set := range ruleSets {
		names = append(names, set.Name)
	}
	return names
}
