package shelf

import (
	"strings"

	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// partOf opens the line of an ability that works but for what the line names.
const partOf = "Part of "

// TellSkipped lists what an import has left out, if anything.
func TellSkipped(w *shell.Window, imported maps.Imported) {
	if len(imported.Skipped) == 0 {
		return
	}
	if imported.Kind != maps.Character {
		w.Dialogs.Open(w.Dialogs.New("Not everything could be brought along", 560, skippedList("", imported.Skipped)))
		return
	}
	var parts, wholes []string
	for _, line := range imported.Skipped {
		if rest, inPart := strings.CutPrefix(line, partOf); inPart {
			parts = append(parts, rest)
		} else {
			wholes = append(wholes, line)
		}
	}
	name, _ := imported.Node.Get("name")
	w.Dialogs.Open(w.Dialogs.New("What is left to the GM", 720, func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Body.Sized(14), name.Text+" is ready to play. This list stays on the sheet, "+
			"and a power shows its own part of it whenever it is used.", column)
		skippedList("THESE WORK, BUT FOR WHAT IS LISTED", parts)(c, column)
		skippedList("THE RULES DO NOT PLAY THESE", wholes)(c, column)
	}))
}

// skippedList sets each line's subject beside what is said of it.
func skippedList(caption string, lines []string) ui.Flow {
	const gap = 12
	return func(c ui.Canvas, column *ui.Box) {
		if caption != "" && len(lines) > 0 {
			widget.Section(c, caption, column)
		}
		for _, line := range lines {
			c.Fill(column.CutTop(1), 0, paint.Fade(paint.Dim, 0.25))
			column.CutTop(5)
			subject, detail, _ := strings.Cut(line, ": ")
			left := *column
			if detail != "" {
				right := *column
				left = right.CutLeft(column.W / 4)
				right.CutLeft(gap)
				c.Paragraph(ui.Body, ui.Capital(detail), &right)
				column.CutTop(right.Y - column.Y)
			}
			c.Paragraph(ui.Label.Weight(paint.Bold), ui.Capital(subject), &left)
			column.CutTop(max(left.Y-column.Y, 0) + 5)
		}
	}
}
