package sim

import (
	"fmt"
	"regexp"

	"knockback/game"
	"knockback/rules/scenario"
)

// Apply gives the figure its Value in a battle: for a squad, on each of their sheets. They keep their wounds.
func (f Finding) Apply(g *game.Game) error {
	bearers := f.bearers(g)
	if len(bearers) == 0 {
		return fmt.Errorf("%s is no longer in the battle.", f.who)
	}
	for _, name := range bearers {
		sheet, _ := g.Battle().Sheet(name)
		alone := scenario.NewTable().With("character", sheet.With("name", scenario.NewWord(f.who)))
		changed, err := withValue(alone, f.Figure, nodeOf(f.Value))
		if err != nil {
			return fmt.Errorf("%s: %w", f.Figure, err)
		}
		step, err := g.Battle().Rewrite(name, ownersIn(changed)[0].keys.With("name", scenario.NewWord(name)))
		if err != nil {
			return fmt.Errorf("%s: %s", f.Figure, causes(err))
		}
		if err := g.Commit(step); err != nil {
			return err
		}
	}
	return nil
}

// bearers are the character, or the numbered copies that a count has made of them.
func (f Finding) bearers(g *game.Game) (names []string) {
	pattern := "(?i)^" + regexp.QuoteMeta(f.who)
	if f.squad {
		pattern += `( \d+)?`
	}
	called := regexp.MustCompile(pattern + "$")
	for _, c := range g.Battle().Table().Characters {
		if called.MatchString(c.Name) {
			names = append(names, c.Name)
		}
	}
	return names
}
