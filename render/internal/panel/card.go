package panel

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A Card lies at the head of the log's column, and scrolls if it is tall. S says what it is about.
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

// Set gives the card its words, unless it is about that subject already. With a nil flow it takes no room.
func (card *Card[S]) Set(c ui.Canvas, column ui.Box, subject S, flow ui.Flow) {
	about := measured[S]{subject, column.W, c.Scale}
	if about == card.about {
		return
	}
	card.about, card.flow = about, flow
	card.scroll = ui.Scroll{}
	if flow != nil {
		card.height = c.CardBox(&ui.Box{W: ui.Inside(column)}, flow).H
	}
}

// Draw cuts the card off the top of a column. It leaves room for the log, and for a refusal if there is one.
func (card *Card[S]) Draw(c ui.Canvas, column *ui.Box, refused *game.Refused) {
	if card.flow == nil {
		return
	}
	leave := 88
	if refused != nil {
		leave = 130
	}
	box := column.CutTop(min(card.height+8, column.H-leave))
	card.cache.Draw(c, box, scrolled[S]{card.about, card.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		box.CutTop(8)
		card.scroll.Draw(c, box, card.height, func(c ui.Canvas, column *ui.Box) {
			c.Card(*column, paint.Card, card.flow)
		})
	})
}
