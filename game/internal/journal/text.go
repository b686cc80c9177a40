package journal

import (
	"fmt"
	"strings"

	"knockback/rules"
	"knockback/rules/event"
)

// Text writes each command with what came of it, and if why is set, its dice, arithmetic and rules.
func Text(steps []rules.Step, seed int64, why bool) string {
	table := steps[len(steps)-1].Battle.Table()
	return written(fmt.Sprintf("%s · %s · seed %d", table.Name, table.Rules, seed), steps, why)
}

// TextForPlayers leaves out the seed, from which the dice to come could be learnt.
func TextForPlayers(steps []rules.Step, why bool) string {
	table := steps[len(steps)-1].Battle.Table()
	return written(table.Name+" · "+table.Rules, steps, why)
}

func written(title string, steps []rules.Step, why bool) string {
	lines := []string{title}
	for _, step := range steps {
		if step.Command != "" {
			lines = append(lines, "> "+step.Command)
		}
		for _, e := range step.Events {
			if e.Type == event.Phase {
				lines = append(lines, "\n"+e.Text)
			} else {
				lines = append(lines, "  "+e.Text)
			}
			if why {
				lines = append(lines, reasons(e)...)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func reasons(e event.Event) (lines []string) {
	const indent = "      "
	for _, roll := range e.Rolls {
		faces := ""
		if len(roll.Faces) > 0 {
			faces = fmt.Sprint(roll.Faces, " ")
		}
		lines = append(lines, indent+roll.Label+": "+faces+roll.Result)
	}
	for _, sum := range e.Sums {
		lines = append(lines, indent+sum.String())
	}
	if e.Rule != "" {
		lines = append(lines, indent+e.Rule)
	}
	return lines
}
