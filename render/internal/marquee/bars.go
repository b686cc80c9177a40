package marquee

import (
	"fmt"
	"slices"
	"strconv"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// The heights of a row, and of the line that counts those left out.
const tallestRow, shortestRow, footHeight = 62, 46, 24

// Bars draws the players' own characters at the head of a room, and gives the box that they took.
func (cast Cast) Bars(c ui.Canvas, room ui.Box) ui.Box {
	const margin = 5
	ours := cast.ours()
	all, inside := len(ours), room.H-2*margin
	extra := forNames(c, ours, room.W-2*margin-tallestRow)
	if all == 0 || inside < shortestRow+extra+footHeight {
		return ui.Box{}
	}
	tall, foot := min(inside/all-extra, tallestRow, room.W/3), 0
	if tall < shortestRow {
		tall, foot = shortestRow, footHeight
		ours = cast.pageOfActor(ours, (inside-foot)/(tall+extra))
	}
	box := room.CutTop(len(ours)*(tall+extra) + foot + 2*margin)
	c.Float(box, paint.Panel)
	column := box.Inset(margin, margin)
	for _, who := range ours {
		cast.drawRow(c, column.CutTop(tall+extra), extra, &who)
	}
	if foot > 0 {
		c.Text(ui.Heading.In(paint.Dim).Centred(), fmt.Sprintf("and %d more", all-len(ours)), column)
	}
	return box
}

// ours are the players' people, and after them those of their vehicles that have someone aboard.
func (cast Cast) ours() []view.Character {
	var people, vehicles []view.Character
	for _, who := range cast.Table.Characters {
		switch {
		case who.Secret || len(who.Gauges) == 0:
		case !who.Vehicle:
			people = append(people, who)
		case slices.ContainsFunc(cast.Table.Characters, func(rider view.Character) bool { return rider.Aboard == who.Name }):
			vehicles = append(vehicles, who)
		}
	}
	return append(people, vehicles...)
}

var longName = ui.Strong.Sized(10)

// forNames is how much taller the rows must be for the longest name, which has two lines as it is.
func forNames(c ui.Canvas, all []view.Character, width int) (extra int) {
	for _, who := range all {
		extra = max(extra, (len(c.Lines(longName, who.Name, width))-2)*longName.Height())
	}
	return extra
}

// pageOfActor gives so many characters, with whoever is up among them.
func (cast Cast) pageOfActor(all []view.Character, fit int) []view.Character {
	actor := max(slices.IndexFunc(all, func(who view.Character) bool { return cast.up(who.Name) }), 0)
	return all[min(actor/fit*fit, len(all)-fit):][:fit]
}

func (cast Cast) up(name string) bool {
	clock := cast.Table.Clock
	return !clock.FreePlay && len(clock.Now) > 0 && clock.Now[0] == name
}

func (cast Cast) drawRow(c ui.Canvas, row ui.Box, extra int, who *view.Character) {
	usual := row.H - extra
	tall, counter, letters := float64(usual), cast.Counters[who.Name], paint.Text
	if cast.up(who.Name) {
		c.Fill(row, 5, paint.Card)
		c.Outline(row, 5, 2, paint.Accent)
	}
	if who.Out() {
		counter, letters = counter.Greyed(), paint.Faint
	}
	cast.answer(c, row, who.Name)
	widget.Counter(c, counter, row.CutLeft(share(usual, 0.88)), 0.32*tall)
	row.CutRight(7)
	row = row.Inset(0, share(usual, 0.1))
	name := row.CutTop(share(row.H-extra, 0.52) + extra)
	if style := fitted(c, ui.Figure.In(letters), max(0.33*tall, 15), 12, who.Name, row.W); extra == 0 {
		c.Name(style, who.Name, name)
	} else {
		c.Block(style, who.Name, name.Inset(0, -3))
	}

	gauge := who.Gauges[0]
	figure, colour := ui.Figure.Sized(max(0.33*tall, 15)).Right(), paint.Health(gauge.Value, gauge.Max)
	value := strconv.Itoa(gauge.Value)
	c.Text(figure.In(colour), value, row.CutRight(max(c.Width(figure, value), c.Width(figure, "00"))+6))
	widget.Gauge(c, row.Centred(row.W, share(row.H, 0.56)), gauge.Value, gauge.Max, colour)
}
