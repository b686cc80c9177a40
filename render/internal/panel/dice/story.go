package dice

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

const (
	// mostTold is the height that the story may take of the map. Its beginning gives way to its end.
	mostTold         = 132
	storySide, voice = 14, 9
)

var newsStyle, earlierStyle = ui.Heading.In(paint.Ink), ui.Body.Sized(12).In(paint.Slate)

// drawStory announces what has come of the rolls so far, on a card that grows upward, so that no button moves.
func drawStory(c ui.Canvas, throw *game.Throw, room *ui.Box) ui.Box {
	telling := func(first int) ui.Flow {
		return func(c ui.Canvas, column *ui.Box) {
			for i := first; i < len(throw.Told); i++ {
				style := earlierStyle
				if i >= news(throw) {
					style = newsStyle
				}
				c.Paragraph(style, throw.Told[i].Text, column)
			}
		}
	}
	if len(throw.Told) == 0 {
		return ui.Box{}
	}
	first, width := len(throw.Told)-1, room.W-2*storySide
	for first > 0 && c.Height(width, telling(first-1)) <= mostTold {
		first--
	}
	box := room.CutBottom(c.Height(width, telling(first)) + 2*voice)
	c.Float(box, paint.Cream)
	telling(first)(c, new(box.Inset(storySide, voice)))
	return box
}

// news is the first sentence to stand out: of those that the last roll brought, or failing them the latest.
func news(throw *game.Throw) int { return min(throw.News, len(throw.Told)-1) }
