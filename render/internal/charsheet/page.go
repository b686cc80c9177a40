package charsheet

import (
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A page shows what can be done with the open line: its values, the tags that it might have, and those that it has.
type page struct {
	sheet   *editor.Sheet
	entries *form.Entries
	scroll  ui.Scroll
	body    ui.Box
	// id is that of the page that was last drawn.
	id string
	// all shows the rare offers too.
	all bool
	// pointed is the offer under the mouse, and taken the name of a tag to bring into sight.
	pointed *editor.Offer
	taken   string
}

// pageMargin is what a scrolling body leaves at each side.
const pageMargin = 8

func groupsOf(p *editor.Page) []editor.Group { return slices.Concat(p.Groups, p.Tags) }

func (p *page) draw(c ui.Canvas, box ui.Box) {
	shown := p.sheet.Page()
	if shown.ID != p.id {
		p.id, p.scroll, p.all = shown.ID, ui.Scroll{}, false
	}
	if shown.Title != "" {
		p.drawHead(c, shown, &box)
	}
	var help ui.Box
	if len(shown.Offers) > 0 {
		help = box.CutBottom(40).Inset(pageMargin, 0)
		box.CutBottom(widget.CardGap)
	}
	var sought ui.Box
	flow := func(c ui.Canvas, column *ui.Box) {
		p.drawValues(c, shown.Groups, column)
		p.drawOffers(c, shown.Offers, column)
		column.CutTop(6)
		for _, tag := range shown.Tags {
			if card := p.drawTag(c, tag, column); tag.Title == p.taken {
				sought = card
			}
		}
	}
	tall := c.Height(ui.Inside(box), flow)
	p.scroll.Offset = max(p.scroll.Offset, sought.Bottom()-box.H)
	p.body, p.pointed, p.taken = box, nil, ""
	p.scroll.Draw(c, box, tall, flow)
	p.drawHelp(c, shown, help)
}

func (p *page) drawHead(c ui.Canvas, shown *editor.Page, room *ui.Box) {
	row := room.CutTop(32).Inset(pageMargin, 0)
	for _, button := range []widget.Button{{Label: "Remove", Click: shown.Remove}, {Label: "Copy", Click: shown.Copy}} {
		if button.Click != nil {
			button.Click, button.Once = settled(p.entries, button.Click), true
			button.Draw(c, row.CutRight(76).Inset(0, 2))
			row.CutRight(6)
		}
	}
	widget.Plate(c, ui.Shout, shown.Title, paint.Accent, &row)
	if shown.Help != "" {
		c.Block(ui.Body.In(paint.Dim), shown.Help, room.CutTop(30).Inset(pageMargin, 0))
	}
	room.CutTop(2)
}

func (p *page) drawValues(c ui.Canvas, groups []editor.Group, column *ui.Box) {
	for _, group := range groups {
		for _, note := range group.Notes {
			words := func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body, note, column) }
			widget.Card(c, widget.CardBox(c, column, words), paint.Card, words)
			column.CutTop(widget.CardGap)
		}
		group.Notes = nil
		p.entries.FlowOf(c, []editor.Group{roomier(group)}, column)
	}
}

// roomier doubles the widths of a few entries, which would leave most of a row empty.
func roomier(group editor.Group) editor.Group {
	used := 0
	for _, entry := range group.Entries {
		used += entry.Span
	}
	if used > editor.Columns/2 {
		return group
	}
	group.Entries = slices.Clone(group.Entries)
	for i := range group.Entries {
		group.Entries[i].Span *= 2
	}
	return group
}

// onCard puts a tag's entries two to a row, but for those that need all of one.
func onCard(tag editor.Group) []editor.Group {
	const half = editor.Columns / 2
	entries := slices.Clone(tag.Entries)
	for i, entry := range entries {
		entries[i].Span = half
		if entry.Span >= half || len(entries) == 1 && entry.Span > 1 {
			entries[i].Span = editor.Columns
		}
	}
	return []editor.Group{{Entries: entries}}
}

// drawTag draws the card of a tag that the ability has: what it does at the left, and its values at the right.
func (p *page) drawTag(c ui.Canvas, tag editor.Group, column *ui.Box) ui.Box {
	const crossWidth = 30
	values := onCard(tag)
	flow := func(c ui.Canvas, inside *ui.Box) {
		left := *inside
		left.CutRight(crossWidth)
		right := left
		if len(tag.Entries) > 0 {
			right = left.CutRight(left.W/2).Moved(0, -3)
			left.CutRight(10)
			p.entries.FlowOf(c, values, &right)
			right.Y -= 6
		}
		c.Paragraph(ui.Strong.In(paint.Accent), tag.Title, &left)
		c.Paragraph(ui.Small, tag.Help, &left)
		inside.CutTop(max(left.Y, right.Y) - inside.Y)
	}
	card := widget.CardBox(c, column, flow)
	column.CutTop(widget.CardGap)
	widget.Card(c, card, paint.Card, flow)
	if tag.Remove != nil {
		widget.Button{
			Icon: "cross", Tip: ui.Tip{Text: "Take it off."}, Click: settled(p.entries, tag.Remove),
		}.Draw(c, new(card).CutRight(crossWidth+6).Centred(24, 24))
	}
	return card
}

// drawHelp says at once what the offer under the mouse is.
func (p *page) drawHelp(c ui.Canvas, shown *editor.Page, box ui.Box) {
	if box.Empty() {
		return
	}
	c.Fill(box, ui.SheetRadius, paint.Backdrop)
	box = box.Inset(10, 2)
	switch {
	case p.pointed != nil:
		c.Run(ui.Strong.In(paint.Accent), p.pointed.Name, &box)
		box.CutLeft(10)
		c.Block(ui.Body, p.pointed.Help, box)
	case shown.Remove == nil:
		c.Block(ui.Body.In(paint.Dim), "Point at one to read what it does, and click to add it.", box)
	default:
		c.Block(ui.Body.In(paint.Dim), "Point at a tag to read what it does. A click puts it on, or takes it off.", box)
	}
}
