package widget

import (
	"image/color"

	"knockback/render/internal/ui"
)

// CardGap lies between one card and the next.
const CardGap = 5

const cardPadding = 10

// CardBox takes the room for a flow on a card off the top of a column.
func CardBox(c ui.Canvas, column *ui.Box, flow ui.Flow) ui.Box {
	return column.CutTop(c.Height(column.W-2*cardPadding, flow) + 2*(cardPadding-2))
}

// Card draws a flow on a card whose box CardBox gave.
func Card(c ui.Canvas, b ui.Box, colour color.Color, flow ui.Flow) {
	if c.Shows(b) {
		c.Fill(b, 8, colour)
		inside := b.Inset(cardPadding, cardPadding-2)
		flow(c, &inside)
	}
}

// Section begins a new part of a column, under a caption.
func Section(c ui.Canvas, caption string, column *ui.Box) {
	column.CutTop(13)
	c.Paragraph(ui.Caption, caption, column)
	column.CutTop(4)
}

// Row writes a label, wrapped if need be, with a value to its right.
func Row(c ui.Canvas, label ui.Style, name string, value ui.Style, figure string, column *ui.Box) {
	width := min(c.Width(value, figure), column.W*3/5)
	right := *column
	right = right.CutRight(width)
	left := ui.Box{X: column.X, Y: column.Y, W: column.W - width - 8, H: column.H}
	c.Paragraph(label, name, &left)
	c.Paragraph(value.Right(), figure, &right)
	column.CutTop(max(left.Y, right.Y) - column.Y)
}
