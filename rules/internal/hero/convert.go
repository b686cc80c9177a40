package hero

import (
	"knockback/rules/internal/hero/convert"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

// Convert writes a sound scenario of one edition for another, with notes on whom that changes.
func Convert(s scenario.Node, from, to string) (scenario.Node, []string, error) {
	sets := RuleSets()
	return convert.Scene(s, from, to, func(written scenario.Node) (*fight.Fight, error) {
		t, _, err := setup.Read(written, sets)
		if err != nil {
			return nil, err
		}
		return t.System.(system).Fight, nil
	})
}
