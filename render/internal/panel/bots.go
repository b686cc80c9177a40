package panel

import (
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// HasBots reports whether a bot plays anyone on a table.
func HasBots(table *view.Table) bool {
	return slices.ContainsFunc(table.Characters, func(who view.Character) bool { return who.Bot })
}

var reasonStyle = ui.Label.Sized(15)

// TakeOver gives the box for DrawReason at the foot of the actions' room, and leaves them none.
func TakeOver(c ui.Canvas, room *ui.Box, shown Shown, reason string) ui.Box {
	const around, least, beside = 72, 32, 66
	small := reasonStyle.Sized(11)
	box := room.CutBottom(around + max(least, len(c.Lines(small, reason, room.W-beside))*small.Height()))
	room.H = 0
	shown.Floor.Take(box)
	return box
}

// DrawReason draws a card with why a bot does something, and gives a row for buttons at its foot.
func DrawReason(c ui.Canvas, box ui.Box, moment *Moment, caption, who, reason string) (row ui.Box) {
	c.Float(box, paint.Panel)
	box = box.Inset(8, 7)
	row = box.CutBottom(40)
	if counter, seen := moment.Counters[who]; seen {
		widget.Counter(c, counter, box.CutLeft(46), 18)
	}
	box.CutLeft(4)
	c.Fitted(ui.Caption.In(paint.Accent), caption, box.CutTop(16))
	c.Block(reasonStyle, reason, box.CutTop(box.H-2))
	return row
}
