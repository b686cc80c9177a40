package sim

import (
	"fmt"
	"strings"

	"knockback/game/sim"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// recap says who won a run, for comparing after a change has cleared its results. It is nil if no battle was played.
func recap(results []sim.Result, found *sim.Finding) (lines []string) {
	if found != nil && found.Played > 0 {
		return []string{found.Summary}
	}
	for _, r := range results {
		if r.Battles == 0 {
			continue
		}
		var shares []string
		for _, side := range r.Sides {
			shares = append(shares, side+" "+view.Percent(r.Share(r.Wins[side])))
		}
		line := fmt.Sprintf("%s, of %d.", strings.Join(shares, ", "), r.Battles)
		if r.Variant != "" {
			line = r.Variant + ": " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// notes lists some sentences under a heading, if there are any.
func notes(c ui.Canvas, column *ui.Box, heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	widget.Section(c, heading, column)
	for _, line := range lines {
		c.Paragraph(ui.Body.Sized(12), ui.Capital(line), column)
		column.CutTop(3)
	}
}
