package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/game"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// A Level has the bots of one Side, or with none of all sides, play at one of game.BotLevels, whatever their sheets say.
type Level struct{ Side, Level string }

// withLevels sets them in order, so that a later one wins.
func withLevels(s scenario.Node, plain *variant, levels []Level) (scenario.Node, error) {
	for _, l := range levels {
		if !slices.Contains(game.BotLevels(), scenario.Fold(l.Level)) {
			return s, fmt.Errorf("There is no level called “%s”. Try %s.", l.Level, strings.Join(game.BotLevels(), ", "))
		}
		if l.Side != "" {
			if _, err := sideAmong(plain.opening.Sides, l.Side); err != nil {
				return s, err
			}
		}
		for i, sheet := range node.Tables(s, "character") {
			side := node.Text(sheet, "side")
			if l.Side == "" || strings.EqualFold(strings.TrimSpace(cmp.Or(side, heroes)), l.Side) {
				s = withItem(s, "character", i, sheet.With("bot_level", scenario.NewWord(l.Level)))
			}
		}
	}
	return s, nil
}

// side finds one that sets out to win. With no name it is the heroes, or else the first.
func (v *variant) side(name string) (string, error) {
	side, err := sideAmong(v.sides(), cmp.Or(name, heroes))
	if err != nil && name == "" {
		return v.sides()[0], nil
	}
	return side, err
}

func sideAmong(sides []string, name string) (string, error) {
	if i := slices.IndexFunc(sides, func(side string) bool { return strings.EqualFold(side, name) }); i >= 0 {
		return sides[i], nil
	}
	return "", fmt.Errorf("No side that fights is called “%s”. Try %s.", name, strings.Join(sides, ", "))
}
