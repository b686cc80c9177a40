package feat

import (
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
)

// CheckKarma refuses a command that spends too little Karma, or too much.
func CheckKarma(f *fight.Fight, c *fight.Character, cmd *syntax.Command) error {
	karma, spends := cmd.Key("karma")
	switch {
	case !spends:
		return nil
	case karma.Number < f.Feats.LeastKarma:
		return refuse.Cannot("The least Karma that can be spent on a roll is %d.", f.Feats.LeastKarma)
	case karma.Number > c.KarmaLeft():
		return refuse.Cannot("%s has %d Karma left, and cannot spend %d.", c.Name, c.KarmaLeft(), karma.Number)
	}
	return nil
}
