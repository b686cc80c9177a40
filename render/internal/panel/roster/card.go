package roster

import (
	"fmt"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

func (p *Panel) counterOf(who *view.Character) paint.Counter {
	if who.Out() {
		return p.now.Counters[who.Name].Greyed()
	}
	return p.now.Counters[who.Name]
}

func (p *Panel) drawLine(c ui.Canvas, who *view.Character, row ui.Box) {
	if len(who.Gauges) > 0 {
		c.Gauge(row.CutRight(40).Centred(34, 7), who.Gauges[0].Value, who.Gauges[0].Max, paint.GaugeColor(0))
	}
	p.drawName(c, who, row)
}

func (p *Panel) drawName(c ui.Canvas, who *view.Character, row ui.Box) {
	c.Counter(p.counterOf(who), row.CutLeft(22), 10)
	row.CutLeft(5)
	p.drawBotSwitch(c, who, &row)
	for _, condition := range slices.Backward(who.Conditions[:min(len(who.Conditions), 3)]) {
		drawCondition(c, condition, row.CutRight(18))
	}
	c.Name(ui.Label, who.Name, row)
}

func (p *Panel) drawTwoLines(c ui.Canvas, who *view.Character, box ui.Box) {
	box.CutTop(2)
	p.drawName(c, who, box.CutTop(lineHeight-2))
	for i, gauge := range who.Gauges {
		cell := box.CutLeft(box.W/(len(who.Gauges)-i)).Inset(2, 0)
		text := gauge.Label + " " + ui.Signed(gauge.Value)
		c.Fitted(ui.Small.Sized(10.5), text, cell.CutTop(15))
		c.Gauge(cell.CutTop(5), gauge.Value, gauge.Max, paint.GaugeColor(i))
	}
}

func (p *Panel) drawCard(c ui.Canvas, who *view.Character, card ui.Box) {
	head := card.CutTop(40)
	c.Counter(p.counterOf(who), head.CutLeft(34).Centred(34, 36), 16)
	head.CutLeft(7)
	name := head.CutTop(22)
	p.drawBotSwitch(c, who, &name)
	if who.Altitude != 0 {
		altitude := "▲ " + p.now.Table.Unit.Length(who.Altitude)
		c.Text(ui.Label.In(paint.Accent).Right(), altitude, name.CutRight(c.Width(ui.Label, altitude)+4))
	}
	c.Name(ui.Heading, who.Name, name)
	c.Fitted(ui.Small, who.Summary, head.CutTop(15))
	for i, gauge := range who.Gauges {
		drawGauge(c, gauge, i, card.CutTop(gaugeRow))
	}
	card.CutTop(3)
	drawConditions(c, who.Conditions, card.CutTop(18))
}

func drawGauge(c ui.Canvas, gauge view.Gauge, index int, row ui.Box) {
	figures := ui.Code.In(paint.Text).Right()
	if gauge.Value <= 0 {
		figures = figures.In(paint.Red)
	}
	text := fmt.Sprintf("%s/%d", ui.Signed(gauge.Value), gauge.Max)
	c.Text(ui.Small.Sized(11), gauge.Label, row.CutLeft(max(c.Width(ui.Small.Sized(11), gauge.Label)+4, 38)))
	c.Text(figures, text, row.CutRight(max(c.Width(figures, text)+4, 48)))
	c.Gauge(row.Centred(row.W, 9), gauge.Value, gauge.Max, paint.GaugeColor(index))
}

// drawConditions names each condition beside its icon, if all the names fit.
func drawConditions(c ui.Canvas, conditions []view.Condition, row ui.Box) {
	style, width := ui.Small.In(paint.Text), 0
	for _, condition := range conditions {
		width += 26 + c.Width(style, condition.Name)
	}
	named := width <= row.W+6
	for _, condition := range conditions {
		if row.W < 18 {
			return
		}
		drawCondition(c, condition, row.CutLeft(18))
		row.CutLeft(2)
		if named {
			c.Run(style, condition.Name, &row)
			row.CutLeft(6)
		}
	}
}

func drawCondition(c ui.Canvas, condition view.Condition, box ui.Box) {
	c.Condition(condition.Name, box, 8)
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: ui.Capital(condition.Name), Text: condition.Help}})
}

// drawBotSwitch takes the end of a row of a character's card.
func (p *Panel) drawBotSwitch(c ui.Canvas, who *view.Character, row *ui.Box) {
	box := row.CutRight(20).Centred(20, 20)
	colour, tip := paint.Faint, ui.Tip{Title: "A person plays " + who.Name, Text: "Click to let a bot play them."}
	if who.Bot {
		colour, tip = paint.Dark, ui.Tip{Title: "A bot plays " + who.Name, Text: "Click to play them yourself."}
		c.Fill(box, 5, paint.Blue)
	} else if c.Hovered(box) {
		colour = paint.Text
	}
	c.Icon("bot", box, 14, colour)
	c.Add(ui.Zone{Box: box, Tip: tip, Click: func() { p.sitting.SetBots(!who.Bot, who.Name) }})
}
