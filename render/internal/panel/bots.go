package panel

import (
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// HasBots reports whether a bot plays anyone on a table.
func HasBots(table *view.Table) bool {
	return slices.ContainsFunc(table.Characters, func(who view.Character) bool { return who.Bot })
}

// DrawReason fills a box with why a bot does something, and gives a row for buttons at its foot.
func DrawReason(c ui.Canvas, box ui.Box, moment *Moment, caption, who, reason string) (row ui.Box) {
	c.Ground(box, paint.Backdrop)
	box = box.Inset(8, 8)
	row = box.CutBottom(46)
	if counter, seen := moment.Counters[who]; seen {
		c.Counter(counter, box.CutLeft(48).Centred(48, 44), 18)
	}
	box.CutLeft(4)
	c.Text(ui.Caption, caption, box.CutTop(18))
	c.Clipped(box).Paragraph(c.Shrunk(ui.Body.Sized(15), reason, box.W), reason, &box)
	return row
}
