package game

import (
	"fmt"
	"strings"

	"knockback/rules/event"
)

// Log writes each command up to now with what came of it, and if why is set, its dice, arithmetic and rules.
func (g *Game) Log(why bool) string {
	table := g.Battle().Table()
	lines := []string{fmt.Sprintf("%s · %s · seed %d", table.Name, table.Rules, g.Seed())}
	for _, step := range g.Steps() {
		if step.Command != "" {
			lines = append(lines, "> "+step.Command)
		}
		for _, e := range step.Events {
			if e.Type == "phase" {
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
