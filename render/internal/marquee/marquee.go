// Package marquee is what the players read over the map, from across a room: who is up and next, their own bars,
// and one caption. The players' screen and the table view both draw it, each at its own size.
package marquee

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Cast is the characters of a table that the players may see.
type Cast struct {
	Table    *view.Table
	Counters map[string]paint.Counter
	// Click, if set, hears of a click on a name, and Menu of a right click.
	Click, Menu func(name string)
}

func (cast Cast) answer(c ui.Canvas, box ui.Box, name string) {
	if cast.Click != nil {
		c.Add(ui.Zone{Box: box, Click: func() { cast.Click(name) }, Menu: func() { cast.Menu(name) }})
	}
}

// fitted is a style at the greatest size, from most down to least, at which a line fits a width.
func fitted(c ui.Canvas, s ui.Style, most, least float64, line string, width int) ui.Style {
	size := most
	for size > least && c.Width(s.Sized(size), line) > width {
		size = max(size*0.92, least)
	}
	return s.Sized(size)
}

func share(length int, part float64) int { return int(float64(length) * part) }
