package goal

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// Describe says what a side must do.
func Describe(t *table.Table, g table.Goal) string { return words.Capital(g.Side) + ": " + task(t, g) }

func task(t *table.Table, g table.Goal) string {
	who := form.Listed(g.Who, "and")
	var text string
	var cells []string
	for _, box := range g.Cells {
		cells = append(cells, box.String())
	}
	for _, patch := range t.Board.Patches {
		if patch.Label != "" && slices.Equal(patch.Cells, g.Cells.Region()) {
			cells = []string{patch.Label}
		}
	}
	switch g.Kind {
	case table.Defeat:
		text = "knock out " + cmp.Or(who, "every enemy")
	case table.Reach, table.Rescue:
		text = fmt.Sprintf("get %s to %s", cmp.Or(who, "someone"), form.Listed(cells, "or"))
	default:
		text = fmt.Sprintf("keep %s conscious", cmp.Or(who, "someone"))
	}
	if g.Turn > 0 && (g.Kind == table.Protect || g.Kind == table.Survive) {
		text += fmt.Sprint(" through turn ", g.Turn)
	} else if g.Turn > 0 {
		text += fmt.Sprint(" by the end of turn ", g.Turn)
	}
	if g.Kind == table.Rescue && len(g.Who) > 1 {
		safe := slices.DeleteFunc(slices.Clone(g.Who), func(name string) bool {
			return t.Named(name) == nil || !t.Board.In(t.Named(name).Footprint(), g.Cells)
		})
		text += fmt.Sprintf(" (%d of %d)", len(safe), len(g.Who))
	}
	return text
}

// wonBy says how a side won, where the scenario has goals.
func wonBy(t *table.Table, side string) string {
	var tasks []string
	for _, goal := range t.Goals {
		if goal.Side == side && met(t, goal) {
			tasks = append(tasks, task(t, goal))
		}
	}
	hasPlace := func(goal table.Goal) bool { return goal.Side == side && len(goal.Cells) > 0 }
	switch {
	case len(t.Goals) == 0:
		return ""
	case !hasWon(t, side):
		return " The others have run out of time."
	case lastStanding(t, side) && !slices.ContainsFunc(t.Goals, hasPlace):
		return " No enemy is left standing."
	}
	return " They had to " + form.Listed(tasks, "and") + "."
}
