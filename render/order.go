package render

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

type orderState struct {
	table *view.Table
	actor string
}

// drawOrder draws the line that says who acts now, who is next and who is holding.
func (b *battle) drawOrder(c ui.Canvas, box ui.Box) {
	b.panels.order.Draw(c, box, orderState{b.shown, b.shownActor}, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Add(ui.Zone{Box: box})
		row, clock := box.Inset(10, 3), game.OrderOfPlay(b.shown.Clock, b.shownActor)
		if len(clock.Now) == 0 && len(clock.Holding) == 0 {
			c.Text(ui.Body.In(paint.Dim), clock.Idle, row)
			return
		}
		holding := row.CutRight(min(b.namesWidth(c, "HOLDING", clock.Holding), row.W/2))
		b.drawNames(c, "HOLDING", clock.Holding, &holding)
		if clock.FreePlay {
			c.Run(ui.Label.In(paint.Accent), "Free play: click anyone’s card to act as them.", &row)
			return
		}
		b.drawNames(c, "NOW", clock.Now, &row)
		if actor, ok := b.shown.Character(b.shownActor); ok && slices.Contains(clock.Now, actor.Name) && c.Width(ui.Body, actor.Left)+6 <= row.W {
			row.CutLeft(6)
			c.Run(ui.Body.In(paint.Accent), actor.Left, &row)
		}
		row.CutLeft(18)
		b.drawNames(c, "NEXT", clock.Next, &row)
	})
}

const (
	chipCounter = 20
	chipMargin  = 12
	longestChip = 150
)

func chipWidth(c ui.Canvas, name string) int {
	return min(chipCounter+c.Width(ui.Label, name)+chipMargin, longestChip)
}

func (b *battle) namesWidth(c ui.Canvas, heading string, names []string) int {
	if len(names) == 0 {
		return 0
	}
	width := c.Width(ui.Caption, heading) + 6
	for _, name := range names {
		width += chipWidth(c, name) + 2
	}
	return width
}

// drawNames draws as many of the names as there is room for.
func (b *battle) drawNames(c ui.Canvas, heading string, names []string, row *ui.Box) {
	if len(names) == 0 || b.namesWidth(c, heading, names[:1]) > row.W {
		return
	}
	c.Run(ui.Caption, heading, row)
	row.CutLeft(6)
	for _, name := range names {
		if chipWidth(c, name) > row.W {
			if row.W > c.Width(ui.Label, "…") {
				c.Run(ui.Label.In(paint.Dim), "…", row)
			}
			return
		}
		b.drawChip(c, name, row.CutLeft(chipWidth(c, name)), heading == "NEXT")
		row.CutLeft(2)
	}
}

func (b *battle) drawChip(c ui.Canvas, name string, chip ui.Box, later bool) {
	style, tip := ui.Label, ui.Tip{Text: "Click to act as " + name + "."}
	if later {
		style, tip = style.In(paint.Dim), ui.Tip{Text: "Click to look at " + name + "."}
	}
	switch {
	case c.Hovered(chip):
		c.Fill(chip, 12, paint.Raised)
	case !later:
		c.Fill(chip, 12, paint.Card)
	}
	if name == b.shownActor && !later {
		c.Outline(chip, 12, 1.5, paint.Accent)
		tip = ui.Tip{}
	}
	if chip.W == longestChip {
		tip.Title = name
	}
	c.Add(ui.Zone{Box: chip, Click: func() { b.choose(name) }, Tip: tip})
	chip.CutLeft(3)
	c.Counter(b.counters[name], chip.CutLeft(chipCounter), 7)
	c.Text(style, name, chip.Inset(1, 0))
}
