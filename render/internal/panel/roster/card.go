package roster

import (
	"strconv"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const mastheadHeight, gaugeRow, figuresRow, conditionsRow, leftRow, cardEnd = 54, 18, 18, 20, 22, 5

func cardHeight(who *view.Character) int {
	height := mastheadHeight + gaugeRow*(len(who.Gauges)+len(who.Reserves)) + leftRow + 2*cardEnd
	if len(who.Figures) > 0 {
		height += figuresRow
	}
	if len(who.Conditions) > 0 {
		height += conditionsRow
	}
	if len(who.Adjusted) > 0 {
		height += figuresRow
	}
	return height
}

func (p *Panel) drawCard(c ui.Canvas, who *view.Character, card ui.Box) {
	c.Sheet(card, paint.Panel)
	p.answer(c, who, card)
	p.drawMasthead(c, who, card.CutTop(mastheadHeight))
	card = card.Inset(11, cardEnd)
	for i, gauge := range who.Gauges {
		drawGauge(c, who.Gauges, i, card.CutTop(gaugeRow), gauge.Value <= 0)
	}
	for _, reserve := range who.Reserves {
		drawReserve(c, reserve, card.CutTop(gaugeRow))
	}
	if len(who.Figures) > 0 {
		drawFigures(c, who.Figures, card.CutTop(figuresRow))
	}
	if len(who.Adjusted) > 0 {
		drawAdjusted(c, who.Adjusted, card.CutTop(figuresRow))
	}
	if len(who.Conditions) > 0 {
		drawConditions(c, who.Conditions, card.CutTop(conditionsRow))
	}
	p.drawBotSwitch(c, who, card.CutRight(18).Moved(3, 0))
	drawLeft(c, who, card)
}

func (p *Panel) drawMasthead(c ui.Canvas, who *view.Character, head ui.Box) {
	counter := p.now.Counters[who.Name]
	panel.Masthead(c, head, counter.Color)
	head = head.Inset(8, 6)
	panel.Medallion(c, p.counterOf(who), head.CutLeft(42))
	head.CutLeft(6)
	colour, summary := paint.On(counter.Color), who.Summary
	if who.Altitude != 0 {
		summary += " · ▲ " + p.now.Table.Unit.Length(who.Altitude)
	}
	panel.DrawName(c, ui.Shout.Sized(19).In(colour), who.Name, head.CutTop(24))
	c.Block(ui.Label.Sized(11).In(colour), summary, head.Centred(head.W, 15))
}

var (
	gaugeLabel = ui.Caption.Sized(10)
	gaugeValue = ui.Figure.Sized(12.5)
	gaugeMost  = ui.Small.Sized(10)
)

// drawGauge lines one gauge up with the others.
func drawGauge(c ui.Canvas, gauges []view.Gauge, index int, row ui.Box, spent bool) {
	var label, value, most int
	for _, gauge := range gauges {
		label = max(label, c.Width(gaugeLabel, gauge.Label))
		value = max(value, c.Width(gaugeValue, ui.Signed(gauge.Value)))
		most = max(most, c.Width(gaugeMost, "/"+strconv.Itoa(gauge.Max)))
	}
	gauge, style := gauges[index], gaugeValue.Right()
	if spent {
		style = style.In(paint.Red)
	}
	c.Text(gaugeLabel, gauge.Label, row.CutLeft(label+6))
	figures := row.CutRight(value + most + 7)
	c.Text(style, ui.Signed(gauge.Value), figures.CutLeft(value+6))
	c.Text(gaugeMost, "/"+strconv.Itoa(gauge.Max), figures.Moved(1, 1))
	c.Gauge(row.Centred(row.W, 8), gauge.Value, gauge.Max, paint.GaugeColor(index))
}

// drawReserve gives a store of END its name, and a bar if that leaves room.
func drawReserve(c ui.Canvas, reserve view.Gauge, row ui.Box) {
	const leastBar = 24
	most := "/" + strconv.Itoa(reserve.Max)
	c.Text(gaugeMost, most, row.CutRight(c.Width(gaugeMost, most)+1).Moved(1, 1))
	value := strconv.Itoa(reserve.Value)
	c.Text(gaugeValue.Right(), value, row.CutRight(c.Width(gaugeValue, value)+6))
	if width := c.Width(gaugeLabel, reserve.Label) + 6; width+leastBar <= row.W {
		bar := row.CutRight(row.W - width)
		c.Gauge(bar.Centred(bar.W, 5), reserve.Value, reserve.Max, paint.Blue)
	}
	c.Name(gaugeLabel, reserve.Label, row)
}

// drawAdjusted gives the drains and aids that fit, and counts the rest. Its tooltip has them all.
func drawAdjusted(c ui.Canvas, adjusted []view.Gauge, row ui.Box) {
	const countWidth = 38
	style, said := ui.Strong.Sized(10.5), make([]string, len(adjusted))
	for i, moved := range adjusted {
		said[i] = moved.Label + " " + ui.Signed(moved.Value)
		if moved.Value > 0 {
			said[i] = moved.Label + " +" + strconv.Itoa(moved.Value)
		}
	}
	c.Add(ui.Zone{Box: row, Tip: ui.Tip{Title: "Drained and aided", Text: strings.Join(said, "\n")}})
	for i, moved := range adjusted {
		if c.Width(style, said[i])+countWidth*min(len(adjusted)-1-i, 1) > row.W {
			c.Fitted(style.In(paint.Dim), strconv.Itoa(len(adjusted)-i)+" more", row)
			return
		}
		colour := paint.Green
		if moved.Value < 0 {
			colour = paint.Orange
		}
		c.Run(style.In(colour), said[i], &row)
		row.CutLeft(8)
	}
}

// drawFigures spreads some along a row.
func drawFigures(c ui.Canvas, figures []view.Figure, row ui.Box) {
	label, value := ui.Label.Sized(10.5).In(paint.Dim), ui.Figure.Sized(11)
	spare := row.W
	for _, figure := range figures {
		spare -= c.Width(label, figure.Label) + 2 + c.Width(value, figure.Value)
	}
	for _, figure := range figures {
		c.Run(label, figure.Label, &row)
		row.CutLeft(2)
		c.Run(value, figure.Value, &row)
		row.CutLeft(max(spare, 0) / max(len(figures)-1, 1))
	}
}

// drawConditions names each condition beside its icon, if all the names fit.
func drawConditions(c ui.Canvas, conditions []view.Condition, row ui.Box) {
	style, width := ui.Label.Sized(11).In(paint.Orange), 0
	for _, condition := range conditions {
		width += 24 + c.Width(style, condition.Name)
	}
	named := width <= row.W+6
	for _, condition := range conditions {
		if row.W < 16 {
			return
		}
		box := row.CutLeft(16)
		c.Condition(condition.Name, box, 7.5)
		c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: ui.Capital(condition.Name), Text: condition.Help}})
		row.CutLeft(2)
		if named {
			c.Run(style, condition.Name, &row)
			row.CutLeft(6)
		}
	}
}

// drawLeft says what is left of the phase, with a block for each half.
func drawLeft(c ui.Canvas, who *view.Character, row ui.Box) {
	for half := range who.Halves {
		colour := paint.Card
		if half < who.HalvesLeft {
			colour = paint.Accent
		}
		c.Shape(colour, row.CutLeft(19).Centred(18, 9).Leaning(3)...)
	}
	if who.Halves > 0 {
		row.CutLeft(6)
	}
	left := who.Left
	if !who.Ready {
		left = "Out of turn"
	}
	c.Block(ui.Strong.Sized(11).In(paint.Accent), left, row.Inset(0, -1))
}
