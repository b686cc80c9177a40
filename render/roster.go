package render

import (
	"fmt"
	"slices"
	"strings"

	"knockback/render/internal/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

type rosterState struct {
	table                   *view.Table
	actor, selected, target string
	offset                  int
}

const (
	cardGap    = 6
	lineHeight = 28
	gaugeRow   = 17
)

func (b *battle) drawRoster(c ui.Canvas, box ui.Box) {
	state := rosterState{b.shown, b.shownActor, b.shownActor, "", b.rosterScroll.Offset}
	if !b.acting() {
		state.selected, state.target = b.sitting.Selected(), b.sitting.Plan().Target.Who
	}
	b.panels.roster.Draw(c, box, state, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Add(ui.Zone{Box: box})
		if tall := c.Height(ui.Inside(box)-8, b.goalsFlow); tall > 0 {
			b.goalsScroll.Draw(c, box.CutBottom(min(tall+12, box.H/3)).Inset(4, 4), tall, b.goalsFlow)
		}
		b.drawCharacters(c, box.Inset(0, 6), state)
	})
}

func (b *battle) goalsFlow(c ui.Canvas, column *ui.Box) {
	for _, countdown := range b.shown.Countdowns {
		c.Paragraph(ui.Label.In(paint.Accent), countdown, column)
	}
	if len(b.shown.Goals) > 0 {
		c.Text(ui.Caption, "GOALS", column.CutTop(20))
	}
	for _, goal := range b.shown.Goals {
		c.Paragraph(ui.Body.Sized(12), goal, column)
		column.CutTop(3)
	}
}

// drawCharacters gives everyone a card if all fit, and otherwise only those in play.
func (b *battle) drawCharacters(c ui.Canvas, box ui.Box, state rosterState) {
	all, roomy := b.shown.Characters, 0
	for i := range all {
		roomy += cardHeight(&all[i]) + cardGap
	}
	heights, total := make([]int, len(all)), 0
	for i := range all {
		name := all[i].Name
		heights[i] = lineHeight + 2
		if roomy-cardGap <= box.H || name == state.actor || name == state.selected || name == state.target {
			heights[i] = cardHeight(&all[i]) + cardGap
		}
		if name == state.selected && name != b.scrolledTo {
			b.scrolledTo = name
			b.rosterScroll.Offset = max(min(b.rosterScroll.Offset, total), total+heights[i]-box.H, 0)
		}
		total += heights[i]
	}
	b.rosterScroll.Draw(c, box, total-cardGap, func(c ui.Canvas, column *ui.Box) {
		for i := range all {
			if row := column.CutTop(heights[i]); c.Shows(row) {
				b.drawCharacter(c, &all[i], row, state)
			}
		}
	})
}

func cardHeight(who *view.Character) int {
	height := 52 + gaugeRow*len(who.Gauges)
	if len(who.Conditions) > 0 {
		height += 21
	}
	return height
}

func (b *battle) drawCharacter(c ui.Canvas, who *view.Character, box ui.Box, state rosterState) {
	line := box.H == lineHeight+2
	if box.H -= cardGap; line {
		box.H = lineHeight
	}
	ground := paint.Card
	if c.Hovered(box) {
		ground = paint.Mix(paint.Card, paint.Raised, 0.6)
	}
	c.Fill(box, 8, ground)
	switch who.Name {
	case state.actor:
		c.Outline(box, 8, 2, paint.Accent)
	case state.selected:
		c.Outline(box, 8, 2, paint.Blue)
	case state.target:
		c.Outline(box, 8, 2, paint.Red)
	}
	c.Add(ui.Zone{
		Box: box, Click: func() { b.choose(who.Name) }, Menu: func() { b.openCharacterMenu(who) },
		Tip: ui.Tip{Title: who.Name + " · " + who.Side, Text: strings.Join(who.Details, "\n")},
	})
	if line {
		b.drawLine(c, who, box.Inset(5, 0))
	} else {
		b.drawCard(c, who, box.Inset(9, 6))
	}
}

func (b *battle) counterOf(who *view.Character) paint.Counter {
	if who.Is("unconscious") || who.Is("dead") {
		return b.counters[who.Name].Greyed()
	}
	return b.counters[who.Name]
}

func (b *battle) drawLine(c ui.Canvas, who *view.Character, row ui.Box) {
	c.Counter(b.counterOf(who), row.CutLeft(22), 10)
	row.CutLeft(5)
	if len(who.Gauges) > 0 {
		c.Gauge(row.CutRight(40).Centred(34, 7), who.Gauges[0].Value, who.Gauges[0].Max, paint.GaugeColor(0))
	}
	for _, condition := range slices.Backward(who.Conditions[:min(len(who.Conditions), 2)]) {
		drawCondition(c, condition, row.CutRight(18))
	}
	c.Text(ui.Label, who.Name, row)
}

func (b *battle) drawCard(c ui.Canvas, who *view.Character, card ui.Box) {
	head := card.CutTop(40)
	c.Counter(b.counterOf(who), head.CutLeft(34).Centred(34, 36), 16)
	head.CutLeft(7)
	name := head.CutTop(21)
	if who.Altitude != 0 {
		altitude := "↑" + b.shown.Unit.Length(who.Altitude)
		c.Text(ui.Label.In(paint.Accent).Right(), altitude, name.CutRight(c.Width(ui.Label, altitude)+4))
	}
	c.Text(c.Shrunk(ui.Heading, who.Name, name.W), who.Name, name)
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
