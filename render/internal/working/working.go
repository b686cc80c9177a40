// Package working sets out the arithmetic of an event as on paper: its dice, its sums and its rule.
package working

import (
	"fmt"
	"image/color"
	"strconv"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/event"
)

const dieSize, dieGap = 19, 3

// DiePitch is the width that Faces takes for each die.
const DiePitch = dieSize + dieGap

// Faces draws dice in as many rows as they need. A half die is tinted.
func Faces(c ui.Canvas, roll event.Roll, column *ui.Box) {
	var row ui.Box
	for i, face := range roll.Faces {
		if row.W < dieSize {
			column.CutTop(dieGap)
			row = column.CutTop(dieSize)
		}
		die, body := row.CutLeft(dieSize), paint.Cream
		row.CutLeft(dieGap)
		if roll.Half && i == len(roll.Faces)-1 {
			body = paint.Blue
			c.Add(ui.Zone{Box: die, Tip: ui.Tip{Text: "The half die"}})
		}
		widget.Die(c, die, face, body)
	}
	if roll.Bar != nil {
		Bar(c, roll.Bar, column)
	}
}

func drawRoll(c ui.Canvas, roll event.Roll, column *ui.Box) {
	label := ui.Capital(roll.Label)
	if roll.Typed {
		label += ", real dice"
	}
	column.CutTop(4)
	widget.Row(c, ui.Small, label, ui.Caption.Sized(11.5).In(paint.Text), roll.Result, column)
	Faces(c, roll, column)
}

// drawSum sets a sum out as on paper: a term to a line, and the total under a rule.
func drawSum(c ui.Canvas, sum event.Sum, column *ui.Box) {
	column.CutTop(5)
	for i, term := range sum.Terms {
		value := ui.Signed(term.Value)
		if i > 0 && term.Value >= 0 {
			value = "+" + value
		}
		widget.Row(c, ui.Small, ui.Capital(term.Label), ui.Small.In(paint.Text), value, column)
	}
	c.Fill(column.CutTop(3).Inset(0, 1), 0, paint.Border)
	total := ui.Caption.Sized(11.5).In(paint.Text)
	widget.Row(c, total, sum.Label, total, ui.Signed(sum.Terms.Total()), column)
}

var bandColours = map[string]color.NRGBA{
	"white": paint.Cream, "green": paint.Green, "yellow": paint.Accent, "red": paint.Red,
}

// Bar draws the numbers 1 to 100 in their bands, and where a roll fell among them.
func Bar(c ui.Canvas, bar *event.Bar, column *ui.Box) {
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
		numbers := fmt.Sprintf("%s: %d to %d", ui.Capital(band.Color), band.From, next-1)
		c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: ui.Capital(band.Result), Text: numbers}})
		if style := ui.Caption.In(paint.Ink).Centred(); c.Width(style, band.Result) <= box.W {
			c.Text(style, band.Result, box)
		}
	}
	if bar.Rolled > 0 {
		mark := ui.Box{X: x(bar.Rolled) - 1, Y: strip.Bottom() - 5, W: 4, H: 8}
		for _, y := range []int{mark.Y, strip.Y - 3} { // two notches leave the band's name clear
			notch := ui.Box{X: mark.X, Y: y, W: mark.W, H: mark.H}
			c.Fill(notch, 0, paint.Ink)
			c.Fill(notch.Inset(1, 0), 0, paint.White)
		}
		under := column.CutTop(18)
		figure := ui.Box{X: mark.X - 11, Y: under.Y + 2, W: 26, H: 16}.Within(under)
		c.Text(ui.Caption.In(paint.Text).Centred(), strconv.Itoa(bar.Rolled), figure)
	}
}

// Event draws an event with its dice, its sums and its rule.
func Event(c ui.Canvas, e event.Event, column *ui.Box) {
	column.CutTop(7)
	c.Paragraph(ui.Body, e.Text, column)
	margin := column.CutLeft(10)
	for _, roll := range e.Rolls {
		drawRoll(c, roll, column)
	}
	for _, sum := range e.Sums {
		drawSum(c, sum, column)
	}
	if e.Rule != "" {
		column.CutTop(4)
		c.Paragraph(ui.Small.In(paint.Mix(paint.Blue, paint.Dim, 0.45)), e.Rule, column)
	}
	c.Fill(ui.Box{X: margin.X, Y: margin.Y + 4, W: 2, H: column.Y - margin.Y - 4}, 0, paint.Border)
	column.CutLeft(-margin.W)
}
