package parse

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// Unknown refuses a word that this rule set lacks, and says whose it is if it is another's.
func Unknown(t *table.Table, what, word string, known []string) error {
	if family, foreign := t.RuleSet.ForeignKeys()[scenario.Fold(word)]; foreign {
		return refuse.UnknownName("The %s %q belongs to %s, and this battle plays %s.",
			what, word, family, t.System.Title())
	}
	return refuse.UnknownName("%s has no %s called %q; %s.", t.System.Title(), what, word, form.Offer(word, known))
}

// UnknownMode refuses a way to move that is not among modes.
func UnknownMode(t *table.Table, modes []*table.Mode, word string) error {
	var known []string
	for _, m := range modes {
		known = append(known, m.Name)
	}
	return Unknown(t, "way to move", word, known)
}

// UnknownAttack refuses an attack that a character lacks.
func UnknownAttack(c *table.Counter, word string, known []string) error {
	return refuse.UnknownName("%s has no attack called %q; %s.", c.Name, word, form.Offer(word, known))
}
