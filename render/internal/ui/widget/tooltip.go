package widget

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

const tipWidth = 290

type tipPart struct {
	style ui.Style
	text  string
}

// A tooltip is a Tip as it is drawn.
type tooltip ui.Tip

func (t tooltip) parts() []tipPart {
	prose := ui.Body.Sized(12.5)
	return []tipPart{
		{ui.Strong.In(paint.Ink), t.Title},
		{prose.In(paint.Mix(paint.Slate, paint.Ink, 0.5)), t.Text},
		{prose.In(paint.DeepRed), t.Warning},
	}
}

func (t tooltip) flow(c ui.Canvas, column *ui.Box) {
	for _, part := range t.parts() {
		c.Paragraph(part.style, part.text, column)
	}
}

func (t tooltip) size(c ui.Canvas) ui.Box {
	width := 0
	for _, part := range t.parts() {
		for _, line := range c.Lines(part.style, part.text, tipWidth) {
			width = max(width, c.Width(part.style, line)+2)
		}
	}
	return ui.Box{W: width + 20, H: c.Height(width, t.flow) + 14}
}

func (t tooltip) draw(c ui.Canvas, b ui.Box) {
	b = b.Within(c.Box.Inset(6, 6))
	c.Sheet(b, paint.Cream)
	inside := b.Inset(10, 7)
	t.flow(c, &inside)
}

// Tooltip draws a tip under or over the box that it is about, or beside a tall one.
func Tooltip(c ui.Canvas, said ui.Tip, about ui.Box) {
	tip := tooltip(said)
	if about.H > 60 {
		tip.beside(c, about)
		return
	}
	b := tip.size(c)
	b.X, b.Y = about.Middle().X-b.W/2, about.Bottom()+6
	if about.Y > c.Box.H*2/3 {
		b.Y = about.Y - b.H - 6
	}
	tip.draw(c, b)
}

// beside draws a tip to the right of a box, or failing that to the left.
func (t tooltip) beside(c ui.Canvas, about ui.Box) {
	b := t.size(c)
	b.X, b.Y = about.Right()+8, about.Y
	if b.Right() > c.Box.W-6 {
		b.X = about.X - 8 - b.W
	}
	t.draw(c, b)
}

// TooltipOutside draws a tip about one item of a menu: beside the menu, or over or under one that is too wide for that.
func TooltipOutside(c ui.Canvas, said ui.Tip, menu, item ui.Box) {
	tip := tooltip(said)
	b := tip.size(c)
	if max(menu.X, c.Box.W-menu.Right()) >= b.W+14 {
		tip.beside(c, ui.Box{X: menu.X, Y: item.Y, W: menu.W})
		return
	}
	b.X, b.Y = item.X, menu.Y-b.H-6
	if b.Y < 6 {
		b.Y = menu.Bottom() + 6
	}
	tip.draw(c, b)
}
