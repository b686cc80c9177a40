package roster

import (
	"slices"
	"strconv"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

const mastheadHeight, gaugeRow, figuresRow, conditionsRow, leftRow, cardEnd = 54, 18, 18, 20, 22, 5

// The room that the masthead has for a name, which is two small lines.
const nameWidth, nameHeight = Width - 64, 24

var longTitle = ui.Strong.Sized(10.5)

// headHeight grows for a name that two lines cannot hold.
func headHeight(c ui.Canvas, name string) int {
	if lines := len(c.Lines(longTitle, name, nameWidth)); lines > 2 {
		return mastheadHeight - nameHeight + lines*longTitle.Height()
	}
	return mastheadHeight
}

func cardHeight(c ui.Canvas, who *view.Character) int {
	height := headHeight(c, who.Name) + gaugeRow*(len(who.Gauges)+len(who.Reserves)) + leftRow + 2*cardEnd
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
	p.drawMasthead(c, who, card.CutTop(headHeight(c, who.Name)))
	card = card.Inset(11, cardEnd)
	drawGauges(c, who, &card)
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
		summary += " · " + p.heightOf(who)
	}
	if name := head.CutTop(head.H - 18); name.H > nameHeight {
		c.Block(longTitle.In(colour), who.Name, name)
	} else {
		panel.DrawName(c, ui.Shout.Sized(19).In(colour), who.Name, name)
	}
	c.Block(ui.Label.Sized(11).In(colour), summary, head.Centred(head.W, 15))
}

var (
	gaugeLabel = ui.Caption.Sized(10)
	gaugeValue = ui.Figure.Sized(12.5)
	gaugeMost  = ui.Small.Sized(10)
)

// drawGauges lines up the gauges and, under them, the stores of END, whose names may leave no room for a bar.
func drawGauges(c ui.Canvas, who *view.Character, card *ui.Box) {
	const leastBar = 24
	var label, value, most int
	for _, gauge := range who.Gauges {
		label = max(label, c.Width(gaugeLabel, gauge.Label))
	}
	all := slices.Concat(who.Gauges, who.Reserves)
	for _, gauge := range all {
		value = max(value, c.Width(gaugeValue, ui.Signed(gauge.Value)))
		most = max(most, c.Width(gaugeMost, "/"+strconv.Itoa(gauge.Max)))
	}
	for i, gauge := range all {
		row, colour := card.CutTop(gaugeRow), paint.Blue
		if i < len(who.Gauges) {
			colour = paint.GaugeColor(i)
		}
		figures := row.CutRight(value + most + 7)
		if width := max(label, c.Width(gaugeLabel, gauge.Label)) + 6; width+leastBar <= row.W {
			bar := row.CutRight(row.W - width)
			widget.Gauge(c, bar.Centred(bar.W, 8), gauge.Value, gauge.Max, colour)
		}
		c.Name(gaugeLabel, gauge.Label, row)
		amount := figures.CutLeft(value + 6)
		drawAmount(c, gauge, amount, figures)
	}
}

func drawAmount(c ui.Canvas, gauge view.Gauge, value, most ui.Box) {
	style := gaugeValue.Right()
	if gauge.Value <= 0 {
		style = style.In(paint.Red)
	}
	c.Text(style, ui.Signed(gauge.Value), value)
	c.Text(gaugeMost, "/"+strconv.Itoa(gauge.Max), most.Moved(1, 1))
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
		widget.Condition(c, condition.Name, box, 7.5)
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
