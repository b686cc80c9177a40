package panel

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A Card is a cream card that floats over the map, and scrolls if it is tall. S says what it is about.
type Card[S comparable] struct {
	about  measured[S]
	flow   ui.Flow
	height int
	scroll ui.Scroll
	cache  ui.Cache[scrolled[S]]
}

type measured[S comparable] struct {
	subject S
	width   int
	scale   float64
}

type scrolled[S comparable] struct {
	measured[S]
	offset int
}

// The card's margins. A scroll keeps a margin of its own at the sides.
const cardSide, cardEnd = 5, 9

// Set gives the card its words, unless it is about that subject already. It gives the height that they need.
func (card *Card[S]) Set(c ui.Canvas, width int, subject S, flow ui.Flow) (height int) {
	if about := (measured[S]{subject, width, c.Scale}); about != card.about {
		card.about, card.flow = about, flow
		card.scroll = ui.Scroll{}
		card.height = c.Height(ui.Inside(ui.Box{W: width - 2*cardSide}), flow)
	}
	return card.height + 2*cardEnd
}

// Draw draws the card in a box of the width that it was set to.
func (card *Card[S]) Draw(c ui.Canvas, box ui.Box) {
	card.cache.Float(c, box, scrolled[S]{card.about, card.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Cream)
		card.scroll.Draw(c, box.Inset(cardSide, cardEnd), card.height, card.flow)
	})
}

// The styles of a cream card.
var (
	CardTitle   = ui.Shout.Sized(13.5).In(paint.Ink)
	CardText    = ui.Body.Sized(12.5).In(paint.Ink)
	CardLesser  = ui.Small.Sized(11).In(paint.Slate)
	CardCaption = ui.Caption.Sized(10).In(paint.Slate)
)

// Rule draws the line under a cream card's title.
func Rule(c ui.Canvas, column *ui.Box) {
	column.CutTop(3)
	c.Fill(column.CutTop(2), 0, paint.Ink)
	column.CutTop(4)
}
