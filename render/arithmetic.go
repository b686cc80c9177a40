package render

import (
	"fmt"
	"image/color"
	"strconv"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/event"
)

const dieSize, dieGap = 19, 3

// drawFaces draws dice in as many rows as they need. A half die is tinted.
func drawFaces(c ui.Canvas, roll event.Roll, column *ui.Box) {
	var row ui.Box
	for i, face := range roll.Faces {
		if row.W < dieSize {
			column.CutTop(dieGap)
			row = column.CutTop(dieSize)
		}
		die, body := row.CutLeft(dieSize), paint.Paper
		row.CutLeft(dieGap)
		if roll.Half && i == len(roll.Faces)-1 {
			body = paint.Blue
			c.Add(ui.Zone{Box: die, Tip: ui.Tip{Text: "The half die"}})
		}
		c.Die(die, face, body)
	}
	if roll.Bar != nil {
		drawBar(c, roll.Bar, column)
	}
}

func drawRoll(c ui.Canvas, roll event.Roll, column *ui.Box) {
	label := capital(roll.Label)
	if roll.Typed {
		label += ", real dice"
	}
	column.CutTop(4)
	c.Row(ui.Small, label, ui.Caption.Sized(11.5).In(paint.Text), roll.Result, column)
	drawFaces(c, roll, column)
}

// drawSum sets a sum out as on paper: a term to a line, and the total under a rule.
func drawSum(c ui.Canvas, sum event.Sum, column *ui.Box) {
	column.CutTop(5)
	for i, term := range sum.Terms {
		value := signed(term.Value)
		if i > 0 && term.Value >= 0 {
			value = "+" + value
		}
		c.Row(ui.Small, capital(term.Label), ui.Small.In(paint.Text), value, column)
	}
	c.Fill(column.CutTop(3).Inset(0, 1), 0, paint.Border)
	total := ui.Caption.Sized(11.5).In(paint.Text)
	c.Row(total, sum.Label, total, signed(sum.Terms.Total()), column)
}

var bandColours = map[string]color.NRGBA{"white": paint.Paper, "green": paint.Green, "yellow": paint.Accent, "red": paint.Red}

// drawBar draws the numbers 1 to 100 in their bands, and where a roll fell among them.
func drawBar(c ui.Canvas, bar *event.Bar, column *ui.Box) {
	column.CutTop(4)
	c.Paragraph(ui.Small, bar.Label, column)
	column.CutTop(3)
	strip := column.CutTop(18)
	x := func(number int) int { return strip.X + (number-1)*strip.W/100 }
	for i, band := range bar.Bands {
		next := 101
		if i+1 < len(bar.Bands) {
			next = bar.Bands[i+1].From
		}
		box := ui.Box{X: x(band.From), Y: strip.Y, W: x(next) - x(band.From), H: strip.H}
		c.Fill(box, 0, bandColours[band.Color])
		c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: capital(band.Result), Text: fmt.Sprintf("%s: %d to %d", capital(band.Color), band.From, next-1)}})
		if style := ui.Caption.In(paint.Dark).Centred(); c.Width(style, band.Result) <= box.W {
			c.Text(style, band.Result, box)
		}
	}
	if bar.Rolled > 0 {
		mark := ui.Box{X: x(bar.Rolled) - 1, Y: strip.Bottom() - 5, W: 4, H: 8}
		for _, y := range []int{mark.Y, strip.Y - 3} { // two notches leave the band's name clear
			notch := ui.Box{X: mark.X, Y: y, W: mark.W, H: mark.H}
			c.Fill(notch, 0, paint.Dark)
			c.Fill(notch.Inset(1, 0), 0, paint.White)
		}
		under := column.CutTop(18)
		c.Text(ui.Caption.In(paint.Text).Centred(), strconv.Itoa(bar.Rolled), ui.Box{X: mark.X - 11, Y: under.Y + 2, W: 26, H: 16}.Within(under))
	}
}
