package ui

import "knockback/render/internal/art/paint"

const tipWidth = 290

type tipPart struct {
	style Style
	text  string
}

func (t Tip) parts() []tipPart {
	prose := Body.Sized(12.5)
	return []tipPart{
		{Strong.In(paint.Ink), t.Title},
		{prose.In(paint.Mix(paint.Slate, paint.Ink, 0.5)), t.Text},
		{prose.In(paint.DeepRed), t.Warning},
	}
}

func (t Tip) flow(c Canvas, column *Box) {
	for _, part := range t.parts() {
		c.Paragraph(part.style, part.text, column)
	}
}

func (t Tip) size(c Canvas) Box {
	width := 0
	for _, part := range t.parts() {
		for _, line := range c.Lines(part.style, part.text, tipWidth) {
			width = max(width, c.Width(part.style, line)+2)
		}
	}
	return Box{W: width + 20, H: c.Height(width, t.flow) + 14}
}

func (t Tip) draw(c Canvas, b Box) {
	b = b.Within(c.Box.Inset(6, 6))
	c.Sheet(b, paint.Cream)
	inside := b.Inset(10, 7)
	t.flow(c, &inside)
}

// Tooltip draws a tip under or over the box that it is about, or beside a tall one.
func (c Canvas) Tooltip(tip Tip, about Box) {
	if about.H > 60 {
		c.tooltipBeside(tip, about)
		return
	}
	b := tip.size(c)
	b.X, b.Y = about.Middle().X-b.W/2, about.Bottom()+6
	if about.Y > c.Box.H*2/3 {
		b.Y = about.Y - b.H - 6
	}
	tip.draw(c, b)
}

// tooltipBeside draws a tip to the right of a box, or failing that to the left.
func (c Canvas) tooltipBeside(tip Tip, about Box) {
	b := tip.size(c)
	b.X, b.Y = about.Right()+8, about.Y
	if b.Right() > c.Box.W-6 {
		b.X = about.X - 8 - b.W
	}
	tip.draw(c, b)
}

// TooltipOutside draws a tip about one item of a menu: beside the menu, or over or under one that is too wide for that.
func (c Canvas) TooltipOutside(tip Tip, menu, item Box) {
	b := tip.size(c)
	if max(menu.X, c.Box.W-menu.Right()) >= b.W+14 {
		c.tooltipBeside(tip, Box{X: menu.X, Y: item.Y, W: menu.W})
		return
	}
	b.X, b.Y = item.X, menu.Y-b.H-6
	if b.Y < 6 {
		b.Y = menu.Bottom() + 6
	}
	tip.draw(c, b)
}
