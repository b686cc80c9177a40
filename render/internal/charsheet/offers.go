package charsheet

import (
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

const chipHeight, chipGap = 25, 4

// drawOffers lays the offers out under their shelves' names. One that is taken keeps its place.
func (p *page) drawOffers(c ui.Canvas, offers []editor.Offer, column *ui.Box) {
	hidden := func(offer editor.Offer) bool { return offer.Rare && !offer.Taken }
	shown := offers
	if !p.all {
		shown = slices.DeleteFunc(slices.Clone(offers), hidden)
	}
	var shelves []string
	for _, offer := range shown {
		if !slices.Contains(shelves, offer.Shelf) {
			shelves = append(shelves, offer.Shelf)
		}
	}
	row := ui.Box{X: column.X}
	for _, shelf := range shelves {
		c.Shouted(ui.Caption.In(paint.Blue), shelf, column.CutTop(23).Moved(0, 2))
		row = ui.Box{}
		for _, offer := range shown {
			if offer.Shelf == shelf {
				p.drawOffer(c, offer, nextChip(c, offer.Name, &row, column))
			}
		}
	}
	if slices.ContainsFunc(offers, hidden) {
		more := widget.Button{Label: "More tags…", Look: widget.Bare, Click: settled(p.entries, func() { p.all = !p.all })}
		if p.all {
			more.Label = "Fewer tags"
		}
		more.Draw(c, nextChip(c, more.Label, &row, column))
	}
}

// nextChip takes the room for a label off a row, or off a new one.
func nextChip(c ui.Canvas, label string, row, column *ui.Box) ui.Box {
	width := min(c.Width(ui.Label, label)+20, column.W)
	if width > row.W {
		*row = column.CutTop(chipHeight + chipGap)
	}
	chip := row.CutLeft(width)
	row.CutLeft(chipGap)
	return chip.CutTop(chipHeight)
}

func (p *page) drawOffer(c ui.Canvas, offer editor.Offer, box ui.Box) {
	ground, text, _ := widget.Plain.Colours(c.Hovered(box))
	if offer.Taken {
		ground, text, _ = widget.Primary.Colours(c.Hovered(box))
	}
	if c.Hovered(box) {
		p.pointed = &offer
	}
	c.Fill(box, chipHeight/2, ground)
	c.Text(ui.Label.In(text).Centred(), offer.Name, box)
	c.Add(ui.Zone{Box: box, Click: settled(p.entries, func() { p.take(offer) })})
}

// take acts on an offer. Something new has its name ready to be typed over.
func (p *page) take(offer editor.Offer) {
	before := p.sheet.Page().ID
	offer.Take()
	now := p.sheet.Page()
	if now.ID == before {
		p.taken = offer.Name
		return
	}
	if entries := now.Groups[0].Entries; len(entries) > 0 && entries[0].Label == "Name" {
		p.entries.Begin(entries[0].ID)
	}
}
