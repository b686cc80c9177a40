package render

import (
	"fmt"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

func (b *battle) counterOf(who *view.Character) paint.Counter {
	if who.Is("unconscious") || who.Is("dead") {
		return b.counters[who.Name].Greyed()
	}
	return b.counters[who.Name]
}

func (b *battle) drawLine(c ui.Canvas, who *view.Character, row ui.Box) {
	if len(who.Gauges) > 0 {
		c.Gauge(row.CutRight(40).Centred(34, 7), who.Gauges[0].Value, who.Gauges[0].Max, paint.GaugeColor(0))
	}
	b.drawName(c, who, row)
}

func (b *battle) drawName(c ui.Canvas, who *view.Character, row ui.Box) {
	c.Counter(b.counterOf(who), row.CutLeft(22), 10)
	row.CutLeft(5)
	b.drawBotSwitch(c, who, &row)
	for _, condition := range slices.Backward(who.Conditions[:min(len(who.Conditions), 3)]) {
		drawCondition(c, condition, row.CutRight(18))
	}
	drawWholeName(c, ui.Label, who.Name, row)
}

// drawWholeName gives a long name two small lines, since it is often the end that tells agents apart.
func drawWholeName(c ui.Canvas, style ui.Style, name string, box ui.Box) {
	if shrunk := c.Shrunk(style, name, box.W); c.Width(shrunk, name) <= box.W || strings.TrimSpace(name) == "" {
		c.Text(shrunk, name, box)
		return
	}
	style = style.Sized(10)
	first, rest := []rune(c.Lines(style, name, box.W)[0]), []rune(name)
	rest = rest[min(len(first), len(rest)):]
	second := strings.TrimSpace(string(rest))
	for len(rest) > 0 && c.Width(style, second) > box.W {
		rest = rest[1:]
		second = "…" + string(rest)
	}
	box = box.Centred(box.W, 24)
	c.Text(style, string(first), box.CutTop(12))
	c.Text(style, second, box)
}

func (b *battle) drawTwoLines(c ui.Canvas, who *view.Character, box ui.Box) {
	box.CutTop(2)
	b.drawName(c, who, box.CutTop(lineHeight-2))
	for i, gauge := range who.Gauges {
		cell := box.CutLeft(box.W/(len(who.Gauges)-i)).Inset(2, 0)
		text := gauge.Label + " " + signed(gauge.Value)
		c.Text(c.Shrunk(ui.Small.Sized(10.5), text, cell.W), text, cell.CutTop(15))
		c.Gauge(cell.CutTop(5), gauge.Value, gauge.Max, paint.GaugeColor(i))
	}
}

func (b *battle) drawCard(c ui.Canvas, who *view.Character, card ui.Box) {
	head := card.CutTop(40)
	c.Counter(b.counterOf(who), head.CutLeft(34).Centred(34, 36), 16)
	head.CutLeft(7)
	name := head.CutTop(22)
	b.drawBotSwitch(c, who, &name)
	if who.Altitude != 0 {
		altitude := "▲ " + b.shown.Unit.Length(who.Altitude)
		c.Text(ui.Label.In(paint.Accent).Right(), altitude, name.CutRight(c.Width(ui.Label, altitude)+4))
	}
	drawWholeName(c, ui.Heading, who.Name, name)
	c.Text(c.Shrunk(ui.Small, who.Summary, head.W), who.Summary, head.CutTop(15))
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
	text := fmt.Sprintf("%s/%d", signed(gauge.Value), gauge.Max)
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
		if row.CutLeft(2); named {
			c.Run(style, condition.Name, &row)
			row.CutLeft(6)
		}
	}
}

func drawCondition(c ui.Canvas, condition view.Condition, box ui.Box) {
	c.Condition(condition.Name, box, 8)
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: capital(condition.Name), Text: condition.Help}})
}
