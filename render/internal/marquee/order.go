package marquee

import (
	"image/color"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// Strip draws the order of play and the clock on a sheet of its own.
func (cast Cast) Strip(c ui.Canvas, box ui.Box) {
	sheet := box.Inset(0, box.H/14)
	sheet.CutLeft(box.H / 4)
	c.Sheet(sheet, paint.Panel)
	box.CutRight(box.H / 4)
	clock, tall := cast.Table.Clock, float64(box.H)
	when := strings.Trim(clock.Title+" · "+clock.Moment, " ·")
	style := fitted(c, ui.Title.Right(), 0.3*tall, 0.2*tall, when, box.W/4)
	c.Text(style, when, box.CutRight(min(c.Width(style, when), box.W/3)))
	cast.Order(c, box)
}

// Order draws who is up, and as many as fit of those to follow. All is sized by the row's height.
func (cast Cast) Order(c ui.Canvas, row ui.Box) {
	clock := cast.Table.Clock
	queue := slices.Concat(clock.Now, clock.Next)
	switch {
	case cast.Table.Winner != "" && len(clock.Now) == 0:
		queue = nil
	case clock.FreePlay:
		queue = nil
		cast.drawNow(c, &row, "", "Free play")
	case len(clock.Now) > 0:
		queue = queue[1:]
		cast.drawNow(c, &row, "Now", clock.Now[0])
	}
	for i, word := range []string{"Next", "Then"} {
		colour := []color.NRGBA{paint.Text, paint.Dim}[i]
		if i >= len(queue) || !cast.drawLater(c, &row, word, queue[i], 0.4-0.05*float64(i), colour) {
			break
		}
	}
	if len(clock.Holding) > 0 {
		cast.drawLater(c, &row, "Holding", clock.Holding[0], 0.3, paint.Orange)
	}
}

func (cast Cast) drawNow(c ui.Canvas, row *ui.Box, word, name string) {
	tall, pad := float64(row.H), share(row.H, 0.24)
	lead, before := ui.Shout.Sized(0.29*tall).In(paint.Ink), pad
	if word != "" {
		before += c.Width(lead, strings.ToUpper(word)) + share(row.H, 0.92)
	}
	capitals, most := strings.ToUpper(name), row.W*3/5-before-2*pad
	style := fitted(c, lead, 0.58*tall, 0.2*tall, capitals, most)
	long := c.Width(style, capitals) > most
	if long {
		most = row.W/2 - before - 2*pad // Whoever is next may need as much.
	}
	slab := row.CutLeft(before + min(c.Width(style, capitals), most) + 2*pad)
	c.Shape(paint.Shadow, slab.Moved(ui.ShadowDrop, ui.ShadowDrop).Leaning(slab.H/6)...)
	c.Slab(slab, paint.Accent)
	halftone(c, slab)
	slab.CutLeft(pad)
	if word != "" {
		cast.answer(c, slab, name)
		c.Shouted(lead, word, slab.CutLeft(c.Width(lead, strings.ToUpper(word))))
		widget.Counter(c, cast.Counters[name], slab.CutLeft(share(row.H, 0.92)), 0.36*tall)
	}
	if long {
		slab.CutRight(pad)
		c.Block(wrapped(row.H, paint.Ink), name, slab.Inset(0, 3))
	} else {
		c.Shouted(style, name, slab)
	}
}

// wrapped is the style of a name that is too long to shout in a row of that height.
func wrapped(height int, colour color.NRGBA) ui.Style {
	return ui.Strong.Sized(0.24 * float64(height)).In(colour)
}

// halftone shades the end of a slab with dots that swell towards its edge.
func halftone(c ui.Canvas, slab ui.Box) {
	const rows, columns = 9, 14
	if !c.Shows(slab) {
		return
	}
	pixels := c.Pixels(slab)
	step := float64(pixels.Dy()) / (rows + 1)
	for row := 1; row <= rows; row++ {
		right := float64(pixels.Max.X) - step*(1+float64(row)/6+float64(row%2)/2)
		for column := range columns {
			at := paint.P(right-step*float64(column), float64(pixels.Min.Y)+step*float64(row))
			paint.Circle(c.Image, at, 0.3*step*(1-float64(column)/(columns+2)), paint.Fade(paint.Orange, 0.6))
		}
	}
}

// drawLater draws someone who is to come, and reports whether there was room.
func (cast Cast) drawLater(c ui.Canvas, row *ui.Box, word, name string, size float64, colour color.NRGBA) bool {
	const mostLines = 2
	tall, gap, face := float64(row.H), share(row.H, 0.26), share(row.H, 0.8)
	lead, capitals := ui.Shout.Sized(0.24*tall).In(paint.Dim), strings.ToUpper(name)
	label := c.Width(lead, strings.ToUpper(word))
	most := row.W - 2*gap - label - face
	style := fitted(c, ui.Shout.In(colour), size*tall, 0.24*tall, capitals, most)
	lines, width := c.Lines(style, capitals, max(most, 1)), 0
	for _, line := range lines {
		width = max(width, c.Width(style, line))
	}
	long := width > most || len(lines) > mostLines || strings.Join(lines, " ") != capitals
	if long {
		if word != "Next" || most < 0 {
			return false
		}
		width = most // Who is next is always told.
	}
	row.CutLeft(gap)
	box := row.CutLeft(label + face + width + gap/2)
	cast.answer(c, box, name)
	c.Shouted(lead, word, box.CutLeft(label))
	widget.Counter(c, cast.Counters[name], box.CutLeft(face), 0.62*size*tall)
	if long {
		c.Block(wrapped(row.H, colour), name, box.Inset(0, 3))
		return true
	}
	if len(lines) == 1 {
		lines[0] = name
	}
	box = box.Centred(box.W, len(lines)*style.Height())
	for _, line := range lines {
		c.Shouted(style, line, box.CutTop(style.Height()))
	}
	return true
}
