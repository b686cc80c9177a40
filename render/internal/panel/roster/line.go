package roster

import (
	"image/color"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

var (
	columnLabel = ui.Caption.Sized(9)
	lineName    = ui.Label.Sized(12)
	longName    = ui.Label.Sized(10.5)
	lineFigure  = ui.Strong.Sized(11)
	lineTag     = ui.Label.Sized(10)
)

// A column is one gauge's figures, down the list.
type column struct {
	label string
	width int
}

func columnsOf(c ui.Canvas, all []view.Character) (columns []column) {
	for _, who := range all {
		for place, gauge := range who.Gauges {
			i := slices.IndexFunc(columns, func(has column) bool { return has.label == gauge.Label })
			if i < 0 { // A vehicle has only some of the gauges, and may be listed first.
				i = place
				columns = slices.Insert(columns, i, column{gauge.Label, c.Width(columnLabel, gauge.Label) + 5})
			}
			columns[i].width = max(columns[i].width, c.Width(lineFigure, ui.Signed(gauge.Value))+5)
		}
	}
	return columns
}

func (p *Panel) drawLine(c ui.Canvas, l line, columns []column, row ui.Box) {
	who, hovered := l.who, c.Hovered(row)
	if hovered || who.Name == p.now.selected || who.Name == p.now.target {
		c.Fill(row, ui.ButtonRadius, paint.Card)
	}
	switch who.Name {
	case p.now.selected:
		c.Outline(row, ui.ButtonRadius, 1.5, paint.Blue)
	case p.now.target:
		c.Outline(row, ui.ButtonRadius, 1.5, paint.Crimson)
	}
	p.answer(c, who, row)
	row = row.Inset(5, 2)
	if l.group != nil {
		c.Fill(row.CutLeft(6).Inset(0, -2).Centred(1, l.height).Moved(-2, 0), 0, paint.Border)
	}
	widget.Counter(c, p.counterOf(who), row.CutLeft(22), 10.5)
	row.CutLeft(6)
	upper := row
	if len(who.Gauges) > 0 {
		upper = row.CutTop(row.H - figuresHeight)
		drawLineFigures(c, who.Gauges, columns, row)
	}
	if (who.Bot || hovered) && !who.Vehicle {
		p.drawBotSwitch(c, who, upper.CutRight(19).Moved(0, -1))
		upper.CutRight(2)
	}
	colour := paint.Text
	if who.Out() {
		colour = paint.Faint
	}
	p.drawTags(c, who, &upper, c.Width(lineName, who.Name))
	l.drawName(c, colour, upper)
}

func (l line) drawName(c ui.Canvas, colour color.Color, box ui.Box) {
	style := longName
	if l.height == lineHeight {
		style = c.Shrunk(lineName, l.name(), box.W)
	}
	c.Block(style.In(colour), l.name(), box.Inset(0, -1))
}

// drawLineFigures gives every gauge's figure, and the first its bar too.
func drawLineFigures(c ui.Canvas, gauges []view.Gauge, columns []column, row ui.Box) {
	for _, column := range slices.Backward(columns) {
		box := row.CutRight(column.width)
		i := slices.IndexFunc(gauges, func(gauge view.Gauge) bool { return gauge.Label == column.label })
		if i < 0 {
			continue
		}
		gauge, colour := gauges[i], paint.Dim
		switch {
		case gauge.Value <= 0 && gauge.Max > 0:
			colour = paint.Red
		case i == 0:
			colour = paint.Text
		}
		c.Text(lineFigure.In(colour).Right(), ui.Signed(gauge.Value), box)
	}
	drawBar(c, row, gauges[0].Value, gauges[0].Max)
}

func drawBar(c ui.Canvas, row ui.Box, value, most int) {
	colour := paint.Green
	if 3*value <= most {
		colour = paint.Orange
	}
	widget.Gauge(c, row.Centred(row.W, 5), value, most, colour)
}

// drawTags takes the end of a row for the one word that matters most, and icons for other conditions.
// It leaves the name its room.
func (p *Panel) drawTags(c ui.Canvas, who *view.Character, row *ui.Box, name int) {
	word, colour, rest := p.tagOf(who)
	if width := c.Width(lineTag, word) + 3; word != "" && width <= row.W-name {
		c.Text(lineTag.In(colour).Right(), word, row.CutRight(width))
	} else {
		rest = who.Conditions
	}
	for i, condition := range rest {
		if i > 0 && row.W-14 < name {
			return
		}
		widget.Condition(c, condition.Name, row.CutRight(14), 6)
	}
}

// gravest are the conditions that are named before any other.
var gravest = []string{"wrecked", "dead", "dying", "unconscious", "surrendered", "fled", "stunned", "hidden", "holding"}

func (p *Panel) tagOf(who *view.Character) (word string, colour color.NRGBA, rest []view.Condition) {
	without := func(name string) []view.Condition {
		return slices.DeleteFunc(slices.Clone(who.Conditions), func(has view.Condition) bool { return has.Name == name })
	}
	if who.Name == p.now.target {
		return "target", paint.Red, who.Conditions
	}
	if i := slices.IndexFunc(gravest, who.Is); i >= 0 {
		return gravest[i], paint.Orange, without(gravest[i])
	}
	if seat := seatOf(p.now.Table, who); seat != "" {
		return seat, paint.Dim, without("aboard")
	}
	if who.Altitude != 0 {
		return p.heightOf(who), paint.Dim, without("flying")
	}
	if len(who.Conditions) > 0 {
		return who.Conditions[0].Name, paint.Orange, who.Conditions[1:]
	}
	return "", paint.Dim, nil
}

// seatOf says what a character has to do with a vehicle, if anything.
func seatOf(table *view.Table, who *view.Character) string {
	vehicle, aboard := table.Character(who.Aboard)
	switch {
	case who.Vehicle:
		return "vehicle"
	case !aboard:
		return ""
	case vehicle.Driver == who.Name:
		return "driving"
	}
	return "aboard"
}

// heightOf names the storey that someone stands on, or else says how high they are.
func (p *Panel) heightOf(who *view.Character) string {
	for _, storey := range p.sitting.Storeys() {
		if storey.Altitude == who.Altitude && !who.Is("flying") && !who.Clinging {
			return "▲ " + storey.Name
		}
	}
	return "▲ " + p.now.Table.Unit.Length(who.Altitude)
}
